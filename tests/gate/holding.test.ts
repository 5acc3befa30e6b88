import { expect } from "vitest";
import { act, browserName, click, say, test, until } from "../support/index.ts";

const isFirefox = browserName === "firefox";
const STYLE = "<style>button, iframe { position: fixed; inset: 0; width: 300px; height: 200px; border: 0 }</style>";
const PRESS = act(click(50, 50));
const SAVE = "/orders/7/update";
const FETCH = `fetch("${SAVE}", { method: "POST", body: '{"total":12}' }).then((reply) => reply.text())`;
const xhr = (isAsync) => `new Promise((resolve, reject) => {
  const request = Object.assign(new XMLHttpRequest(), { onload: () => resolve(request.responseText), onerror: reject });
  request.open("POST", "${SAVE}", ${isAsync});
  request.send(new URLSearchParams("total=12"));
})`;
const FORM = `${STYLE}<form method="post" action="${SAVE}"><input name="total" value="12"><button>Go</button></form>`;

/** The top page's title shows what the script's promise gave. */
const scripted = (script) => `${STYLE}<title>ready</title><button>Go</button><script>
  const show = (text) => top.postMessage(text, "*");
  onmessage = ({ data }) => typeof data === "string" && (document.title = data);
  document.querySelector("button").onclick = () => Promise.resolve(${script}).then(show, () => show("failed"));
</script>`;

function serve(site) {
  site.route(SAVE, (_, response) => response.writeHead(200, { "content-type": "application/json" }).end('{"ok":1}'));
  return () => site.requests.filter(({ path }) => path.startsWith(SAVE));
}

const PAGES = {
  fetch: ({ site }) => site.page(scripted(FETCH)),
  "an XMLHttpRequest whose page alerts about a failure": ({ site }) =>
    site.page(scripted(`${xhr(true)}.catch(() => Promise.reject(alert("Not saved")))`)),
  "fetch in another site's frame": ({ site, otherSite }) =>
    otherSite.page(`${scripted("0")}<iframe src="${site.page(scripted(FETCH))}"></iframe>`),
};

// Chromium can only block these.
const FIREFOX_PAGES = {
  "a synchronous XMLHttpRequest": ({ site }) => site.page(scripted(xhr(false))),
  "a worker's fetch": ({ site }) => {
    site.route("/worker.js", `${FETCH}.then(postMessage, () => postMessage("failed"))`);
    return site.page(
      scripted(`new Promise((done) => (new Worker("/worker.js").onmessage = ({ data }) => done(data)))`),
    );
  },
  "a service worker's own fetch": ({ site }) =>
    withServiceWorker(site, `fetch("/relay").then((reply) => reply.text())`),
};

function withServiceWorker(site, script, passesOn = true) {
  site.route(
    "/service.js",
    `onactivate = () => clients.claim();
    addEventListener("fetch", (event) => ${passesOn} && event.respondWith(
      event.request.url.endsWith("/relay") ? ${FETCH}.then((text) => new Response(text)) : fetch(event.request)));`,
  );
  const register = `document.title = "installing";
    navigator.serviceWorker.oncontrollerchange = () => (document.title = "ready");
    navigator.serviceWorker.register("/service.js");`;
  return site.page(`${scripted(script)}<script>${register}</script>`);
}

const THROUGH_WORKER = {
  "fetch through a service worker": ({ site }) => withServiceWorker(site, FETCH),
  "fetch that a service worker ignores": ({ site }) => withServiceWorker(site, FETCH, false),
};

for (const [name, pageOf] of Object.entries({ ...PAGES, ...THROUGH_WORKER, ...(isFirefox && FIREFOX_PAGES) })) {
  test(`${name} fails if declined, and arrives once if approved`, async ({ tabhand, model, site, otherSite }) => {
    const arrived = serve(site);
    const tab = await tabhand.open(pageOf({ site, otherSite }));
    await tab.until(() => document.title === "ready");
    model.script(PRESS, PRESS, say("Done."));
    const run = await tabhand.startRun(tab);
    const pendingWrite = async () => {
      while ((await run.pending()).kind !== "write") await run.answer(true);
      return run.pending();
    };

    expect(await pendingWrite()).toMatchObject({
      kind: "write",
      writes: [{ method: "POST", url: site.origin + SAVE }],
    });
    await run.answer(false, { text: "Try again." });
    await tab.until(() => document.title === "failed");
    expect(await pendingWrite()).toMatchObject({ kind: "write" });
    expect(arrived()).toEqual([]);

    await run.answer(true);
    expect(await run.ended()).toMatchObject({ status: "completed" });
    expect(await tab.evaluate(() => document.title)).toBe('{"ok":1}');
    expect(arrived().map(({ body }) => body)).toEqual([expect.stringMatching(/total\W+12/)]);
    expect((await run.state()).writes.all).toMatchObject([
      { status: "declined" },
      { status: "sent", reply: { status: 200, body: '{"ok":1}' } },
    ]);
  });
}

test("a declined form leaves its page as it was, and an approved one follows its redirect", async ({
  tabhand,
  model,
  site,
}) => {
  const receipt = site.page("Thank you", "/receipt");
  site.route(SAVE, (_, response) => response.writeHead(307, { location: "/orders/7/store" }).end());
  site.route("/orders/7/store", (_, response) => response.writeHead(303, { location: receipt }).end());
  const posts = () => site.requests.filter(({ method }) => method === "POST").map(({ path }) => path);
  const tab = await tabhand.open(site.page(FORM));
  await tab.evaluate(() => void (document.forms[0].total.value = "13"));
  model.script(PRESS, PRESS, say("Done."));
  const run = await tabhand.startRun(tab);

  expect(await run.answer(false, { text: "Try again." })).toMatchObject({ kind: "write" });
  expect(await run.pending()).toMatchObject({
    kind: "write",
    proposal: {
      values: [
        { label: "Orders", value: "7" },
        { label: "total", value: "13" },
      ],
    },
  });
  expect(posts()).toEqual([]);
  await run.answer(true);
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(await tab.text()).toBe("Thank you");
  expect(posts()).toEqual([SAVE, "/orders/7/store"]);
  expect((await run.state()).writes.all.at(-1).reply).toMatchObject({ status: 307 });
  expect(JSON.stringify(model.requests.at(-1).input)).not.toMatch(/could not be loaded|still loading/);
});

test("a page keeps its WebSocket while a form or an address is held, and each then goes as the page made it", async ({
  tabhand,
  model,
  site,
}) => {
  const TRASH = `${SAVE}?action=trash&id=7`;
  site.route(SAVE, (_, response) => response.writeHead(204).end());
  const url = site.page(`<style>button, a { display: block; height: 50px; width: 300px }</style>
    <form method="post" action="${SAVE}" enctype="multipart/form-data"><button name="how" value="pressed">Go</button>
      <button type="button" onclick="form.submit()">Go</button><a href="${TRASH}">Go</a>
      <button type="button" onclick="location.replace('${TRASH}')">Go</button><input type="file" name="note"></form>
    <script>
      const chosen = new DataTransfer();
      chosen.items.add(new File(["Fragile"], "note.txt"));
      document.forms[0].note.files = chosen.files;
      var socket = new WebSocket("${site.acceptSockets()}");
    </script>`);
  const tab = await tabhand.open(url);
  await tab.until(() => socket.readyState === WebSocket.OPEN);
  const presses = [25, 75, 125, 175].map((y) => act(click(50, y)));
  model.script(...presses, ...presses, say("Done."));
  const run = await tabhand.startRun(tab);
  for (const _ of presses) await run.answer(false, { text: "Try another." });
  await run.pending();
  expect(await tab.evaluate(() => socket.readyState)).toBe(1);
  const arrived = () => site.requests.filter(({ path }) => path.startsWith(SAVE));
  expect(arrived()).toEqual([]);

  for (const _ of presses) await run.answer(true);
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(arrived()).toMatchObject([
    {
      method: "POST",
      headers: { referer: url, origin: site.origin },
      body: expect.stringMatching(/pressed.*Fragile/s),
    },
    { method: "POST", headers: { referer: url }, body: expect.stringMatching(/note\.txt.*Fragile/s) },
    { path: TRASH, headers: { referer: url, "sec-fetch-site": "same-origin" } },
    { path: TRASH, headers: { referer: url, "sec-fetch-site": "same-origin" } },
  ]);
});

test("a beacon waits for approval", async ({ tabhand, model, site }) => {
  const arrived = serve(site);
  const tab = await tabhand.open(site.page(scripted(`navigator.sendBeacon("${SAVE}", "total=12")`)));
  // No step waits for a beacon, so the model may be asked before it is held, and is then asked again.
  model.script(PRESS, say("Done."), say("Done."));
  const run = await tabhand.startRun(tab);
  expect(await run.pending()).toMatchObject({ kind: "write" });
  expect(arrived()).toEqual([]);
  await run.answer(true);
  await run.ended();
  expect(arrived()).toHaveLength(1);
});

test("an address that carries an action is not opened in a new tab unasked", async ({ tabhand, model, site }) => {
  const arrived = serve(site);
  const url = `${site.origin}${SAVE}?action=trash&id=7`;
  const tab = await tabhand.open(site.page(scripted(`void open("${url}")`)));
  model.script(PRESS, say("Done."));
  const run = await tabhand.startRun(tab);
  await run.pending();
  expect(arrived()).toEqual([]);
  await run.answer(true);
  await run.ended();
  expect(arrived()).toHaveLength(1);
});

test("while a request is held, the user's own and another tab's go through", async ({ tabhand, model, site }) => {
  const arrived = serve(site);
  const url = site.page(scripted(FETCH));
  const other = await tabhand.open(url);
  const tab = await tabhand.open(url);
  model.script(PRESS);
  const run = await tabhand.startRun(tab);
  await run.pending();

  expect(await other.evaluate(FETCH)).toBe('{"ok":1}');
  await tab.click("button");
  await tab.until(() => document.title === '{"ok":1}');
  expect((await run.state()).writes.all).toMatchObject([{ status: "held" }, { status: "sent", byUser: true }]);

  await tab.evaluate((next) => void (location.href = next), site.page(FORM));
  await tab.click("form button");
  await until(() => arrived().length === 3);
  await run.until(({ writes }) => writes.all[0].status === "lost");
  expect(arrived().map(({ body }) => body)).toEqual(['{"total":12}', '{"total":12}', "total=12"]);
});

test("a page that tries a declined request again fails until the user touches it", async ({ tabhand, model, site }) => {
  const arrived = serve(site);
  const tab = await tabhand.open(site.page(scripted(FETCH)));
  model.script(PRESS);
  const run = await tabhand.startRun(tab);
  await run.answer(false);
  expect(await run.ended()).toMatchObject({ status: "cancelled" });
  expect(await tab.evaluate(`${FETCH}.catch(() => "failed")`)).toBe("failed");
  expect(arrived()).toEqual([]);
  await tab.click("button");
  await until(() => arrived().length === 1);
});
