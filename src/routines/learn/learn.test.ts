import { expect, test } from "vitest";
import { actionsCall, FakeRun } from "../../../tests/support/fake-run.ts";
import { isAtPath } from "../success-check.ts";
import { learn } from "./learn.ts";

const SITE = "https://crm.example";

const field = (name, more = {}) => ({ name, value: "", ...more });
const link = (name, onPress) => ({ name, control: { kind: "link" }, onPress });
const saying = (name, text) => ({ name, onPress: ({ page }) => Object.assign(page, { text }) });
const pageOf = (...controls) => ({ url: `${SITE}/new`, controls });

/** Runs a turn for each step: a name to click, or a field's name and the text that replaces its value. */
async function runOf(page, ...steps) {
  const fake = new FakeRun(page, { task: "Add a contact.", config: { approveAll: true } });
  const turns = steps.map((step) => () => {
    const [name, text] = [step].flat();
    return [actionsCall([fake.click(name), ...(text ? [{ type: "type", text, whole: true }] : [])])];
  });
  // The page's text is read while the model thinks, so the last answer leaves time for that.
  await fake.start(...turns, () => new Promise((resolve) => setImmediate(resolve, "Done."))).ended();
  return fake.run.journal.entries;
}

const routineOf = async (page, ...steps) => learn(await runOf(page, ...steps));
const outline = ({ steps }) => steps.map((step) => [step.do, step.target?.name, step.value].join(" ").trim());

test("a form's values become parameters, and the page's answer becomes the success check", async () => {
  const page = pageOf(field("Name"), field("City"), saying("Submit", "Ada was saved."));
  const routine = await routineOf(page, ["Name", "Ada"], ["City", "Delft"], "Submit");
  expect(routine).toMatchObject({ name: "Add a contact.", start: `${SITE}/new` });
  expect(outline(routine)).toEqual(["fill Name {Name}", "fill City {City}", "click Submit"]);
  expect(routine.parameters).toEqual([
    { name: "Name", kind: "text", example: "Ada" },
    { name: "City", kind: "text", example: "Delft" },
  ]);
  expect(routine.steps[2].expect).toEqual({ texts: ["* was saved."] });
});

test.each(["Unsaved changes", "Incomplete form", "3 items present", "The draft was not saved"])(
  '"%s" is not learned in place of the real success',
  async (text) => {
    const page = pageOf(field("Name"), saying("Submit", `${text}\nSaved`));
    const { steps } = await routineOf(page, ["Name", "Ada"], "Submit");
    expect(steps[1].expect).toEqual({ texts: ["Saved"] });
  },
);

test("a new record's own address shows success, where its page has no notice", async () => {
  const page = pageOf(field("Name"), {
    name: "Submit",
    onPress: (computer) => computer.show({ url: `${SITE}/people/31` }),
  });
  const entries = await runOf(page, ["Name", "Ada"], "Submit");
  const tabs = [{ number: 1, id: 1, url: `${SITE}/people/31` }];
  entries.splice(-1, 0, { type: "placed", at: 0, place: { session: "", tabs, current: 1 } });
  entries.findLast(({ type }) => type === "turn").fresh = [{ tone: "text", text: "You added the label" }];
  const { expect: check } = learn(entries).steps.find((step) => step.do === "click");
  expect(check).toEqual({ texts: ["You added the label"], path: "/people/*" });
  expect(["/people/32", "/people/new"].map((path) => isAtPath(check.path, SITE + path))).toEqual([true, false]);
});

test("a sign-in has no parameters, and its password becomes a secret", async () => {
  const form = pageOf(field("Name"), saying("Submit", "Saved"));
  const password = field("Password", { snapshot: { value: undefined } });
  const signIn = pageOf(field("User"), password, { name: "Sign in", onPress: (computer) => computer.show(form) });
  const routine = await routineOf(
    signIn,
    ["User", "ops"],
    ["Password", "hunter2!"],
    "Sign in",
    ["Name", "Ada"],
    "Submit",
  );
  expect(outline(routine).slice(0, 2)).toEqual(["fill User ops", "fill Password {{PASSWORD}}"]);
  expect(routine.parameters.map(({ name }) => name)).toEqual(["Name"]);
});

test("a value that was corrected is entered once", async () => {
  const page = pageOf(field("Name"), field("City"), saying("Submit", "Saved"));
  const routine = await routineOf(page, ["Name", "Adda"], ["City", "Delft"], ["Name", "Ada"], "Submit");
  expect(outline(routine)).toEqual(["fill Name {Name}", "fill City {City}", "click Submit"]);
  expect(routine.parameters.map(({ example }) => example)).toEqual(["Ada", "Delft"]);
});

test("a click in a field that stays as it was is left out", async () => {
  const page = pageOf(field("Name"), field("City"), saying("Submit", "Saved"));
  expect(outline(await routineOf(page, "City", ["Name", "Ada"], "Submit"))).toEqual([
    "fill Name {Name}",
    "click Submit",
  ]);
});

test("a form that is accepted twice is sent twice", async () => {
  const page = pageOf(field("Name"), saying("Submit", "Saved"));
  page.controls[1].onPress = () => {
    page.text = `${page.controls[0].value} was saved`;
    page.controls[0].value = "";
  };
  const routine = await routineOf(page, ["Name", "Ada"], "Submit", ["Name", "Grace"], "Submit");
  expect(outline(routine)).toEqual(["fill Name {Name}", "click Submit", "fill Name {Name 2}", "click Submit"]);
});

test("going back to correct a value leaves one way through the form", async () => {
  const form = pageOf(field("Name"), { name: "Next", onPress: (computer) => computer.show(review) });
  const review = pageOf({ name: "Zurück", onPress: (computer) => computer.show(form) }, saying("Submit", "Saved"));
  const routine = await routineOf(form, ["Name", "Adda"], "Next", "Zurück", ["Name", "Ada"], "Next", "Submit");
  expect(outline(routine)).toEqual(["fill Name {Name}", "click Next", "click Submit"]);
  expect(routine.parameters).toMatchObject([{ example: "Ada" }]);
});

test("a link that the task needs stays", async () => {
  const form = pageOf(field("Name"), saying("Submit", "Saved"));
  const home = pageOf(link("New contact", (computer) => computer.show(form)));
  const routine = await routineOf(home, "New contact", ["Name", "Ada"], "Submit");
  expect(outline(routine)).toEqual(["click New contact", "fill Name {Name}", "click Submit"]);
});

test("passwords and card numbers become parameters without examples", async () => {
  const password = field("Password", { snapshot: { value: undefined } });
  const page = pageOf(password, field("Number"), saying("Submit", "Saved"));
  const routine = await routineOf(page, ["Password", "hunter2!"], ["Number", "4242 4242 4242 4242"], "Submit");
  expect(routine.parameters.map(({ name, example }) => [name, example])).toEqual([
    ["Password", undefined],
    ["Number", undefined],
  ]);
  expect(JSON.stringify(routine)).not.toMatch(/hunter2|4242 4242/);
});

test("a run that has not completed can't be learned", async () => {
  const entries = await runOf(pageOf(saying("Submit", "Saved")), "Submit");
  expect(() => learn(entries.filter(({ type }) => type !== "ended"))).toThrow("Only a completed run");
});
