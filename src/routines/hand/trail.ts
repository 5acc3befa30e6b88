// Turns the user's moves between tabs and addresses into the steps that take a replay the same way.

import { parseWebAddress } from "../../gate/sites.ts";
import type { HandEvent } from "../../schema/hand.ts";

const LONGEST_HISTORY = 50;

export interface TrailTab {
  id: number;
  /** The number that the tab will have in a replay. It has none until the user does something there. */
  number?: number;
  url: string;
  /** The address that the user gave for a tab without a number, which may have led to another, such as a sign-in. */
  asked?: string;
  /** The addresses that Back and Forward lead to, nearest last. */
  behind: string[];
  ahead: string[];
}

/** Plain data, so that it can outlast the background. */
export interface TrailState {
  tabs: TrailTab[];
  /** The id of the tab that a replay would be in. */
  current?: number;
  lastNumber: number;
  /** The user has yet to do anything, so the tab of their first input is where the routine starts. */
  untouched?: boolean;
}

/** "address": through the address bar or a bookmark. "history": with Back or Forward. "page": by the page's doing. */
export type Arrival = { by: "address"; asked: string } | { by: "history" | "page" };

export function trailOf(tabs: { id: number; number: number; url: string }[], current: number): TrailState {
  return {
    tabs: tabs.map((tab) => ({ ...tab, behind: [], ahead: [] })),
    current: tabs.find(({ number }) => number === current)?.id,
    lastNumber: Math.max(...tabs.map(({ number }) => number)),
  };
}

export class Trail {
  constructor(
    readonly state: TrailState,
    private readonly emit: (event: HandEvent) => void,
  ) {}

  tab(id?: number): TrailTab | undefined {
    return this.state.tabs.find((tab) => tab.id === id);
  }

  /** The user has brought a tab to the front. A glance at it makes no step. */
  join(id: number, url: string): void {
    if (!this.tab(id)) this.state.tabs.push({ id, url, behind: [], ahead: [] });
  }

  /** A page has opened the tab. It will in a replay too, which then goes on in the new tab. */
  opened(id: number, url: string): void {
    this.join(id, url);
    const tab = this.tab(id) as TrailTab;
    if (tab.number) return;
    Object.assign(tab, { number: ++this.state.lastNumber, url });
    this.#select(tab);
  }

  /** The user is about to do something in the tab. */
  enter(id: number): void {
    const tab = this.tab(id);
    const { untouched, current } = this.state;
    if (!tab) return;
    this.state.untouched = undefined;
    if (id === current) return;
    const url = tab.asked ?? tab.url;
    if (tab.number) this.#use("switch_tab", { tab: tab.number });
    else if (untouched) {
      for (const other of this.state.tabs) other.number = undefined;
      tab.number = 1;
      this.#use("navigate", { url });
    } else {
      tab.number = ++this.state.lastNumber;
      this.#use("open_tab", { url });
    }
    this.#select(tab);
  }

  arrived(id: number, url: string, arrival: Arrival): void {
    const tab = this.tab(id);
    if (!tab || (url === tab.url && arrival.by !== "address")) return;
    const isForward = arrival.by === "history" && tab.ahead.at(-1) === url && tab.behind.at(-1) !== url;
    if (!tab.number) tab.asked = arrival.by === "address" ? arrival.asked : undefined;
    else if (arrival.by === "address") this.#goTo(id, arrival.asked);
    // A replay has none of the history from before the recording.
    else if (arrival.by === "history" && !isForward && !tab.behind.length) this.#goTo(id, url);
    else if (arrival.by === "history") {
      this.enter(id);
      this.#use(isForward ? "go_forward" : "go_back", {});
    }
    if (tab.number && url !== tab.url) remember(tab, arrival.by === "history" ? (isForward ? 1 : -1) : 0);
    tab.url = url;
    if (id === this.state.current) this.emit({ kind: "address", url });
  }

  /** Whether the page closed its tab or the user did is unknown, so the next input says in which tab it is. */
  closed(id: number): void {
    this.state.tabs = this.state.tabs.filter((tab) => tab.id !== id);
    if (id !== this.state.current) return;
    this.state.current = undefined;
    const left = this.state.tabs.findLast(({ number }) => number);
    if (left) this.emit({ kind: "address", url: left.url });
  }

  #goTo(id: number, url: string): void {
    if (!parseWebAddress(url)) return;
    const { untouched } = this.state;
    this.enter(id);
    this.state.untouched = untouched;
    this.#use("navigate", { url });
  }

  #select(tab: TrailTab): void {
    this.state.current = tab.id;
    tab.asked = undefined;
    this.emit({ kind: "address", url: tab.url });
  }

  #use(name: string, args: object): void {
    this.emit({ kind: "tool", name, args });
  }
}

/** Moves the tab's address into its history, as it goes back (-1), forward (1) or on to a new page (0). */
function remember(tab: TrailTab, way: -1 | 0 | 1): void {
  const [from, to] = way < 0 ? [tab.behind, tab.ahead] : [tab.ahead, tab.behind];
  if (way) from.pop();
  else from.length = 0;
  if (to.push(tab.url) > LONGEST_HISTORY) to.shift();
}
