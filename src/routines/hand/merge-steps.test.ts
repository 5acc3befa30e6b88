import { expect, test } from "vitest";
import { stepsForRoutine } from "./merge-steps.ts";

const text = (name, example) => ({ name, kind: "text", example });
const fill = (id, value) => ({ id, do: "fill", target: { role: "textbox", name: "Field" }, value });

test("recorded steps use the routine's parameters where the name or the example is the same", () => {
  const known = [text("Email", "ada@example.com"), text("Customer", "Ada")];
  const recorded = {
    parameters: [text("email", "bo@example.com"), text("Name", "Ada"), text("City", "Porto")],
    steps: [fill("s1", "{email}"), fill("s2", "{Name}"), fill("s3", "{City}")],
  };
  expect(stepsForRoutine(recorded, known)).toEqual({
    steps: [fill(undefined, "{Email}"), fill(undefined, "{Customer}"), fill(undefined, "{City}")],
    parameters: [...known, text("City", "Porto")],
  });
});
