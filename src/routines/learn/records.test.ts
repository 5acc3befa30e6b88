import { expect, test } from "vitest";
import { mapAddress } from "../addresses.ts";
import { boundStep, startOf } from "../play/bind.ts";
import { picksNothing } from "../play/record.ts";
import { addressTemplate } from "./address-keys.ts";
import { Parameters } from "./parameters.ts";

const AROUND = { path: "ul > li > a", phrases: [], near: [], peers: [], alone: true };
const SITE = "https://crm.example";

function draft(step, { surroundings, ...element } = {}, interaction = {}) {
  const phrases = step.do === "click" ? [step.target.name] : [];
  const around = { ...AROUND, phrases, ...surroundings };
  const snapshot = { target: step.target, cells: [], twinned: false, kind: "link", ...element, surroundings: around };
  return { step, element: snapshot, interaction: { from: SITE, to: SITE, answers: [], ...interaction } };
}

const click = (role, name, ...more) => draft({ do: "click", target: { role, name } }, ...more);
const fill = (target, value, more) =>
  draft({ do: "fill", target: { role: "textbox", ...target }, value }, { takes: "text", kind: "field", ...more });
const search = (value) => [fill({ name: "Search" }, value), click("button", "Go", { kind: "button" })];

/** The locators of the drafts, and the parameters that they bring. */
function learned(task, ...drafts) {
  const parameters = new Parameters([], task, drafts);
  const targets = drafts.map((each) => {
    const target = parameters.locatorOf(each.element);
    if ("value" in each.step) parameters.valueOf(each, target);
    return JSON.parse(JSON.stringify(target));
  });
  return { last: targets.at(-1), names: parameters.all.map(({ name }) => name), parameters };
}

const ROW = [
  { text: "5 minutes ago", column: "Changed" },
  { text: "INV-12", column: "Invoice" },
  { text: "Draft", column: "State", shared: true },
];
const deleteInRow = () =>
  click("button", "Delete", { kind: "button", twinned: true, cells: ROW, surroundings: { column: 4 } });

test("a row follows the search, the task or, in a recording, its steadiest cell", () => {
  const keyed = (name) => ({ role: "button", name: "Delete", within: `{${name}}`, keyColumn: "Invoice" });
  expect(learned("Tidy up.", ...search("INV-12"), deleteInRow()).last).toEqual(keyed("Search"));
  expect(learned("Delete the Draft INV-12.", deleteInRow()).last).toEqual(keyed("Invoice"));
  expect(learned("", deleteInRow()).last).toEqual(keyed("Invoice"));
  expect(learned("Tidy up.", deleteInRow()).last).toEqual({ role: "button", name: "Delete", within: "INV-12" });
});

test("a link in the key's row loses the first record's title, and a command keeps its words", () => {
  const inRow = (name) => click("link", name, { cells: ROW, surroundings: { column: "Title" } });
  expect(learned("Open INV-12.", inRow("Garden hose")).last).toMatchObject({
    name: "",
    column: "Title",
    within: "{Invoice}",
  });
  expect(learned("Open INV-12.", inRow("Edit")).last).toMatchObject({ name: "Edit", within: "{Invoice}" });
});

test("namesakes are told apart by a second column that the task names", () => {
  const cells = [
    { text: "Porto", column: "City" },
    { text: "Ann Lee", column: "Name", shared: true },
  ];
  const row = click("link", "Edit", { twinned: true, cells });
  const { last } = learned("Edit Ann Lee of Porto.", ...search("Ann Lee"), row);
  expect(last).toMatchObject({ within: "{Search}", keyColumn: "Name", also: { key: "{City}", column: "City" } });
  expect(learned("Edit Ann Lee of Porto.", row).last).toMatchObject({ within: "{Name}", also: { key: "{City}" } });
});

test("the button that starts a search is no result of it", () => {
  expect(learned("Shelve A1.", ...search("A1")).last).toEqual({ role: "button", name: "Go" });
});

test("a value that is searched for after it was entered is the same parameter", () => {
  const drafts = [fill({ name: "Title" }, "Plan B"), click("link", "All notes"), ...search("Plan B")];
  expect(learned("Add a note.", ...drafts).names).toEqual(["Title"]);
});

test("the only result is known by its list, and one of several becomes a parameter", () => {
  const only = learned("Shelve A1.", ...search("A1"), click("link", "Garden hose"));
  expect(only.last).toEqual({ role: "link", name: "", path: "ul > li > a", result: "{Search}" });
  const among = click("link", "Garden hose", { surroundings: { peers: ["Tape"], numbered: true } });
  expect(learned("Shelve A1.", ...search("A1"), among).last).toMatchObject({ name: "{Record}" });
});

test.each([
  ['Close the task "Fix printer".', "Fix printer", ["Task"]],
  ["Open the repository handbook.", "handbook", ["Repository"]],
  ["Go to Reports and print them.", "Reports", []],
  ["List the open issues.", "Issues", []],
  ["Search for it.", "Search", []],
])("for the task %j, a listed link %j brings the parameters %j", (task, name, names) => {
  expect(learned(task, click("link", name, { surroundings: { peers: ["Other"] } })).names).toEqual(names);
});

test("a value in a menu becomes a choice, and a command does not", () => {
  const pick = (task, name, peers) =>
    learned(
      task,
      click("button", "Colour", { kind: "button" }),
      click("link", name, { surroundings: { peers, inMenu: true } }),
    ).parameters.all;
  const choice = [{ name: "Colour", kind: "choice", example: "Red" }];
  expect(pick("Paint it red.", "Red", ["Blue"])).toEqual(choice);
  expect(pick("", "Red", ["Blue"])).toEqual(choice);
  expect(pick("Find it and delete it.", "Delete", ["Edit"])).toEqual([]);
  expect(pick("", "Delete", ["Edit"])).toEqual([]);
});

test.each([
  [{ name: "", hint: "user[first_name]" }, {}, "First name"],
  [{ name: "", hint: "ctl00$main$txtPostCode" }, {}, "Post code"],
  [{ name: "", hint: "q" }, {}, "Search"],
  [{ name: "", hint: "fields[multi_edit][0]" }, {}, "Credit"],
  [
    { name: "", hint: "f[1]" },
    { cells: [{ text: "limit", column: "Column" }], surroundings: { column: "Value" } },
    "limit",
  ],
  [
    { name: "", hint: "f[2]" },
    { cells: [{ text: "credit", column: "Column" }], surroundings: { column: "Value", peers: ["", ""], inItem: true } },
    "credit",
  ],
  [{ name: "Edit Preview", context: "Notes" }, { surroundings: { guessed: true } }, "Notes"],
  [{ name: "Cell editor" }, { cells: ROW, surroundings: { column: "On hand" } }, "On hand"],
])("the field %j gets a person's name for its value", (target, more, name) => {
  expect(learned("Give it the credit 150.", fill(target, "150", more)).names).toEqual([name]);
});

test.each([
  ["Phone customer 4711.", "/customers/4711/edit?page=1", "/customers/{Customer}/edit?page=1"],
  ["Edit user bob.", "/users/bob/edit", "/users/{User}/edit"],
  ["Close ticket 7.", "/?action=show&task_id=7&page=7", "/?action=show&task_id={Ticket}&page=7"],
  ['Edit the note "Plan B".', "/wiki.html#Plan%20B", "/wiki.html#{Note}"],
  [
    "Add a customer to the shop with 1 order.",
    "/?db=shop&table=customers&set_filter=1",
    "/?db=shop&table=customers&set_filter=1",
  ],
])("for the task %j, the address %j is saved as %j", (task, path, template) => {
  expect(addressTemplate(SITE + path, -1, new Parameters([], task))).toBe(SITE + template);
});

test("an address follows a search, and an id that came from its results has no default", () => {
  const { parameters } = learned("Tidy up.", ...search("Ann Lee"));
  expect(addressTemplate(`${SITE}/?q=state:open+Ann+Lee`, 2, parameters)).toBe(`${SITE}/?q=state%3Aopen%20{Search}`);
  expect(addressTemplate(`${SITE}/people/31/edit`, 2, parameters)).toBe(`${SITE}/people/{People}/edit`);
  expect(parameters.all.at(-1)).toEqual({ name: "People", kind: "text", concealed: false });
});

test("a value is one part of an address, and never its site", () => {
  const routine = { start: `${SITE}/c/{Key}?tab=1`, parameters: [], steps: [] };
  const start = (Key, url) => startOf({ routine, values: { Key }, url });
  expect(start("a/b?c#d").url).toBe(`${SITE}/c/a%2Fb%3Fc%23d?tab=1`);
  expect(start("7", "https://test.example/c/1").url).toBe("https://test.example/c/7?tab=1");
  expect(["", " ", ".."].map((key) => start(key).keyed)).toEqual(["", "", ""]);
  expect(mapAddress("https://4711.example/4711", () => "{Key}")).toBe("https://4711.example/{Key}");
});

test("an address of the first release follows the key that was searched for before it", () => {
  const target = { role: "textbox", name: "Customer" };
  const steps = [
    { do: "fill", target, value: "{Customer}" },
    { do: "press", keys: ["Enter"], target },
    { do: "open", url: `${SITE}/customers/4711/edit` },
  ];
  const routine = { parameters: [{ name: "Customer", kind: "text", example: "4711" }], steps };
  expect(boundStep(steps[2], { routine, values: { Customer: "9000" } }).url).toBe(`${SITE}/customers/9000/edit`);
});

test("an empty pick from a menu is left out, and an empty key is not", () => {
  const steps = [{ do: "click", target: { role: "link", name: "{Label}" } }];
  const skips = (kind, Label) =>
    picksNothing({ progress: { routine: { steps, parameters: [{ name: "Label", kind }] }, values: { Label } } }, 0);
  expect([skips("choice", ""), skips("choice", "bug"), skips("text", "")]).toEqual([true, false, false]);
});
