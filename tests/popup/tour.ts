// Every state of the interface, reached with the real product on the practice site. The accessibility test and the
// pictures both take this tour.
import { readFileSync } from "node:fs";
import { servePractice } from "../../practice/server.tsx";
import {
  act,
  callTool,
  click,
  eventsOf,
  httpError,
  type Item,
  passesKeyTest,
  say,
  stream,
  typeText,
} from "../support/index.ts";
import type { Model } from "../support/model.ts";
import type { ModelRequest } from "../support/model-request.ts";
import type { Site } from "../support/site.ts";
import type { Tab, Tabhand } from "../support/tabhand.ts";
import type { Place, View } from "../support/view.ts";
import { chooseFile, FIXTURE, savedBy } from "./files.ts";

export interface Tour {
  tabhand: Tabhand;
  model: Model;
  otherSite: Site;
  /** Called in each theme, once the state is drawn. */
  look(state: string, theme: string, view: View): Promise<void>;
}

const TASK = "Order an enamel mug for the office, at 1 Example Street";
const ANSWER = `I ordered the mug. The order number is **1001**.

| Item | Delivery | Total |
|---|---|--:|
| 1 × Enamel mug | Standard, free | €12.00 |

It goes to *1 Example Street*, and was paid with the card ending in 4242.`;

export async function stop({ look }: Tour, view: View, state: string, words: string): Promise<void> {
  await view.shows(words);
  // The guard on Approve has passed, and the screenshots in view have arrived.
  await view.until(() => {
    const unfilled = [...document.querySelectorAll(".thumbnail:not(:has(.shot, .shot-gone))")].some((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    const waiting = document.querySelector(
      ".button[aria-disabled=true], .shot:not(:has(img)), .answer:not(:has(.markdown))",
    );
    return (
      !waiting &&
      !unfilled &&
      [...document.querySelectorAll<HTMLImageElement>(".shot img")].every(({ complete }) => complete)
    );
  });
  for (const theme of ["dark", "light"]) {
    await view.evaluate((theme) => document.documentElement.style.setProperty("color-scheme", theme), theme);
    await look(state, theme, view);
  }
}

/** A scripted turn: clicks on these places, where the request's screenshot shows them, and other actions as they are. */
export function turnOn({ tabhand }: Tour, tab: Tab, ...steps: (Place | Item)[]) {
  return async (request: ModelRequest): Promise<Item> => {
    const { width } = await tabhand.pixels(request.screenshot);
    const scale = width / (await tab.evaluate(() => innerWidth));
    const actions = steps.map(async (step) => {
      if (typeof step === "object" && "type" in step) return step;
      const { x, y } = await tab.pointOf(step as Place);
      return click(Math.round(x * scale), Math.round(y * scale));
    });
    return act(...(await Promise.all(actions)));
  };
}

export async function withShop(tabhand: Tabhand, visit: (tab: Tab) => Promise<void>): Promise<void> {
  const shop = await servePractice();
  try {
    await visit(await tabhand.open(`${shop.url}shop`));
  } finally {
    shop.close();
  }
}

/** From the first run to the answer, in the toolbar popup. */
export function purchase(tour: Tour): Promise<void> {
  const { tabhand, model } = tour;
  return withShop(tabhand, async (tab) => {
    await tabhand.send("setKey", { provider: "openai", key: "" });
    const popup = await tabhand.openPopup();
    await stop(tour, popup, "welcome", "Hand this tab a task");
    model.script(httpError(401, { code: "invalid_api_key" }));
    await popup.click("[name=key]");
    await popup.type("sk-tour");
    await popup.press("Enter");
    await stop(tour, popup, "key-refused", "The connection test failed");
    await popup.click({ name: "Test again" });
    await stop(tour, popup, "key-testing", "Testing the connection to");
    model.script(...passesKeyTest());
    await stop(tour, popup, "task", "The connection works");

    const thinking = eventsOf([say("The form is filled in. Next I will check the total.", "commentary")]).slice(0, -2);
    const press = (...steps: (Place | Item)[]) => turnOn(tour, tab, ...steps);
    model.script(
      press("#mug button"),
      press("a[href='/shop/cart']"),
      press({ name: "Go to checkout" }),
      press("[name=name]", typeText("Front desk"), "[name=address]", typeText("1 Example Street")),
      stream(thinking, false),
    );
    const run = await tabhand.startRun(tab, {}, TASK);
    await stop(tour, popup, "working", "check the total");
    await tabhand.send("pause", { runId: run.id });
    await stop(tour, popup, "paused", "The page is yours");

    model.script(press({ name: "Place order" }), say(ANSWER));
    await run.answer(true);
    await stop(tour, popup, "approval", "Will be submitted");
    await popup.click(".close-up");
    await stop(tour, popup, "screenshot", "Screenshot");
    await popup.click({ name: "Close" });
    await popup.click({ name: "Change…" });
    await stop(tour, popup, "correction", "Decline and send");
    await run.answer(true);
    await stop(tour, popup, "answer", "The order number is");
    await popup.click({ name: "What was sent" });
    await stop(tour, popup, "sent", "POST");
    await tabhand.closePopup();
  });
}

/** The other things that a run waits for, and the other ways that it ends. */
export function interruptions(tour: Tour): Promise<void> {
  const { tabhand, model, otherSite } = tour;
  return withShop(tabhand, async (tab) => {
    const popup = await tabhand.openPopup();
    const warning = { id: "check", code: "malicious_instructions", message: "The page may be instructing the model." };
    const search = turnOn(tour, tab, "[type=search]", typeText("lamp"), { name: "Search" });
    model.script(async (request) => ({ ...(await search(request)), pending_safety_checks: [warning] }));
    const limits = { dollars: null, steps: 3, minutes: null };
    const run = await tabhand.startRun(tab, { limits }, "Find the cheapest reading lamp, here or elsewhere");
    await stop(tour, popup, "check", warning.message);

    model.script(callTool("navigate", { url: otherSite.page("Lamps", "/lamps") }));
    await run.answer(true);
    await stop(tour, popup, "site", "Always allow");
    model.script(callTool("ask_user", { question: "Should the lamp be for a desk, or for a bedside?" }));
    await run.answer(false, { text: "Stay in this shop." });
    await stop(tour, popup, "question", "The model needs your help");
    await run.answer(true, { text: "For a desk." });
    await stop(tour, popup, "limit", "The step cap is reached");

    model.script(
      httpError(429, { code: "rate_limit_exceeded", message: "Rate limit reached." }, { "retry-after": "50" }),
    );
    await run.answer(true);
    await stop(tour, popup, "retrying", "Trying again in");
    await tabhand.send("stop", { runId: run.id });
    await stop(tour, popup, "stopped", "The task was stopped");

    const addSignIn = `<button id="sign-in" onclick="window.open('/', 'sign-in', 'width=400')">Sign in</button>`;
    await tab.evaluate((html) => document.querySelector("h1")?.insertAdjacentHTML("afterend", html), addSignIn);
    model.script(turnOn(tour, tab, "#sign-in"));
    const signIn = await tabhand.startRun(tab, { approveAll: true }, "Sign in and list my last three orders");
    await stop(tour, popup, "gesture", "The page needs a real click");
    await tabhand.send("stop", { runId: signIn.id });

    model.script(httpError(401, { code: "invalid_api_key" }));
    await tabhand.startRun(tab, {}, "Summarise this page in five points");
    await stop(tour, popup, "failed", "The task failed");
    await tabhand.closePopup();
  });
}

/** The full tab, with whatever runs there are. */
export async function fullTab(tour: Tour): Promise<void> {
  const { tabhand } = tour;
  const rules = { "shop.example": "allow", "wiki.example": "allow", "bank.example": "block" } as const;
  for (const [site, rule] of Object.entries(rules)) await tabhand.send("setSiteRule", { site, rule });
  await tabhand.send("setSecret", { site: "shop.example", name: "PASSWORD", value: "of the tour" });
  const page = await tabhand.open("popup/tab.html");
  async function visit(link: string, state: string, words: string): Promise<void> {
    await page.click({ name: link });
    await stop(tour, page, state, words);
  }
  await visit("New task", "new", "Starts in a window of its own");
  await visit("Past runs", "history", "Kept in this browser");
  await visit("Model", "model", "Standing instructions");
  await visit("Search and files", "hosted", "Web search");
  await visit("Approvals and sites", "approvals", "bank.example");
  await visit("MCP servers", "servers", "Add a server");
  await visit("Your agents", "agents", "Allowed programs");
  await visit("Secrets", "secrets", "Stored secrets");
  await visit("Spending", "spending", "Caps for each task");
  await page.click({ name: "Export and import" });
  await chooseFile(page, "Not an export.");
  await stop(tour, page, "refusal", "Nothing was changed");
  // The tour of routines expects an empty list, and the filmstrip needs a run with screenshots.
  const file = JSON.parse(readFileSync(FIXTURE, "utf8"));
  await chooseFile(page, JSON.stringify({ ...file, runs: file.runs.slice(1), routines: [] }));
  await stop(tour, page, "import", "Runs to add");
  await visit("Import", "imported", "Imported.");
  await page.click({ name: "Past runs" });
  await page.click(".runs li:has(.completed) a");
  await stop(tour, page, "run", "Answer");
  await page.click({ name: "Filmstrip" });
  await page.click(".strip label:nth-child(4), .strip label:last-child");
  await stop(tour, page, "filmstrip", "Screenshot");
  const report = await tabhand.open(tour.otherSite.route("/report", await savedBy(page, "Report")));
  await stop(tour, report, "report", "Working time");
  await tabhand.evaluate(
    `chrome.tabs.remove(${report.id}).then(() => chrome.tabs.update(${page.id}, { active: true }))`,
  );
  await visit("Run again", "again", "What should Tabhand do?");
  await page.click({ name: "Past runs" });
  await page.click(`.runs a[href$="${file.runs[2].id}"]`);
  await stop(tour, page, "imported-run", "This run was imported");
  await page.click({ name: "Past runs" });
  await page.click("[type=search]");
  await page.type("zzz");
  await stop(tour, page, "no-match", "No run matches");
  await page.click({ name: "Clear the search" });
  await page.click(".runs .icon-button");
  await stop(tour, page, "deleting", "Delete for good");
  for (const { id } of await tabhand.send("runs", {})) await tabhand.send("remove", { runId: id });
  await stop(tour, page, "no-runs", "No runs yet");
}
