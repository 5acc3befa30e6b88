import { expect } from "vitest";
import { act, click, keypress, say, test, typeText } from "../support/index.ts";

const VALUE = "Tr0ub4dor &3";
const STYLE = `<style>input, button, p, iframe { display: block; box-sizing: border-box; width: 600px; height: 100px;
  margin: 0; border: 0; padding: 0; font: 60px/100px monospace; background: #fff }</style>`;
const row = (index) => click(20, index * 100 + 50);

/** Whether the row is one dark box along the start of its text. */
async function isMasked(tabhand, image, index, from = 5) {
  const points = Array.from({ length: 30 }, (_, step) => ({ x: from + step * 7, y: index * 100 + 50 }));
  const { colours } = await tabhand.pixels(image, ...points);
  return colours.flat().every((channel) => channel > 20 && channel < 65);
}

test("a secret is in no request, pixel or log, wherever the page shows it", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  await tabhand.send("setSecret", { site: site.origin, name: "PASSWORD", value: VALUE });
  await tabhand.send("saveSettings", { maskSensitiveFields: false });
  const frame = otherSite.page(
    `${STYLE}<p></p><script>onmessage = ({ data }) => { document.querySelector("p").textContent = data }</script>`,
  );
  const tab = await tabhand.open(
    site.page(`${STYLE}<input type="password"><button>Show password</button><p></p><iframe src="${frame}"></iframe><p>Ordinary text</p>
      <script>
        const [field, button, text] = document.querySelectorAll("input, button, p");
        button.onclick = () => {
          field.type = "text";
          text.innerHTML = "<b>" + field.value.slice(0, 4) + "</b>" + field.value.slice(4);
          document.title = button.ariaLabel = field.value;
          history.replaceState(null, "", "?" + new URLSearchParams({ password: field.value }));
          frames[0].postMessage(field.value, "*");
          alert(field.value);
        };
      </script>`),
  );
  model.script(act(row(0), typeText("{{PASSWORD}}")), act(row(1)), act(row(1)), say("Done."));
  const run = await tabhand.startRun(tab, { approveAll: true });
  await run.ended();
  expect(await tab.evaluate(`document.querySelector("input").value`)).toBe(VALUE);
  const masked = await Promise.all([0, 2, 3, 4].map((index) => isMasked(tabhand, model.requests[3].screenshot, index)));
  expect(masked).toEqual([true, true, true, false]);
  const stored = [await run.state(), await tabhand.send("runs", {}), await tabhand.send("profile", {})];
  expect(JSON.stringify(stored) + model.requests.map(({ raw }) => raw)).not.toMatch(/Tr0ub/i);
  expect(model.requests[3].news).toContain("password={{PASSWORD}}");
});

test("a secret is typed in no other site's frame, nor carried there", async ({ tabhand, model, site, otherSite }) => {
  await tabhand.send("setSecret", { site: site.origin, name: "TOKEN", value: VALUE });
  const frame = otherSite.page(`${STYLE}<input>`, "/frame");
  const tab = await tabhand.open(site.page(`${STYLE}<input><iframe src="${frame}"></iframe>`));
  const carry = [keypress("CTRL", "A"), keypress("CTRL", "C"), row(1), keypress("CTRL", "V")];
  model.script(act(row(1), typeText("{{TOKEN}}")), act(row(0), typeText("{{TOKEN}}"), ...carry), say("Done."));
  await (await tabhand.startRun(tab, { approveAll: true })).ended();
  expect(model.requests[1].news).toContain("belongs to another site");
  expect(await (await tabhand.find("/frame")).evaluate(`document.querySelector("input").value`)).not.toContain("Tr0ub");
});

test("filled password and card fields are masked by default", async ({ tabhand, model, site, otherSite }) => {
  const card = otherSite.page(`${STYLE}<input autocomplete="cc-number" value="4242424242424242">`);
  const page = `${STYLE}<input type="password" value="hunter2"><iframe src="${card}"></iframe><input value="A name">`;
  model.script(say("Done."));
  await (await tabhand.startRun(await tabhand.open(site.page(page)))).ended();
  const masked = await Promise.all([0, 1, 2].map((index) => isMasked(tabhand, model.requests[0].screenshot, index)));
  expect(masked).toEqual([true, true, false]);
});

test("card numbers are masked wherever a page shows them, and other numbers are not", async ({
  tabhand,
  model,
  site,
}) => {
  const rows = [
    '<p style="white-space: nowrap"><span>4242\n      4242 4242 4242</span><span>04/31</span></p>',
    `<p style="display: flex">${"<b>4242</b>".repeat(4)}</p>`,
    `<input name="f1" value="4242424242424242">`,
    `<table style="border-spacing: 0"><tr><td style="position: absolute; right: 0">Security code<td style="padding: 0"><input name="f2" value="737"></table>`,
    "<p>4242424242424241</p>",
  ];
  model.script(say("Done."));
  await (await tabhand.startRun(await tabhand.open(site.page(STYLE + rows.join(""))))).ended();
  const masked = await Promise.all(rows.map((_, index) => isMasked(tabhand, model.requests[0].screenshot, index)));
  expect(masked).toEqual([true, true, true, true, false]);
});

test("a blocked site is painted over wherever an allowed page frames it", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  await tabhand.send("saveSettings", { maskSensitiveFields: false });
  await tabhand.send("setSiteRule", { site: otherSite.origin, rule: "block" });
  const blocked = otherSite.page(`${STYLE}<p>Balance 4,200</p>`);
  const around = site.page(`${STYLE}<iframe src="${blocked}"></iframe>`);
  const tab = await tabhand.open(
    site.page(`${STYLE}<iframe src="${blocked}"></iframe><iframe src="${around}"></iframe>
      <iframe sandbox src="${blocked}"></iframe><embed src="${blocked}" type="text/html" style="display: block; width: 600px; height: 100px">
      <iframe src="${site.page(`${STYLE}<p>Ordinary text</p>`)}"></iframe>`),
  );
  model.script(say("Done."));
  await (await tabhand.startRun(tab)).ended();
  const masked = [0, 1, 2, 3, 4].map((index) => isMasked(tabhand, model.requests[0].screenshot, index));
  expect(await Promise.all(masked)).toEqual([true, true, true, true, false]);
});
