// What the editor's buttons do to a routine.
import { expect, test } from "vitest";
import { Routine } from "../schema/routine.ts";
import { describeRoutineStep } from "./describe.ts";
import { makeFixed } from "./edit-parameters.ts";
import { fixedValuesOf, makeParameter } from "./fixed-values.ts";
import { followingRow, recordsToReplace, withBlockEnd, withNewStep } from "./new-steps.ts";
import { withControl, withList, withPlace, withRecordingFor } from "./retarget.ts";

const START = "https://crm.example/";
const WORDS = { value: "Value", file: "File", row: "Row", notFound: "Not found" };
const fill = (name, value) => ({ do: "fill", target: { role: "textbox", name }, value });
const click = (name, within?, more = {}) => ({ do: "click", target: { role: "button", name, within }, ...more });
const CUSTOMER = { name: "Customer", kind: "text", example: "Example Bakery" };
const routineOf = (steps, parameters = [CUSTOMER]) =>
  Routine.parse({ format: "tabhand-routine", version: 2, id: "test", name: "Test", start: START, parameters, steps });
const told = ({ steps }) => steps.map(describeRoutineStep);
const control = (role, name, more = {}) => ({
  id: "1/1",
  target: { role, name },
  cells: [],
  twinned: false,
  kind: role === "button" ? "button" : "field",
  labelled: false,
  form: "",
  ...more,
});

test("a record's key becomes one column in all its steps, and other equal values stay apart", () => {
  const check = (name) => ({ do: "check", target: { role: "checkbox", name }, value: "yes" });
  const steps = [
    fill("Invoice", "INV-7"),
    click("Edit", "INV-7"),
    check("Paid"),
    check("Sent"),
    click("Save", "INV-7"),
  ];
  const routine = routineOf([...steps, fill("Password", "{{PASSWORD}}"), fill("To", "{Customer}")]);
  const fixed = fixedValuesOf(routine);
  expect(fixed.map(({ label, text }) => `${label}: ${text}`)).toEqual(["Invoice: INV-7", "Paid: yes", "Sent: yes"]);
  const once = makeParameter(routine, fixed[0], "Row");
  const twice = makeParameter(once, fixedValuesOf(once)[0], "Value");
  expect(twice.parameters.slice(1)).toEqual([
    { name: "Invoice", kind: "text", example: "INV-7" },
    { name: "Paid", kind: "checkbox", example: "yes" },
  ]);
  expect(JSON.stringify(twice.steps)).not.toContain("INV-7");
  expect(fixedValuesOf(twice).map(({ label }) => label)).toEqual(["Sent"]);
});

test("a record in an address is a fixed value, and is encoded again when its parameter is made one", () => {
  const open = { do: "open", url: `${START}orders?customer_id=4711&page=2` };
  const routine = { ...routineOf([open, fill("Count", "2")], []), start: `${START}customers/4711/edit` };
  const fixed = fixedValuesOf(routine);
  expect(fixed.map(({ label, text }) => `${label}: ${text}`)).toEqual(["Customer: 4711", "Count: 2"]);
  const keyed = makeParameter(routine, fixed[0], "Address");
  expect([keyed.start, keyed.steps[0].url]).toEqual([
    `${START}customers/{Customer}/edit`,
    `${START}orders?customer_id={Customer}&page=2`,
  ]);
  expect(makeFixed(keyed, { name: "Customer", example: "A/B" }).start).toBe(`${START}customers/A%2FB/edit`);
});

test("a mended target keeps its step's value, and what the step knows of its commit", () => {
  const known = { expect: { texts: ["Saved"] }, writes: [{ request: "POST /save", status: 302 }] };
  const routine = routineOf([fill("Name", "{Customer}"), click("Save", undefined, known)]);
  const field = withControl(routine, 0, control("textbox", "Company", { takes: "text", value: "typed" }), START);
  const both = withControl(field, 1, control("button", "Store"), "https://forms.example/");
  expect(told(both)).toEqual(['fill "Company" with "{Customer}"', 'click "Store"']);
  expect(both.steps[1]).toMatchObject({ ...known, id: "s2", site: "https://forms.example" });
  expect(both.parameters).toEqual([CUSTOMER]);
});

test.each([[[{ text: "Example Bakery" }]], [[{ text: "Sample Cycles", header: "Company" }]], [[]]])(
  "a step goes on following its record when the user points into the row %j",
  (cells) => {
    const pointed = control("button", "Change", { cells, twinned: cells.length > 0 });
    const mended = withControl(routineOf([click("Edit", "{Customer}")]), 0, pointed, START);
    expect(mended.steps[0].target).toMatchObject({ name: "Change", within: "{Customer}" });
    expect(mended.parameters).toEqual([CUSTOMER]);
  },
);

test("a step that is recorded again keeps its column, and the recording's own is dropped", () => {
  const parameters = [CUSTOMER, { name: "Company", kind: "text", example: "Try" }];
  const recording = { steps: [click("More"), fill("Company", "{Company}")], parameters };
  const routine = withRecordingFor(routineOf([fill("Name", "{Customer}"), click("Save")]), 0, recording);
  expect(told(routine)).toEqual(['click "More"', 'fill "Company" with "{Customer}"', 'click "Save"']);
  expect(routine.parameters).toEqual([CUSTOMER]);
});

test("a new field, value and list take their kind and name from the page", () => {
  const add = (kind) => withNewStep(routineOf([click("Save")]), 0, kind, WORDS);
  const field = withControl(add("fill"), 0, control("checkbox", "Paid:", { takes: "checkbox", value: "no" }), START);
  expect(field.steps[0]).toMatchObject({ do: "check", value: "{Paid}" });
  expect(field.parameters[1]).toMatchObject({ name: "Paid", kind: "checkbox", example: "no" });
  const place = { in: "cell", column: "Credit", record: "Example Bakery" };
  expect(told(withPlace(add("read"), 0, { place, name: "Credit" }))[0]).toBe(
    'read "Credit" under "Credit" beside "{Customer}"',
  );
  const loop = withList(add("each"), 0, { role: "table", name: "Orders", headers: ["", "Order", "Sum"] });
  expect(Routine.parse(loop).steps).toMatchObject([{ do: "each", key: "Order" }, { do: "click" }, { do: "end" }]);
});

test("a block takes in more steps or fewer, but never half of another block", () => {
  const verbs = (steps) => steps?.map((step) => step.do).join(" ");
  const inner = withNewStep(routineOf([fill("A", "a"), click("B"), click("C")]), 1, "if", WORDS);
  const { steps } = withNewStep(inner, 0, "if", WORDS);
  expect(verbs(steps)).toBe("if fill end if click end click");
  expect(verbs(withBlockEnd(steps, 0, 5))).toBe("if fill if click end end click");
  expect(verbs(withBlockEnd(withBlockEnd(steps, 0, 6), 0, 1))).toBe(verbs(steps));
  expect(withBlockEnd(steps, 0, 4)).toBeUndefined();
  expect(withNewStep(withNewStep(inner, 0, "each", WORDS), 1, "each", WORDS)).toBeUndefined();
});

test("a new loop says that its steps ignore its row, until they follow it in place of their record", () => {
  const routine = routineOf([click("Edit", "{customer}"), fill("Note", "Seen"), click("Save")]);
  const list = { role: "table", name: "Customers", headers: ["Number", "Company"] };
  const listed = withList(withNewStep(routine, 0, "each", WORDS), 0, list);
  expect(recordsToReplace(listed, 0)).toEqual(["{Customer}"]);
  const looped = followingRow(listed, 0, "{Customer}", [["7", "Example Bakery"]]);
  expect(told(looped).slice(0, 2)).toEqual(['for each "Company" in "Customers"', 'click "Edit" beside "{Company}"']);
  expect([looped.parameters, looped.steps[0].id, looped.steps[4].do]).toEqual([[], listed.steps[0].id, "end"]);
  expect(recordsToReplace(looped, 0)).toBeUndefined();
});
