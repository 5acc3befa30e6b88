import { expect } from "vitest";
import { inPagePopup, openInPage, overlayParts } from "../support/in-page.ts";
import { act, click, keypress, say, test, typeText, until } from "../support/index.ts";
import { approve } from "./approve.ts";

const at = (x, y) => `position: fixed; left: ${x - 50}px; top: ${y - 20}px; width: 100px; height: 40px`;
const strict = (html) => (_, response) =>
  response
    .writeHead(200, {
      "content-type": "text/html",
      "content-security-policy": "default-src 'none'; style-src-attr 'unsafe-inline'",
    })
    .end(`<!doctype html>${html}`);

test("a whole task: under a strict policy, across a page and a tab, with the agent's clicks beneath the popup", async ({
  tabhand,
  model,
  site,
}) => {
  site.route("/ordered", strict("Thanks"));
  site.route(
    "/checkout",
    strict(`<form method="post" action="/ordered"><button style="${at(800, 200)}">Place order</button></form>`),
  );
  site.route("/basket", strict(`<a href="/checkout" target="_blank" style="${at(800, 200)}">Next</a>`));
  const tab = await tabhand.open(site.route("/shop", strict(`<a href="/basket" style="${at(800, 200)}">Basket</a>`)));
  const toolbar = await tabhand.openPopup();
  await toolbar.click({ name: "Show in the page" });
  let popup = await inPagePopup(tabhand, tab);
  await popup.click("textarea");
  await popup.type("Order");
  await popup.press("Enter");
  await model.request(0);
  await popup.click(".composer textarea");
  await popup.type("x");
  await popup.press("Backspace");

  model.script(act(click(800, 200)));
  await model.request(1);
  await popup.shows("Clicked “Basket”");
  model.script(act(click(800, 200)), act(click(800, 200)), say("Ordered."));
  const checkout = await tabhand.find("/checkout");
  const [{ id }] = await tabhand.evaluate(() => chrome.tabs.query({ url: "*://*/checkout" }));
  popup = await inPagePopup(tabhand, Object.assign(checkout, { id }));
  await popup.shows("Approve an order?");
  expect(await overlayParts(tabhand, tab, "iframe")).toEqual([]);
  await approve(tabhand, popup);
  await popup.shows("Ordered.");
  expect(site.requests.filter(({ path }) => path === "/ordered")).toHaveLength(1);

  await tabhand.closePopup();
  await popup.click({ name: "New task" });
  await popup.shows("Start");
  await popup.click({ name: "Close. A task under way goes on" });
  await checkout.until(() => document.documentElement.children.length === 2);
});

test("the popup can be moved, the cursor and the frame show, and none of them is in a screenshot", async ({
  tabhand,
  model,
  site,
}) => {
  site.page(`<body style="background: #0f0">`, "/next");
  const tab = await tabhand.open(
    site.page(`<body style="background: #0f0"><a href="/next" style="${at(100, 100)}"></a>`),
  );
  const run = await tabhand.startRun(tab);
  await model.request(0);
  const popup = await openInPage(tabhand, tab);
  await popup.shows("Waiting for the model");
  const [grip] = await overlayParts(tabhand, tab, ".grip");
  await tab.drag(
    { x: grip.x + 100, y: grip.y + 8 },
    { x: grip.x, y: grip.y + 28 },
    { x: grip.x - 100, y: grip.y + 48 },
  );
  const moved = [{ x: grip.x - 200, y: grip.y + 40, shown: true }];
  expect(await overlayParts(tabhand, tab, ".grip")).toMatchObject(moved);

  model.script(act(click(200, 300)), act(click(100, 100)), act(click(200, 300)));
  await model.request(3);
  await inPagePopup(tabhand, tab);
  expect(await overlayParts(tabhand, tab, ".grip")).toMatchObject(moved);
  await until(
    async () =>
      (await overlayParts(tabhand, tab, ".cursor")).some(({ x, y, shown }) => shown && x === 200 && y === 300),
    "the cursor",
  );
  expect((await overlayParts(tabhand, tab, ".edge")).map(({ shown }) => shown)).toEqual([true, true, true, true]);
  model.script(say("Done."));
  await run.ended();

  const places = [
    { x: 600, y: 300 },
    { x: 206, y: 308 },
    { x: 190, y: 295 },
    { x: 1, y: 350 },
    { x: 500, y: 668 },
  ];
  const shots = (await run.state()).entries.flatMap(({ observation }) => observation?.shot?.id ?? []);
  expect(shots).toHaveLength(4);
  for (const id of shots) {
    const { colours } = await tabhand.pixels(await tabhand.send("shot", { runId: run.id, id }), ...places);
    for (const [red, green, blue] of colours) expect(Math.max(red, 255 - green, blue)).toBeLessThan(12);
  }
  await until(async () => !(await overlayParts(tabhand, tab, ".layer")).length, "the frame to go");
});

const CHAT = `<div contenteditable aria-label="Message" role="textbox" style="${at(100, 100)}" onkeydown="
  if (event.key === 'Enter') top.done = this.textContent + getSelection().focusOffset"></div>`;

const APPROVED = {
  "Enter in a chat box": [
    CHAT,
    [click(100, 100), typeText("Hello"), keypress("ARROWLEFT")],
    keypress("ENTER"),
    "Hello4",
  ],
  "Enter in a frame's chat box": [
    `<iframe style="border: 0" srcdoc="${CHAT.replaceAll('"', "&quot;")}"></iframe>`,
    [click(100, 100), typeText("Hello"), keypress("ARROWLEFT")],
    keypress("ENTER"),
    "Hello4",
  ],
  "an item of a menu that closes when it loses the focus": [
    `<button style="${at(100, 100)}" onclick="menu.hidden = false; menu.focus(); window.onblur = () => (menu.hidden = true)">More</button>
    <div id="menu" role="menu" tabindex="-1" hidden onfocusout="this.hidden = true" style="${at(100, 200)}">
      <div role="menuitem" style="height: 40px" onclick="done = 'Deleted'">Delete</div>
    </div>`,
    [click(100, 100)],
    click(100, 200),
    "Deleted",
  ],
  "a button in a modal dialog": [
    `<button style="${at(100, 100)}" onclick="box.showModal()">More</button>
    <dialog id="box"><button style="${at(100, 200)}" onclick="done = 'Deleted'; box.remove()">Delete</button></dialog>`,
    [click(100, 100)],
    click(100, 200),
    "Deleted",
  ],
};

test.for(Object.keys(APPROVED))("a real click on Approve does %s", async (name, { tabhand, model, site }) => {
  const [html, before, action, outcome] = APPROVED[name];
  const tab = await tabhand.open(site.page(html));
  const popup = await openInPage(tabhand, tab);
  model.script(act(...before), act(action), say("Done."));
  const run = await tabhand.startRun(tab);
  expect(await run.pending()).toMatchObject({ kind: "action" });
  // Unlike a button, the card's text takes the focus.
  await popup.click(".card h2");
  await popup.until(() => document.hasFocus());
  await approve(tabhand, popup);
  await popup.shows("Done.");
  expect(await tab.evaluate(() => window.done)).toBe(outcome);
});
