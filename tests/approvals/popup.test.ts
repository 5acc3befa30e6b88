import { expect } from "vitest";
import { act, callTool, click, flagged, say, test } from "../support/index.ts";

const checkout = (label = "Place order") => `<form method="post" onsubmit="fetch('/order'); return false">
  <button style="position: absolute; left: 600px; top: 300px; width: 200px; height: 100px">${label}</button>
  <label>Recipient <input name="to" value="Front desk"></label>
  <label>Password <input type="password" name="password" value="hunter2"></label>
</form>`;

const ORDER = click(700, 350);
const orders = (site) => site.requests.filter(({ path }) => path === "/order").length;

async function begin({ tabhand, site }, html = checkout()) {
  site.page("Thanks", "/order");
  const run = await tabhand.startRun(await tabhand.open(site.page(html)));
  return { run, popup: await tabhand.openPopup() };
}

test("an order waits on a card that says what, where and with which values, until Approve", async ({
  tabhand,
  model,
  site,
}) => {
  model.script(act(ORDER), say("Ordered."));
  const { popup } = await begin({ tabhand, site });
  await popup.shows("Approve an order?");
  const card = await popup.evaluate(() => document.querySelector(".card").innerText.replace(/\s+/g, " "));
  expect(card).toContain(`Click “Place order” Site ${site.origin}`);
  expect(card).toContain("Recipient Front desk");
  expect(card).not.toContain("hunter2");

  const mark = await popup.until(() => {
    const [spot, image, frame] = [".spot", ".close-up img", ".close-up"].map((selector) =>
      document.querySelector(selector).getBoundingClientRect(),
    );
    const [x, y] = [spot.x + spot.width / 2, spot.y + spot.height / 2];
    const scale = document.querySelector(".close-up img").naturalWidth / image.width;
    const inView = x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
    return scale && { x: Math.round((x - image.x) * scale), y: Math.round((y - image.y) * scale), inView };
  });
  expect(mark).toEqual({ x: 700, y: 350, inView: true });
  expect(orders(site)).toBe(0);

  await popup.click({ name: "Approve" });
  await popup.shows("Ordered.");
  expect(orders(site)).toBe(1);
});

test("Approve ignores a click as it appears, and a press that began then", async ({ tabhand, model, site }) => {
  const { run, popup } = await begin({ tabhand, site });
  await popup.shows("Waiting for the model");
  await popup.evaluate(() => {
    const watcher = new window.MutationObserver(() => {
      const approve = document.querySelector(".card .primary");
      if (!approve) return;
      watcher.disconnect();
      approve.click();
      approve.dispatchEvent(new window.PointerEvent("pointerdown"));
      window.appeared = window.performance.now();
      new window.MutationObserver(() => {
        window.guardMs = window.performance.now() - window.appeared;
        approve.click();
      }).observe(approve, { attributeFilter: ["aria-disabled"] });
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  model.script(act(ORDER));
  // A timer can be late on a busy machine but never early; the margin is for coarse clocks.
  expect(await popup.until(() => window.guardMs)).toBeGreaterThan(480);
  await popup.click({ name: "Decline" });
  await run.until(({ pending }) => !pending);
  expect(await run.ended()).toMatchObject({ status: "cancelled" });
  expect((await run.state()).entries.flatMap(({ answer }) => answer?.approve ?? [])).toEqual([false]);
  expect(orders(site)).toBe(0);
});

test("Approve never takes the focus, not even from the last card, but the keyboard reaches it", async ({
  tabhand,
  model,
  site,
}) => {
  model.script(act(ORDER), act(ORDER));
  const { run, popup } = await begin({ tabhand, site });
  const first = await run.pending();
  await popup.click({ name: "Approve" });
  await run.until(({ pending }) => pending && pending.id !== first.id);
  await popup.until(() => document.activeElement.matches(".card h2"));
  await popup.pointOf({ name: "Approve" });
  await popup.press("Enter");
  await popup.press(" ");

  model.script(say("Twice."));
  const focused = () => popup.evaluate(() => document.activeElement.textContent);
  for (let presses = 0; presses < 12; presses++) {
    const before = await focused();
    if (before === "Approve") break;
    await popup.press("Tab");
    // Firefox hands a key to the popup after the press has returned.
    await popup.until((text) => document.activeElement.textContent !== text, before);
  }
  expect(orders(site)).toBe(1);
  await popup.press("Enter");
  await popup.shows("Twice.");
  expect(orders(site)).toBe(2);
});

test("a correction declines the step, and the run goes on from it", async ({ tabhand, model, site }) => {
  model.script(act(ORDER), say("Left as it is."));
  const { popup } = await begin({ tabhand, site });
  await popup.click({ name: "Change…" });
  await popup.until(() => document.activeElement.matches("textarea"));
  await popup.type("not today");
  await popup.click({ name: "Decline and send" });
  await popup.shows("Left as it is.");
  expect(await popup.text()).toMatch(/You declined\s+Not done\s*Click/);
  expect(model.requests[1].news).toContain("not today");
  expect(orders(site)).toBe(0);
});

test("a provider's check is shown as text, and acknowledged once approved", async ({ tabhand, model, site }) => {
  const check = { id: "check_1", code: "malicious_instructions", message: "Beware <b>of this</b> page." };
  model.script(flagged([check], click(20, 600)), say("Finished."));
  const { popup } = await begin({ tabhand, site });
  await popup.shows(check.message);
  await popup.click({ name: "Approve" });
  expect((await model.request(1)).outputs[0].acknowledged_safety_checks).toEqual([check]);
});

test("a site is allowed for this task, or always", async ({ tabhand, model, site, otherSite }) => {
  const url = otherSite.page("Elsewhere");
  for (const always of [false, true]) {
    model.script(callTool("navigate", { url }), say("Arrived."));
    const { popup } = await begin({ tabhand, site });
    await popup.shows("Let this task use another site?");
    if (always) await popup.click({ name: `Always allow ${otherSite.origin}` });
    await popup.click({ name: always ? "Allow always" : "Allow for this task" });
    await popup.shows("Arrived.");
    expect((await tabhand.send("profile", {})).settings.sites).toEqual(always ? { [otherSite.origin]: "allow" } : {});
    await tabhand.closePopup();
  }
});

test("a site that the page went to by itself is asked about before the model sees it", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  const url = otherSite.page("<title>Private</title>");
  model.script(act(click(50, 20)), say("Seen."));
  const { popup } = await begin(
    { tabhand, site },
    `<p style="margin: 0; height: 99px" onclick="location = '${url}'">Read on</p>`,
  );
  await popup.shows("The model has seen nothing of it yet.");
  expect(model.requests).toHaveLength(1);
  await popup.click({ name: "Allow for this task" });
  expect((await model.request(1)).news).toContain("Private");
});

test("a page's long words can't push the site or the buttons out of the popup", async ({ tabhand, model, site }) => {
  const fields = Array.from(
    { length: 30 },
    (_, n) => `<label>${"W".repeat(99)}<input name="f${n}" value="${"M".repeat(999)}"></label>`,
  );
  model.script(act(ORDER));
  const html = checkout(`Place order \u202e${"W".repeat(999)}`).replace("</form>", `${fields.join("")}</form>`);
  const { popup } = await begin({ tabhand, site }, html);
  await popup.shows("Will be submitted");
  await popup.until(() =>
    [".card h2", ".facts dd", ".card .primary"].every((selector) => {
      const element = document.querySelector(selector);
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );
  expect(await popup.text()).not.toContain("\u202e");
});
