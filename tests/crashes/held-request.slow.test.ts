import { beforeEach, expect } from "vitest";
import { sleep } from "../../src/base/async.ts";
import { refuseSecondTry } from "../support/crash.ts";
import { act, browserName, click, say, test, until } from "../support/index.ts";
import { postsTo } from "./shop.ts";

beforeEach(refuseSecondTry);

const SAVE = "/orders/7/update";
const PRESS = act(click(50, 50));
const STYLE = "<style>button { position: fixed; inset: 0; width: 300px; height: 200px }</style>";
// A request that a crash let go would have arrived by then.
const GRACE_MS = 1500;

const PAGES = {
  "a script's request": `${STYLE}<button>Go</button><script>
    const save = () => fetch("${SAVE}", { method: "POST", body: "total=12" });
    document.querySelector("button").onclick = () => save().catch(save).catch(() => {});
  </script>`,
  "a form": `${STYLE}<form method="post" action="${SAVE}"><input name="total" value="12"><button>Go</button></form>`,
};

const isFirefox = browserName === "firefox";

const CRASHES = {
  // Firefox can't stop a background that holds a script's request, except by unloading the extension.
  background: (tabhand) => (isFirefox ? tabhand.update() : tabhand.killBackground()),
  browser: (tabhand) => tabhand.restart("kill"),
  ...(isFirefox && { "extension process": (tabhand) => tabhand.crashExtensionProcess() }),
};

/** Approves whatever the run asks, as a user would who wants the change, until the run ends. */
async function approveToEnd(run) {
  for (;;) {
    const { ending } = await run.until((state) => (state.pending ?? state.ending) && state);
    if (ending) return ending;
    await run.answer(true);
  }
}

for (const [request, page] of Object.entries(PAGES)) {
  for (const [part, crash] of Object.entries(CRASHES)) {
    // This page tries again at once, and in Firefox nothing of an unloaded extension is left to stop that.
    if (isFirefox && part !== "browser" && request === "a script's request") continue;
    test(`${request} is not sent by a crash of the ${part}, nor by a late approval`, async ({
      tabhand,
      model,
      site,
    }) => {
      site.page("Saved", SAVE);
      let sentBeforeSecondPress = -1;
      const pressAgain = () => {
        sentBeforeSecondPress = postsTo(site, SAVE).length;
        return PRESS;
      };
      model.script(PRESS, pressAgain, say("Done."));
      const run = await tabhand.startRun(await tabhand.open(site.page(page)));
      expect(await run.pending()).toMatchObject({ kind: "write" });

      await crash(tabhand);
      await sleep(GRACE_MS);
      expect(postsTo(site, SAVE)).toEqual([]);

      expect(await approveToEnd(run)).toMatchObject({ status: "completed" });
      expect(sentBeforeSecondPress).toBe(0);
      expect(postsTo(site, SAVE)).toEqual(["total=12"]);
      const { writes } = await run.state();
      expect([writes.all.at(0).status, writes.all.at(-1).status]).toEqual(["lost", "sent"]);
    });
  }
}

test.runIf(isFirefox)(
  "a request stays held when Firefox tries to stop the background",
  async ({ tabhand, model, site }) => {
    site.page("Saved", SAVE);
    model.script(PRESS, say("Done."));
    const run = await tabhand.startRun(await tabhand.open(site.page(PAGES["a script's request"])));
    await run.pending();
    await tabhand.killBackground();
    await sleep(GRACE_MS);
    expect(postsTo(site, SAVE)).toEqual([]);
    expect(await approveToEnd(run)).toMatchObject({ status: "completed" });
    expect(postsTo(site, SAVE)).toEqual(["total=12"]);
    expect((await run.state()).writes.all).toMatchObject([{ status: "sent" }]);
  },
);

test.runIf(isFirefox)(
  "what Firefox sends when its extension process crashes is reported, and is not offered for approval again",
  async ({ tabhand, model, site }) => {
    site.page("Saved", SAVE);
    model.script(PRESS, say("Done."), say("Done."));
    const run = await tabhand.startRun(await tabhand.open(site.page(PAGES["a script's request"])));
    await run.pending();
    await tabhand.crashExtensionProcess();
    expect(await run.pending()).toMatchObject({ kind: "unheld", write: { method: "POST" } });
    expect(await approveToEnd(run)).toMatchObject({ status: "completed" });
    expect(postsTo(site, SAVE)).toEqual(["total=12"]);
    expect(JSON.stringify(model.requests.at(-1))).toContain("may or may not have arrived");
  },
);

test("an approved request is not sent again when the background dies before its reply", async ({
  tabhand,
  model,
  site,
}) => {
  site.route(SAVE, () => {});
  model.script(PRESS, say("Done."), say("Done."));
  const run = await tabhand.startRun(await tabhand.open(site.page(PAGES["a script's request"])));
  await run.answer(true);
  await until(() => postsTo(site, SAVE).length);
  await tabhand.killBackground();
  await run.ended();
  expect(postsTo(site, SAVE)).toHaveLength(1);
  expect((await run.state()).writes.all).toMatchObject([{ status: "sent" }]);
});

test("after a crash the page still works for its user", async ({ tabhand, model, site }) => {
  site.page("Saved", SAVE);
  model.script(PRESS);
  const tab = await tabhand.open(site.page(PAGES["a script's request"]));
  const run = await tabhand.startRun(tab);
  await run.pending();
  await tabhand.killBackground();
  await run.pending();
  if (!isFirefox) {
    const isClean = async () =>
      !(await chrome.declarativeNetRequest.getSessionRules()).length &&
      !(await chrome.scripting.getRegisteredContentScripts()).length;
    await until(() => tabhand.evaluate(isClean));
  }
  expect(postsTo(site, SAVE)).toEqual([]);
  await tab.click("button");
  await until(() => postsTo(site, SAVE).length);
  expect(postsTo(site, SAVE)).toEqual(["total=12"]);
});
