// The control that a page binds to a chord, where it says so.
import { isModifier, keyNamed, splitChord } from "../../src/schema/keys.ts";
import { clip } from "../controls/walk.ts";

const MAX_CANDIDATES = 100;
const CHORD_IN_TOOLTIP = /[([]([^()[\]]{1,24})[)\]]$/;

/** Looks for any of the chords in `accesskey`, `aria-keyshortcuts`, tooltips like "Archive (E)", and `kbd` legends. */
export function boundTo(chords: string[][]): Element | undefined {
  const wanted = new Set(chords.map(signature));
  const bound = find("[accesskey], [aria-keyshortcuts], [title$=')'], [title$=']'], [aria-label$=')']", (element) =>
    declaredChordsOf(element).some((chord) => wanted.has(signature(chord))),
  );
  const legend = bound ? undefined : find("kbd", (key) => wanted.has(signature(legendOf(key))));
  return bound ?? legend?.closest("button, a, [role=menuitem]") ?? legend?.parentElement ?? undefined;
}

function find(selector: string, test: (element: Element) => boolean): Element | undefined {
  return Array.prototype.slice.call(document.querySelectorAll(selector), 0, MAX_CANDIDATES).find(test);
}

function declaredChordsOf(element: Element): string[][] {
  const attribute = (name: string): string => clip(element.getAttribute(name) ?? "", 200);
  const tooltips = ["title", "aria-label"].map((name) => CHORD_IN_TOOLTIP.exec(attribute(name))?.[1]);
  const written = [...attribute("aria-keyshortcuts").split(" "), ...tooltips].flatMap((chord) => chord || []);
  const key = attribute("accesskey");
  // Browsers and systems differ in the modifiers of an access key.
  const access = key ? ["Alt", "Alt+Shift", "Control+Alt"].map((modifiers) => `${modifiers}+${key}`) : [];
  return [...written, ...access].map(splitChord);
}

/** The chord that a `kbd` shows, with the modifiers in the `kbd`s before it. */
function legendOf(key: Element): string[] {
  const keys = splitChord(clip(key.textContent ?? "", 24));
  const before = key.previousElementSibling;
  const modifier = before?.localName === "kbd" ? keyNamed(clip(before.textContent ?? "", 24)) : undefined;
  return before && modifier && isModifier(modifier) ? [...legendOf(before), ...keys] : keys;
}

function signature(chord: string[]): string {
  const keys = chord.map((name) => keyNamed(name === "⌘" ? "Meta" : name) ?? name);
  return keys
    .map((key) => (key === "Meta" ? "Control" : key))
    .sort()
    .join("+");
}
