import { expect, test } from "vitest";
import { actionsCall, FakeRun } from "../../../tests/support/fake-run.ts";
import { learn } from "./learn.ts";

const SITE = "https://crm.example";

const field = (name, snapshot = {}) => ({ name, value: "", snapshot });
const password = (name) => field(name, { value: undefined });
const inDialog = (name, context) => ({ name, snapshot: { target: { role: "button", name, inDialog: true, context } } });
const prose = (name, snapshot = {}, onPress = undefined) => ({
  name,
  snapshot: { kind: "item", form: "", ...snapshot },
  onPress,
});
const saying = (name, text) => ({ name, onPress: ({ page }) => Object.assign(page, { text }) });

/** Learns from a turn for each step: a name to click, a field's name and its text, or a text alone to type. */
async function learned(controls, ...steps) {
  const fake = new FakeRun({ url: `${SITE}/`, controls }, { config: { approveAll: true } });
  const later = (turn) => new Promise((resolve) => setImmediate(resolve, turn));
  const turns = steps.map((step) => () => {
    const [name, text] = [step].flat();
    return later([actionsCall([...(name ? [fake.click(name)] : []), ...(text ? [{ type: "type", text }] : [])])]);
  });
  await fake.start(...turns, () => later("Done.")).ended();
  return learn(fake.run.journal.entries).steps;
}

const outline = (steps) => steps.map(({ target, optional }) => `${target.name}${optional ? "?" : ""}`);
const SAVE = saying("Submit", "Saved");

test.each([
  [["Got it"], "New in this release", true],
  [["Close"], "", true],
  [["Accept all"], "We use cookies", true],
  [["Next", "Skip"], "", true],
  [["OK"], "Replace the draft?", false],
  [["Acme Ltd"], "Pick a customer", false],
  [["Acme Ltd", "OK"], "Pick a customer", false],
])("midway through a run, %j in the dialog %j is optional: %s", async (names, heading, isOptional) => {
  const controls = [{ name: "Details" }, ...names.map((name) => inDialog(name, heading)), field("Name"), SAVE];
  const steps = await learned(controls, "Details", ...names, ["Name", "Ada"], "Submit");
  expect(outline(steps)).toEqual(["Details", ...names.map((name) => name + (isOptional ? "?" : "")), "Name", "Submit"]);
});

test("a dialog that the routine works in is closed each time", async () => {
  const note = field("Note", { target: { role: "textbox", name: "Note", inDialog: true, context: "Notes" } });
  const steps = await learned([note, inDialog("Close", "Notes"), SAVE], ["Note", "Hi"], "Close", "Submit");
  expect(outline(steps)).toEqual(["Note", "Close", "Submit"]);
});

test("a dialog that was opened by its name and closed again leaves no step", async () => {
  const controls = [prose("Help", { kind: "button" }), inDialog("Close", "Help"), field("Name"), SAVE];
  expect(outline(await learned(controls, "Help", "Close", ["Name", "Ada"], "Submit"))).toEqual(["Name", "Submit"]);
});

test("each site's sign-in is optional, and a form that creates a user is none", async () => {
  const create = {
    url: "https://wiki.test/",
    controls: [field("Login"), password("Pass"), { name: "Create user" }, SAVE],
  };
  const leadsTo = (name, page) => ({
    name,
    onPress: (computer) => computer.navigate(page.url).then(() => computer.show(page)),
  });
  const wiki = { url: "https://wiki.test/", controls: [field("Account"), password("Key"), leadsTo("Enter", create)] };
  const steps = [["Login", "ada"], ["Pass", "secret-3"], "Create user", "Submit"];
  expect(outline(await learned(create.controls, ...steps))).toEqual(["Login", "Pass", "Create user", "Submit"]);

  const toWiki = {
    name: "Wiki",
    onPress(computer) {
      computer.show(wiki);
      computer.runHooks.onPlace({ session: "fake", tabs: [{ number: 1, id: 1, url: wiki.url }], current: 1 });
    },
  };
  const first = [field("User"), password("Word"), { name: "Sign in" }, toWiki];
  const all = await learned(
    first,
    ["User", "ops"],
    ["Word", "secret-1"],
    "Sign in",
    "Wiki",
    ["Account", "ops"],
    ["Key", "secret-2"],
    "Enter",
    ...steps,
  );
  expect(outline(all).join()).toBe("User?,Word?,Sign in?,Wiki,Account?,Key?,Enter?,Login,Pass,Create user,Submit");
});

test("a click on blank space is no step, unless the page answered it", async () => {
  const opening = ({ page }) => Object.assign(page, { heading: "Details" });
  const controls = [prose("Visit 17", { blank: true }), prose("More", { blank: true }, opening), field("Name"), SAVE];
  const steps = await learned(controls, "Visit 17", "More", ["Name", "Ada"], "Submit");
  expect(outline(steps)).toEqual(["More", "Name", "Submit"]);
});

test("words that turn into a field are clicked, and the field goes by its focus", async () => {
  const editor = field("Q3 notes", { labelled: false, focused: true });
  const title = prose("Title", { kind: "text" }, (computer) => Object.assign(computer, { focus: editor }));
  const steps = await learned([title, editor, SAVE], "Title", ["", "Plans"], "Submit");
  expect(steps.map(({ target }) => [target.name, target.focused])).toEqual([
    ["Title", undefined],
    ["Q3 notes", true],
    ["Submit", undefined],
  ]);
});
