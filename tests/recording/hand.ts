// Finds Tabhand's own bar in a page, and waits as a person's hand would.
import { describeRoutineStep } from "../../src/routines/describe.ts";
import type { Routine } from "../../src/schema/routine.ts";
import type { Tab, Tabhand } from "../support/tabhand.ts";
import { until } from "../support/until.ts";

declare const chrome: typeof import("webextension-polyfill");

interface Bar {
  text: string;
  buttons: Record<string, { x: number; y: number }>;
}

export function barIn(tabhand: Tabhand, { id }: { id: number }): Promise<Bar | undefined> {
  return tabhand.evaluate(async (tabId) => {
    const func = () => {
      const roots = [...(globalThis.tabhandOverlay?.bars ?? [])]
        .filter((host) => host.isConnected)
        .map((host) => host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host));
      const bar = roots.map((root) => root.querySelector(".bar")).find(Boolean);
      const buttons = [...(bar?.querySelectorAll("button") ?? [])].map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return [button.textContent, { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }];
      });
      return bar ? { text: bar.textContent, buttons: Object.fromEntries(buttons) } : null;
    };
    const [top] = await chrome.scripting.executeScript({ target: { tabId }, func }).catch(() => []);
    return top?.result ?? undefined;
  }, id);
}

export function barShows(tabhand: Tabhand, tab: { id: number }, words: string): Promise<Bar> {
  let bar: Bar | undefined;
  const ask = async () => {
    bar = await barIn(tabhand, tab);
    return bar?.text.includes(words) && bar;
  };
  return until(ask, () => `"${words}" in the bar: ${bar?.text}`);
}

export async function pressInBar(tabhand: Tabhand, tab: Tab, label: string): Promise<void> {
  await tab.click((await barShows(tabhand, tab, label)).buttons[label]);
}

/** Waits until each of the tab's documents has the script that sets this global. */
export async function entered(tabhand: Tabhand, { id }: { id: number }, global = "tabhandRecorder"): Promise<void> {
  const ask = () =>
    tabhand.evaluate(
      async (tabId, global) => {
        const func = (name) => !!globalThis[name] && !globalThis[name].signal?.aborted;
        const frames = await chrome.scripting.executeScript({
          target: { tabId, allFrames: true },
          func,
          args: [global],
        });
        return frames.every(({ result }) => result);
      },
      id,
      global,
    );
  await until(() => ask().catch(() => false), `${global} in every frame`);
}

export const linesOf = ({ steps }: Routine): string[] =>
  steps.map((step) => describeRoutineStep(step) + (step.optional ? "?" : ""));
