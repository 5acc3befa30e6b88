// Shows a task once with a scripted model, and replays what was learned.
import { expect } from "vitest";
import type { Point } from "../../src/schema/actions.ts";
import type { RunConfig } from "../../src/schema/log.ts";
import type { Routine, Values } from "../../src/schema/routine.ts";
import { act, click, say } from "../support/index.ts";
import type { Model, Reply } from "../support/model.ts";
import type { ModelRequest } from "../support/model-request.ts";
import type { Item } from "../support/replies.ts";
import type { Run } from "../support/run.ts";
import type { Handler, Site } from "../support/site.ts";
import type { Tab, Tabhand } from "../support/tabhand.ts";

/** A string is a click on that selector, where ">>" enters a frame or a shadow root. A list is one turn. */
export type Interaction = string | Item;

export function turnsOf(
  tab: Tab,
  turns: (Interaction | Interaction[])[],
  scaleOf?: (request: ModelRequest) => Promise<number>,
): Reply[] {
  return turns.map((turn) => async (request) => {
    const actions: Item[] = [];
    const scale = (await scaleOf?.(request)) ?? 1;
    for (const step of [turn].flat() as Interaction[]) {
      const at = typeof step === "string" && (await tab.until(middleOf, step));
      actions.push(at ? click(Math.round(at.x * scale), Math.round(at.y * scale)) : (step as Item));
    }
    return actions[0]?.type === "function_call" ? actions : act(...actions);
  });
}

export async function show(
  { tabhand, model }: { tabhand: Tabhand; model: Model },
  url: string,
  turns: (Interaction | Interaction[])[],
  task?: string,
): Promise<{ routine: Routine; tab: Tab }> {
  const tab = await tabhand.open(url);
  // On a dense display a screenshot is wider than the page.
  const scaleOf = async ({ screenshot }: ModelRequest): Promise<number> => {
    const [width, ratio] = await tab.evaluate(() => [innerWidth, devicePixelRatio]);
    return ratio === 1 ? 1 : (await tabhand.pixels(screenshot)).width / (width as number);
  };
  model.script(...turnsOf(tab, turns, scaleOf), say("Done."));
  const run = await tabhand.startRun(tab, { approveAll: true }, task);
  expect((await run.until(({ ending }) => ending, 40_000)).status).toBe("completed");
  await tabhand.send("setKey", { provider: "openai", key: "" });
  return { routine: await tabhand.send("learnRoutine", { runId: run.id }), tab };
}

export async function replay(
  tabhand: Tabhand,
  { routine, tab }: { routine: Routine; tab: { id: number } },
  values: Values = {},
  { url, ...options }: Partial<RunConfig> & { url?: string } = { approveAll: true },
): Promise<Run> {
  return tabhand.run(await tabhand.send("replay", { routine, values, tabId: tab.id, url, options }));
}

/** Keeps each form that is posted to the path. `answer` gives the page that follows. */
export function collect(site: Site, path: string, answer: (form: Values) => string): Values[] {
  const forms: Values[] = [];
  const handler: Handler = ({ body }, response) => {
    forms.push(Object.fromEntries(new URLSearchParams(body)));
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(answer(forms.at(-1) as Values));
  };
  site.route(path, handler);
  return forms;
}

export function routineOf(start: string, steps: Routine["steps"], parameters: Routine["parameters"] = []): Routine {
  return { format: "tabhand-routine", version: 1, id: "test", name: "Test", start, parameters, steps };
}

/** Runs in the page. */
function middleOf(path: string): Point | undefined {
  let root: ParentNode | null | undefined = document;
  let [left, top] = [0, 0];
  let box: DOMRect | undefined;
  for (const selector of path.split(">>")) {
    const element: Element | null | undefined = root?.querySelector(selector);
    if (!element?.checkVisibility()) return undefined;
    element.scrollIntoView({ block: "nearest" });
    const own = element.getBoundingClientRect();
    box = new DOMRect(own.x + left, own.y + top, own.width, own.height);
    if (element.localName === "iframe") [left, top] = [box.x + element.clientLeft, box.y + element.clientTop];
    root = element.shadowRoot ?? (element as HTMLIFrameElement).contentDocument;
  }
  return box && { x: Math.round(box.x + Math.min(box.width / 2, 20)), y: Math.round(box.y + box.height / 2) };
}
