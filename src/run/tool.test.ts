import { expect, test } from "vitest";
import { z } from "../base/zod.ts";
import { defineTool } from "./tool.ts";

const tool = defineTool({
  name: "look_up",
  description: "",
  schema: z.object({ text: z.string(), part: z.int().nullable() }),
  changesPage: false,
  use: (args) => args,
});

test("an argument that may be null may be left out", async () => {
  expect(await tool.prepare({ text: "lamp" }).use()).toEqual({ text: "lamp", part: null });
  expect(await tool.prepare({ text: "lamp", part: 2 }).use()).toEqual({ text: "lamp", part: 2 });
});

test.for([{ part: 2 }, "lamp", null, []])("the arguments %j are refused", (args) => {
  expect(() => tool.prepare(args)).toThrow(/look_up/);
});
