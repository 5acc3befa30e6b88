import { type Script, sourceOf } from "../../cli/launcher/extension-page.ts";
import type { Point } from "../../src/schema/actions.ts";
import { waysToSay } from "./language.ts";
import type { Device, DeviceEvent } from "./remote.ts";
import { type Truthy, until } from "./until.ts";

/** A point, a CSS selector, or the control whose text or `aria-label` is exactly `name`. */
export type Place = Point | string | { name: string };

/** A document: a tab's, a frame's or the popup's. Reading it gives it no user activation; its input is real. */
export class View {
  readonly #evaluate: (source: string) => Promise<unknown>;
  readonly #device: Device;

  constructor(evaluate: (source: string) => Promise<unknown>, device: Device) {
    this.#evaluate = evaluate;
    this.#device = device;
  }

  evaluate<Result, Args extends unknown[] = []>(script: Script<Args, Result>, ...args: Args): Promise<Awaited<Result>> {
    return this.#evaluate(sourceOf(script, args)) as Promise<Awaited<Result>>;
  }

  /** Waits for a truthy result. An error, as while the page navigates, counts as "not yet". */
  until<Result, Args extends unknown[] = []>(script: Script<Args, Result>, ...args: Args): Promise<Truthy<Result>> {
    let failure = "";
    const ask = () => this.evaluate(script, ...args).catch((error) => void (failure = `\nLast error: ${error}`));
    return until(ask, () => sourceOf(script, args) + failure) as Promise<Truthy<Result>>;
  }

  text(): Promise<string> {
    return this.evaluate(() => document.body.innerText);
  }

  async shows(words: string): Promise<void> {
    let seen = "";
    const ask = async () => {
      seen = await this.text().catch(String);
      return waysToSay(words).some((way) => seen.includes(way));
    };
    await until(ask, () => `"${words}" in:\n${seen}`);
  }

  /** The middle of an element, in CSS pixels, once it is there and enabled. It is scrolled into view if need be. */
  async pointOf(place: Place): Promise<Point> {
    if (typeof place === "string") return this.until(middleOf, place);
    return "x" in place ? place : this.until(middleOf, waysToSay(place.name));
  }

  async play(events: DeviceEvent[]): Promise<void> {
    await this.#device(events);
  }

  async click(place: Place): Promise<void> {
    await this.drag(place);
  }

  async hover(place: Place): Promise<void> {
    await this.#device([{ type: "move", at: await this.pointOf(place) }]);
  }

  async drag(from: Place, ...through: Place[]): Promise<void> {
    const start = await this.#stillPointOf(from);
    const path = await Promise.all(through.map((place) => this.pointOf(place)));
    await this.#device([
      { type: "move", at: start },
      { type: "down", at: start },
      ...path.map((at): DeviceEvent => ({ type: "move", at })),
      { type: "up", at: path.at(-1) ?? start },
    ]);
  }

  /** A popup is still being sized when its first controls show, and a hand would wait for that too. */
  async #stillPointOf(place: Place): Promise<Point> {
    if (typeof place === "object" && "x" in place) return place;
    let last = "";
    return until(async () => {
      const point = await this.pointOf(place);
      const before = last;
      last = JSON.stringify([point, await this.evaluate("[window.innerWidth, window.innerHeight, window.screenX]")]);
      return last === before && point;
    }, "the control to come to rest");
  }

  async scroll(place: Place, by: Point): Promise<void> {
    await this.#device([{ type: "wheel", at: await this.pointOf(place), by }]);
  }

  async type(text: string): Promise<void> {
    await this.#device([...text].flatMap((key) => chord([key])));
  }

  /** One chord, as in `press("Control", "a")`. */
  async press(...keys: string[]): Promise<void> {
    await this.#device(chord(keys));
  }
}

function chord(keys: string[]): DeviceEvent[] {
  return [
    ...keys.map((key): DeviceEvent => ({ type: "keyDown", key })),
    ...keys.toReversed().map((key): DeviceEvent => ({ type: "keyUp", key })),
  ];
}

/** Runs in the page, with a selector or a control's possible names. */
function middleOf(place: string | string[]): Point | undefined {
  const selector = typeof place === "string" ? place : "a, button, input, label, select, summary, textarea, [role]";
  const element = [...document.querySelectorAll(selector)].find(
    (each) =>
      (typeof place === "string" || place.some((name) => [each.textContent?.trim(), each.ariaLabel].includes(name))) &&
      each.checkVisibility() &&
      !each.matches(":disabled, [aria-disabled=true]"),
  );
  if (!element) return undefined;
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}
