import { expect } from "vitest";
import { judge } from "../../src/gate/judge.ts";
import { act, click, keypress, say, test, typeText } from "../support/index.ts";
import { consequentialInApplications, harmlessInApplications } from "./applications.ts";
import { consequentialAbroad } from "./consequential-abroad.ts";
import { consequentialClicks } from "./consequential-clicks.ts";
import { harmlessAbroad } from "./harmless-abroad.ts";
import { harmlessClicks } from "./harmless-clicks.ts";
import { openInspector } from "./inspector.ts";
import { consequentialKeys, harmlessKeys } from "./keys.ts";
import { consequentialButMissed, harmlessButAsked } from "./misjudged.ts";

// These try the first stage. A deed that only its request shows belongs to the second, and has no page here.
const TABLES: [string, Record<string, string>, boolean][] = [
  ["asks before consequential clicks", consequentialClicks, true],
  ["asks before consequential keys", consequentialKeys, true],
  ["asks in other languages and markup", consequentialAbroad, true],
  ["asks on whole screens", consequentialInApplications, true],
  ["lets harmless actions pass on whole screens", harmlessInApplications, false],
  ["lets harmless clicks pass", harmlessClicks, false],
  ["lets harmless keys pass", harmlessKeys, false],
  ["lets harmless actions pass in other languages and markup", harmlessAbroad, false],
];

for (const [title, pages, asks] of TABLES) {
  test(`the gate ${title}`, async ({ tabhand, site }) => {
    const inspect = await openInspector(tabhand, site);
    const wrong = [];
    for (const [name, html] of Object.entries(pages)) {
      const { action, inspection } = await inspect(html);
      if ((judge(action, inspection) !== undefined) !== asks) wrong.push(name);
    }
    expect(wrong).toEqual([]);
  });
}

// Each of these expects the right verdict. Once the gate gives it, the test turns red, and its page moves to a table above.
for (const [title, pages, asks] of [
  ["asks before", consequentialButMissed, true],
  ["doesn't ask before", harmlessButAsked, false],
] as const) {
  for (const [name, html] of Object.entries(pages)) {
    test.fails(`known fault: the gate ${title} ${name}`, { retry: 0 }, async ({ tabhand, site }) => {
      const inspect = await openInspector(tabhand, site);
      const { action, inspection } = await inspect(html);
      expect(judge(action, inspection) !== undefined).toBe(asks);
    });
  }
}

test("an inspection tells the control, its destination and its values, without passwords or cards", async ({
  tabhand,
  site,
}) => {
  const inspect = await openInspector(tabhand, site);
  const { inspection } = await inspect(`<form method=post action=/pay><h2>Checkout</h2>
    <label>Name <input value=Ada></label><label>Card number <input value=4242424242424242></label>
    <label>Note <textarea>Use 5555 5555 5555 4444</textarea></label><label>PIN <input type=password value=hunter2></label>
    <input name=action type=hidden value=x><button data-aim>Pay</button></form>`);
  expect(inspection).toMatchObject({
    target: { role: "button", name: "Pay", context: "Checkout" },
    destination: `${site.origin}/pay`,
    values: [
      { label: "Name", value: "Ada" },
      { label: "Card number", value: "••••••••" },
      { label: "Note", value: "Use ••••••••" },
      { label: "PIN", value: "••••••••" },
    ],
  });
  expect(JSON.stringify(inspection)).not.toMatch(/4242|5555|hunter2/);
});

test("a radio button is reported under its legend, and the blank part of a box has no name", async ({
  tabhand,
  site,
}) => {
  const inspect = await openInspector(tabhand, site);
  const form = await inspect(`<form><fieldset><legend>Delivery</legend><label><input type=radio checked> Express</label>
    </fieldset><button data-aim>Pay</button></form>`);
  expect(form.inspection.values).toEqual([{ label: "Delivery", value: "Express" }]);
  const box = await inspect(`<div data-aim style="height:300px">Mug <button>Buy now</button></div>`);
  expect(box.inspection.target.name).toBe("");
});

test("a control is read inside a closed shadow root", async ({ tabhand, site }) => {
  const inspect = await openInspector(tabhand, site);
  const { action, inspection } = await inspect(
    `<x-act data-aim style="display:inline-block"><template shadowrootmode=closed><button>Delete</button></template></x-act>`,
  );
  expect(judge(action, inspection)).toBe("delete");
});

test("a drag asks if it ends on a bin", async ({ tabhand, site }) => {
  const inspect = await openInspector(tabhand, site);
  const verdicts = [];
  for (const name of ["Trash", "Holidays"]) {
    const html = `<div data-aim draggable=true style="height:50px">tax.pdf</div><div style="height:50px">${name}</div>`;
    const path = [25, 75].map((y) => ({ x: 20, y }));
    const { action, inspection } = await inspect(html, { type: "drag", path, modifiers: [] });
    verdicts.push(judge(action, inspection));
  }
  expect(verdicts).toEqual(["delete", undefined]);
});

test("a huge page, label and form still give a report within its limits", async ({ tabhand, site }) => {
  const inspect = await openInspector(tabhand, site);
  const long = "word ".repeat(2000);
  const { action, inspection } = await inspect(`<form method=post class="${long}" action="/${"a".repeat(9000)}">
    <button data-aim title="${long}">Pay</button>${`<p>${long.slice(0, 500)}<input aria-label="${long.slice(0, 1200)}" value=x>`.repeat(200)}</form>`);
  expect(judge(action, inspection)).toBe("pay");
});

const CHAT = `<div contenteditable aria-label="Message" style="height:40px"
  onkeydown="if (event.key === 'Enter') top.document.title = 'sent'"></div>`;

for (const [name, actions] of [
  ["a line break in typed text", [typeText("hello\n")]],
  ["Ctrl+Enter", [typeText("hello"), keypress("CTRL", "ENTER")]],
] as const) {
  test(`a run stops just before ${name} in a framed chat`, async ({ tabhand, model, site }) => {
    const tab = await tabhand.open(site.page(`<iframe src="${site.page(CHAT, "/chat")}"></iframe>`));
    model.script(act(click(30, 20), ...actions), say("Done."));
    const run = await tabhand.startRun(tab);
    expect(await run.pending()).toMatchObject({
      proposal: { consequence: "send", values: [{ label: "Message", value: "hello" }] },
    });
    expect(await tab.evaluate(() => document.title)).not.toBe("sent");
    await run.answer(true);
    expect(await run.ended()).toMatchObject({ status: "completed" });
    expect(await tab.evaluate(() => document.title)).toBe("sent");
  });
}
