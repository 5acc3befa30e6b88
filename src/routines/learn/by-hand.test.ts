import { expect, test } from "vitest";
import { Entry } from "../../schema/log.ts";
import { learn } from "./learn.ts";

const SITE = "https://crm.example";
const config = { provider: "openai", model: "none", baseUrl: `${SITE}/v1`, approveAll: false, attended: true };

const hand = (event) => ({ type: "by-hand", event });
const markOf = (role, name, more) => ({
  id: name,
  target: { role, name },
  kind: role === "textbox" ? "field" : role,
  cells: [],
  twinned: false,
  labelled: false,
  form: "",
  ...more,
});
const press = { type: "click", at: { x: 1, y: 1 }, button: "left", count: 1, modifiers: [] };
const click = (name, more = {}, mark = {}) =>
  hand({ kind: "input", action: press, mark: markOf("button", name, mark), site: SITE, ...more });
function type(name, value, amends) {
  const mark = markOf("textbox", name, { takes: "text", value: "" });
  return [
    hand({ kind: "input", action: { type: "type", text: value }, mark, site: SITE, amends }),
    hand({ kind: "happening", happening: { change: { ...mark, value, before: "", how: "direct" } } }),
  ];
}
const write = (id, reply) => [
  {
    type: "write",
    write: { id, method: "POST", url: `${SITE}/guests`, site: SITE, kind: "POST /guests", consequence: "submit" },
    status: "sent",
    byUser: true,
  },
  { type: "write-update", id, reply },
];
const says = (tone, text) => hand({ kind: "lines", lines: [{ tone, text }] });

function learned(...entries) {
  const started = { type: "started", task: "Recorded", config, url: `${SITE}/` };
  const log = [started, ...entries.flat(), { type: "ended", status: "completed" }];
  return learn(log.map((entry) => Entry.parse({ ...entry, at: 0 })));
}

test("typing in bits is one step, and the user's write makes the commit with its reply and its sign", () => {
  const { steps, parameters } = learned(
    type("Name", "Ad"),
    type("Name", "Ada", true),
    click("Apply"),
    write("w", { status: 302, redirectedTo: `${SITE}/guests/7` }),
    says("notice", "The guest was saved."),
    says("text", "A tip that showed under the pointer"),
  );
  expect(parameters).toMatchObject([{ name: "Name", example: "Ada" }]);
  expect(steps).toMatchObject([
    { do: "fill", value: "{Name}" },
    {
      do: "click",
      consequence: "submit",
      expect: { texts: ["The guest was saved."] },
      writes: [{ request: "POST /guests", status: 302, redirect: "/guests/*" }],
    },
  ]);
});

test("a press that is withdrawn is no step, and one that is amended is one", () => {
  const twice = { action: { ...press, count: 2 }, amends: true };
  const { steps } = learned(click("Delete"), hand({ kind: "withdrawn" }), click("Open"), click("Open", twice));
  expect(steps).toMatchObject([{ do: "click", target: { name: "Open" }, count: 2 }]);
});

test("a form that was refused and corrected is saved once, with its final value", () => {
  const form = { form: "Code" };
  const { steps, parameters } = learned(
    type("Code", "12"),
    click("Apply", {}, form),
    write("refused", { status: 422 }),
    says("error", "A code has four digits."),
    type("Code", "0012"),
    click("Apply", {}, form),
    write("taken", { status: 201 }),
  );
  expect(parameters).toMatchObject([{ name: "Code", example: "0012" }]);
  expect(steps).toMatchObject([{ do: "fill" }, { do: "click", writes: [{ status: 201 }] }]);
});

test("an address that is given before anything else is the start", () => {
  const routine = learned(hand({ kind: "tool", name: "navigate", args: { url: `${SITE}/new` } }), click("Open"));
  expect(routine).toMatchObject({ start: `${SITE}/new`, steps: [{ do: "click" }] });
});

test("the real click that a page asked for takes the place of the model's", () => {
  const step = { action: press };
  const { steps } = learned(
    { type: "acting", step, mark: markOf("button", "Open") },
    { type: "acted", step, outcome: "done" },
    { type: "waiting", id: "w", need: { kind: "gesture", need: "a pop-up window" } },
    click("Open"),
    click("Next"),
  );
  expect(steps.map(({ target }) => target.name)).toEqual(["Open", "Next"]);
});

test("a press that sends a write stays, whether its question is declined before or after", () => {
  const [no, saved] = [hand({ kind: "withdrawn" }), write("w", { status: 201 })];
  for (const sequel of [
    [no, ...saved],
    [...saved, no],
  ])
    expect(learned(click("Apply"), sequel).steps).toMatchObject([{ target: { name: "Apply" }, consequence: "submit" }]);
});
