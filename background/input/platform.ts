import type { Modifier } from "../../src/schema/actions.ts";

const onMac = (): boolean => navigator.platform.startsWith("Mac");

const WORD_KEYS = ["ArrowLeft", "ArrowRight", "Backspace", "Delete"];

/** Models write chords for Windows and Linux. This gives the one that means the same on this platform. */
export function chordFor(keys: string[], mac: boolean = onMac()): string[] {
  const last = keys.at(-1) as string;
  if (!mac || last === "Control" || last === "Tab" || !keys.includes("Control") || keys.includes("Meta")) return keys;
  if (last === "y" && keys.length === 2) return ["Meta", "Shift", "z"];
  if (last === "Home" || last === "End")
    return chordFor([...keys.slice(0, -1), last === "Home" ? "ArrowUp" : "ArrowDown"], mac);
  return keys.map((key) => (key !== "Control" ? key : WORD_KEYS.includes(last) ? "Alt" : "Meta"));
}

/** On macOS a click with Control is a right click. */
export function clickModifiersFor(modifiers: Modifier[], mac: boolean = onMac()): Modifier[] {
  return modifiers.map((key) => (mac && key === "Control" ? "Meta" : key));
}
