import { expect } from "vitest";
import { act, click, say, test, typeText } from "../support/index.ts";

const STYLE = `<style>body, ul { margin: 0; padding: 0 } button, input, li { display: block; box-sizing: border-box; width: 200px; height: 100px }
  li button { float: left; width: 100px } iframe { border: 0; display: block } .over { position: fixed; top: 0; z-index: 2; background: white }</style>
  <script>addEventListener("click", ({ target }) => top.presses.push(target.textContent)); presses = []</script>`;
const PAIR = "<button id=a>Alpha</button><button id=b>Beta</button>";
const rows = (...names) => names.map((name) => `<li><button>Show</button><span>${name}</span></li>`).join("");
const [FIRST, SECOND] = [click(50, 50), click(50, 150)];
const MOVED = "something else is at that point";

/** A page, what happens to it while the model thinks, and the refusal, if any. The model clicks at the top. */
const CASES = {
  "a route": [PAIR, `history.pushState(0, "", "?next")`, "another address"],
  "a scrolled box": [`<div id=box style="height: 100px; overflow: auto">${PAIR}</div>`, "box.scrollTop = 100", MOVED],
  "a shift": [PAIR, `a.before(b)`, MOVED],
  "a shift that leaves a gap": [`<div>${PAIR}</div>`, `a.parentNode.style.paddingTop = "100px"`, MOVED],
  "a banner that appears": [
    `${PAIR}<button id=c class=over style="visibility: hidden">Agree</button>`,
    `c.style.visibility = ""`,
    MOVED,
  ],
  "a banner that leaves": [`${PAIR}<div id=c class=over><button>Agree</button></div>`, "c.remove()", MOVED],
  "rows drawn in another order": [
    `<ul id=list>${rows("Order 1", "Order 2")}</ul>`,
    `list.innerHTML = '${rows("Order 2", "Order 1")}'`,
    MOVED,
  ],
  "a row with other words": [
    `<ul>${rows("Ada", "Bo")}</ul>`,
    `document.querySelector("span").textContent = "Cy"`,
    MOVED,
  ],
  "a scrolled frame": [`<iframe srcdoc='${STYLE}${PAIR}${PAIR}'></iframe>`, "frames[0].scrollTo(0, 100)", MOVED],
  "a frame at rest": [`<iframe srcdoc='${STYLE}${PAIR}'></iframe>`, "0"],
  "equal rows drawn anew": [
    `<ul id=list>${rows("Ada, 3 s", "Bo, 9 s")}</ul>`,
    `list.innerHTML = '${rows("Ada, 9 s", "Bo, 15 s")}'`,
  ],
  "a counter": [
    "<button id=a>Inbox (9)</button>",
    `a.textContent = "Inbox (10)"; history.replaceState(0, "", "?at=10")`,
  ],
  "an animation": [PAIR, `a.animate({ translate: ["10px", "20px"] }, { duration: 300, iterations: Infinity })`],
  "a scroll under a fixed control": [
    `<p style="height: 3000px"></p><button class=over>Menu</button>`,
    "scrollTo(0, 900)",
  ],
  "nothing, on the background beyond a short body": [
    `<style>html, body { height: 100% }</style><p style="height: 4000px; width: 1px"></p><script>scrollTo(0, 2000)</script>`,
    "0",
  ],
  "nothing, on a large page": [`<ul>${rows(...Array(400).keys())}</ul>`, "0"],
  "the pointer's arrival": [`<button onpointerover="this.outerHTML = '<button>Preview</button>'">Card</button>`, "0"],
};

async function play({ tabhand, model, site }, page, change, ...calls) {
  const tab = await tabhand.open(site.page(STYLE + page));
  const run = await tabhand.startRun(tab);
  await model.request(0);
  await tab.evaluate(`(() => { ${change} })()`);
  model.script(calls, say("Done."));
  await run.ended();
  return { tab, presses: await tab.evaluate("presses"), news: model.requests[1].news };
}

for (const [name, [page, change, refusal]] of Object.entries(CASES)) {
  test(`a click is ${refusal ? "refused" : "done"} after ${name}`, async ({ tabhand, model, site }) => {
    const { presses, news } = await play({ tabhand, model, site }, page, change, act(FIRST));
    expect(presses).toHaveLength(refusal ? 0 : 1);
    if (refusal) expect(news).toContain(refusal);
  });
}

test("a later click is refused where its control came before the call began", async ({ tabhand, model, site }) => {
  const { presses } = await play({ tabhand, model, site }, PAIR, `b.textContent = "Gamma"`, act(FIRST, SECOND));
  expect(presses).toEqual(["Alpha"]);
});

test("later clicks reach what the turn itself brought up", async ({ tabhand, model, site }) => {
  const page = `<button onclick="b.outerHTML = '<button id=b>Item ' + 'ab'[presses.length >> 1] + '</button>'">Menu</button><p id=b>`;
  const { presses } = await play({ tabhand, model, site }, page, "0", act(FIRST, SECOND, FIRST), act(SECOND));
  expect(presses.filter((text) => text.startsWith("Item"))).toEqual(["Item a", "Item b"]);
});

test("a banner from the end of a large page is known once it was in a screenshot", async ({ tabhand, model, site }) => {
  const page = `<ul>${rows(...Array(400).keys())}</ul><footer><button id=c class=over style="display: none">Close</button></footer>`;
  const tab = await tabhand.open(site.page(STYLE + page));
  // The model thinks for long enough that the whole page is recorded.
  const thinking = (change) => async () => {
    await tab.evaluate(
      `new Promise((done) => setTimeout(() => requestIdleCallback(done), 500)).then(() => { ${change} })`,
    );
    return act(FIRST);
  };
  model.script(thinking(`c.style.display = ""`), thinking(""), say("Done."));
  await (await tabhand.startRun(tab)).ended();
  expect(model.requests[1].news).toContain(MOVED);
  expect(await tab.evaluate("presses")).toEqual(["Close"]);
});

test("text is refused once the focus has moved", async ({ tabhand, model, site }) => {
  const page = "<input id=a><input id=b><script>a.focus()</script>";
  const { tab, news } = await play({ tabhand, model, site }, page, "b.focus()", act(typeText("Ada")));
  expect(await tab.evaluate("a.value + b.value")).toBe("");
  expect(news).toContain("The focus has moved");
});

test("a route that changes during an approval voids it", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(`${STYLE}<button>Delete account</button>`));
  model.script(act(FIRST), say("Done."));
  const run = await tabhand.startRun(tab);
  await run.pending();
  await tab.evaluate(`history.pushState(0, "", "/another")`);
  await run.answer(true);
  await run.ended();
  expect(await tab.evaluate("presses")).toEqual([]);
  expect(model.requests[1].news).toContain("approval is void");
});

const BUSY = `${STYLE}<button onclick="for (const end = Date.now() + 4000; Date.now() < end; );">Show details</button>`;

test("a busy page is waited for, and gets its click once", async ({ tabhand, model, site }) => {
  const tab = await tabhand.open(site.page(BUSY));
  model.script(act(FIRST), say("Done."));
  const run = await tabhand.startRun(tab);
  await run.until(({ activity }) => activity?.kind === "busy");
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(await tab.evaluate("presses")).toEqual(["Show details"]);
});

test("Stop ends the wait for a busy page", async ({ tabhand, model, site }) => {
  model.script(act(FIRST));
  const run = await tabhand.startRun(await tabhand.open(site.page(BUSY)));
  await run.until(({ activity }) => activity?.kind === "busy");
  await tabhand.send("stop", { runId: run.id });
  expect(await run.state()).toMatchObject({ status: "cancelled" });
});
