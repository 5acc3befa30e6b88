import fc from "fast-check";
import { expect, test } from "vitest";
import { isConcealed } from "../gate/secrets/in-routines.ts";
import { adoptName, keepAsText, makeFixed, renameValue, withoutUnusedParameters } from "./edit-parameters.ts";
import { readRoutine } from "./file.ts";
import { namesAddedTo } from "./names.ts";
import { literal } from "./template.ts";
import { fillIn } from "./values.ts";

const fill = (value, name = "Note") => ({ do: "fill", target: { role: "textbox", name }, value });
const read = (name) => ({ do: "read", name, from: { in: "caption", caption: "Number" } });
const LIST = { role: "table", name: "Orders", headers: ["Order"], allPages: true };
const routineOf = (steps, parameters = [{ name: "Notes", kind: "text", example: "Hello" }]) => ({
  format: "tabhand-routine",
  version: 2,
  id: "notes",
  name: "Notes",
  parameters,
  steps,
});
const opened = (...steps) => readRoutine(JSON.stringify(routineOf(steps)));

test("a file with an unknown name is refused, with the name and its step", () => {
  expect(() => opened(fill("{Notes}"), fill("Dear {Name}"))).toThrow(/Step 2 has \{Name\}.*write \{\{\}Name\}/);
  expect(() => opened({ do: "if", when: { value: "{Nots}", is: "" } }, { do: "end" })).toThrow("{Nots}");
  expect(() => opened(fill("{Time (hh:mm)}"))).toThrow("{Time (hh:mm)}");
});

test("a name matches in any letter case, and keeps its parameter in use", () => {
  expect(opened(fill("{notes} { NOTES }")).steps[0].value).toBe("{Notes} {Notes}");
  expect(withoutUnusedParameters(routineOf([fill("{notes}")])).parameters).toHaveLength(1);
  expect(withoutUnusedParameters(routineOf([fill("notes")])).parameters).toEqual([]);
});

test.each(['{"a": 1}', "p {color: red}", String.raw`\d{3}`, "{}", "{{PASSWORD}}"])("%s names no value", (text) => {
  expect(fillIn(opened(fill(text)).steps[0].value, { Notes: "x" })).toBe(text);
});

test("a value that is read has its name only after its step, and a loop's only inside the loop", () => {
  const loop = { do: "each", name: "Order", list: LIST, key: "Order" };
  expect(opened(read("Id"), loop, fill("{id} {Order}"), { do: "end" }).steps[2].value).toBe("{Id} {Order}");
  expect(() => opened(fill("{Id}"), read("Id"))).toThrow("Step 1 uses {Id} where it has no value");
  expect(() => opened(loop, { do: "end" }, fill("{Order}"))).toThrow("Step 3 uses {Order}");
});

test("braces in a page's own label still replay, and only new ones in a target trouble the editor", () => {
  const original = opened(fill("{Notes}", "Text for {customer}"));
  expect(namesAddedTo(original, original)).toEqual([]);
  const edited = { ...original, steps: [...original.steps, fill("x", "{Custmer}")] };
  expect(namesAddedTo(original, edited)).toMatchObject([{ name: "Custmer", step: 1 }]);
});

test("an unknown name in an address is refused, except in a query, where the first release kept a page's own braces", () => {
  const open = (url) => ({ do: "open", url: `https://crm.example/${url}` });
  expect(() => opened(open("customers/{Custmer}"))).toThrow("Step 1 has {Custmer}");
  expect(() => readRoutine(JSON.stringify({ ...routineOf([]), start: open("{Id}").url }))).toThrow(
    "start page has {Id}",
  );
  expect(opened(open("{notes}?query={viewer}")).steps[0].url).toBe(open("{Notes}?query={viewer}").url);
});

test("an unknown name becomes a parameter that needs a value, or plain text", () => {
  const routine = routineOf([fill("Dear {Name}"), fill("{Pin}", "Password")]);
  const adopted = adoptName(adoptName(routine, "Name"), "Pin");
  expect(adopted.parameters.slice(1)).toEqual([
    { name: "Name", kind: "text", concealed: false },
    { name: "Pin", kind: "text", concealed: true },
  ]);
  expect(fillIn(keepAsText(routine, "Name").steps[0].value, { Name: "Ada" })).toBe("Dear {Name}");
});

test("any text comes out of its literal template unchanged", () => {
  const text = fc.string({ unit: fc.constantFrom("{", "}", "a", " "), maxLength: 10 });
  fc.assert(
    fc.property(text, (given) => fillIn(literal(given), { a: "!", aa: "!" }) === given),
    { seed: 1, numRuns: 3000 },
  );
});

test("a rename reaches every step, and a secret stays one", () => {
  const renamed = renameValue(routineOf([read("Id"), fill("{notes}: {Id} {{}Id}")]), "Id", "Ticket");
  expect(renamed.steps).toMatchObject([{ name: "Ticket" }, { value: "{notes}: {Ticket} {{}Id}" }]);
  const secret = routineOf([fill("{Password}")], [{ name: "Password", kind: "text", example: "" }]);
  const plain = renameValue(secret, "Password", "Word");
  expect(isConcealed(plain, plain.parameters[0])).toBe(true);
});

test("a parameter that is made fixed enters its default as it is", () => {
  const parameter = { name: "Notes", kind: "text", example: "Hi {Name}" };
  const { steps, parameters } = makeFixed(routineOf([fill("{Notes}!")], [parameter]), parameter);
  expect([fillIn(steps[0].value, { Name: "Ada" }), parameters]).toEqual(["Hi {Name}!", []]);
});
