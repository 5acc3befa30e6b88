// The chords that belong to the browser and not to the page.

import browser from "webextension-polyfill";
import { joined, type Message, msg } from "../../src/base/message.ts";
import { isModifier } from "../../src/schema/keys.ts";
import type { InputContext } from "./context.ts";

export type HistoryStep = "back" | "forward" | "reload";

interface Shortcut {
  /** "Mod" is Control or Meta. */
  chords: string;
  step?: HistoryStep;
  advice?: Message;
  /** The browser handles this chord without showing it to the page. */
  reserved?: boolean;
}

const SHORTCUTS: Shortcut[] = [
  { chords: "Alt+ArrowLeft Mod+[ BrowserBack", step: "back" },
  { chords: "Alt+ArrowRight Mod+] BrowserForward", step: "forward" },
  { chords: "F5 Mod+F5 Shift+F5 Mod+r Mod+Shift+r BrowserRefresh", step: "reload" },
  {
    chords: "Mod+l Mod+k Mod+e Alt+d F6 Alt+Home",
    advice: joined(msg("addressBar"), msg("useNavigate")),
  },
  { chords: "Mod+t Mod+n Mod+Shift+n Mod+Shift+t", advice: msg("useOpenTab"), reserved: true },
  { chords: "Mod+w Mod+F4 Mod+Shift+w Mod+q Alt+F4", advice: msg("useCloseTab"), reserved: true },
  {
    chords: "Mod+Tab Mod+Shift+Tab Mod+PageUp Mod+PageDown Alt+Tab",
    advice: msg("useTabs"),
    reserved: true,
  },
  {
    chords: "Mod+1 Mod+2 Mod+3 Mod+4 Mod+5 Mod+6 Mod+7 Mod+8 Mod+9",
    advice: msg("useTabs"),
  },
  { chords: "Mod+f Mod+g F3", advice: msg("findBar") },
  { chords: "Mod++ Mod+= Mod+Shift+= Mod+- Mod+0", advice: msg("zoom") },
  {
    chords: "Mod+p Mod+s Mod+o Mod+d Mod+h Mod+j Mod+u Mod+Shift+i Mod+Shift+j F11 F12",
    advice: msg("panels"),
  },
];

export function shortcutFor(keys: string[]): Shortcut | undefined {
  const held = {
    Mod: keys.includes("Control") || keys.includes("Meta"),
    Alt: keys.includes("Alt"),
    Shift: keys.includes("Shift"),
  };
  const modifiers = Object.entries(held).flatMap(([name, down]) => (down ? name : []));
  const chord = [...modifiers, ...keys.filter((key) => !isModifier(key))].join("+");
  return SHORTCUTS.find(({ chords }) => chords.split(" ").includes(chord));
}

export async function runShortcut({ step, advice }: Shortcut, context: InputContext): Promise<void> {
  if (step) await stepHistory(step, context);
  else context.note(joined(msg("shortcut"), advice));
}

export async function stepHistory(step: HistoryStep, { page, note, signal }: InputContext): Promise<void> {
  signal.throwIfAborted();
  if (step === "reload") return browser.tabs.reload(page.tabId);
  const going = step === "back" ? browser.tabs.goBack(page.tabId) : browser.tabs.goForward(page.tabId);
  await going.catch(() => note(msg(step === "back" ? "noBack" : "noForward")));
}
