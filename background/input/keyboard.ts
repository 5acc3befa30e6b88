import type { Direction, TabExit } from "../../src/protocol/input.ts";
import { innermost, type Placed, type Route } from "../page/page.ts";
import type { RunClipboard } from "./clipboard.ts";
import type { InputContext } from "./context.ts";
import { chordFor } from "./platform.ts";
import { chainScroll } from "./scrolling.ts";
import { clearToType, unlessGone } from "./send.ts";
import { runShortcut, shortcutFor } from "./shortcuts.ts";

/** This limit ends a Tab through a page that has nothing but empty frames. */
const MAX_TAB_HOPS = 50;

export async function pressChord(
  asked: string[],
  clipboard: RunClipboard,
  context: InputContext,
  hold?: true,
): Promise<void> {
  const shortcut = shortcutFor(asked);
  if (shortcut?.reserved) return runShortcut(shortcut, context);
  const route = await clearToType(context);
  const keys = chordFor(asked);
  // A document gets to see the clipboard only when it may be pasted there.
  const pastes = keys.length > 1 && (keys.includes("v") || keys.includes("Insert"));
  let { frame } = innermost(route);
  if (pastes) clipboard.keep(await unlessGone(frame.call("takeCopied")), context);
  let released = false;
  try {
    const clip = pastes ? clipboard.content : undefined;
    const outcome = await unlessGone(frame.call("keysDown", { keys, clip, andUp: !hold && !shortcut }));
    released = !!outcome?.released;
    clipboard.keep(outcome, context);
    if (outcome?.scroll) await unlessGone(chainScroll(route, outcome));
    if (outcome?.tabExit) {
      const direction = keys.includes("Shift") ? "backward" : "forward";
      frame = (await unlessGone(followTab(route, outcome.tabExit, direction, context)))?.frame ?? frame;
    }
    if (outcome?.unhandled && shortcut) await runShortcut(shortcut, context);
  } finally {
    if (!released)
      clipboard.keep(await unlessGone(frame.call("keysUp", { keys, hold: hold && asked.at(-1) })), context);
  }
}

/** Only the document in which the key went down knows it as held. */
export async function releaseKey(key: string, { page }: InputContext): Promise<void> {
  await Promise.all(page.entered().map((frame) => unlessGone(frame.call("releaseKey", { key }))));
}

/** Carries a Tab across frames, to the one where it stops. Past the page's last stop it starts over. */
async function followTab(start: Route, first: TabExit, direction: Direction, { page }: InputContext): Promise<Placed> {
  const route: Route = [...start];
  let exit: TabExit | undefined = first;
  let wrapped = false;
  for (let hops = 0; exit && hops < MAX_TAB_HOPS; hops++) {
    const leavesChild: boolean = exit === "parent" && route.length > 1;
    if (exit !== "parent") route.push(await page.enter(innermost(route), exit));
    else if (leavesChild) route.pop();
    else if (wrapped) break;
    else wrapped = true;
    exit = (await innermost(route).frame.call("tab", { direction, from: leavesChild ? "focus" : "edge" })).tabExit;
  }
  return innermost(route);
}
