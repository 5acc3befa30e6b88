import type { Modifier } from "./actions.ts";

/** Each `KeyboardEvent.key` value with a name, and the other names that models use for it. */
const NAMED_KEYS: Record<string, string> = {
  Shift: "",
  Control: "ctrl ctl",
  Alt: "option opt",
  Meta: "cmd command win windows super",
  Enter: "return kpenter numpadenter",
  Escape: "esc",
  Tab: "",
  " ": "space spacebar",
  Backspace: "",
  Delete: "del",
  Insert: "ins",
  Home: "",
  End: "",
  PageUp: "pgup prior",
  PageDown: "pgdn pgdown next",
  ArrowUp: "up uparrow",
  ArrowDown: "down downarrow",
  ArrowLeft: "left leftarrow",
  ArrowRight: "right rightarrow",
  CapsLock: "",
  NumLock: "",
  ScrollLock: "",
  Pause: "",
  PrintScreen: "prtscr prtsc print",
  ContextMenu: "menu apps",
  BrowserBack: "",
  BrowserForward: "",
  BrowserRefresh: "",
  "+": "plus add",
  "-": "minus hyphen dash subtract",
  "=": "equal equals",
  ",": "comma",
  ".": "period dot",
  "/": "slash",
  "\\": "backslash",
  ";": "semicolon",
  "'": "quote apostrophe",
  "`": "backquote grave",
  "[": "bracketleft",
  "]": "bracketright",
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, ""])),
};

const KEY_BY_NAME = new Map(
  Object.entries(NAMED_KEYS).flatMap(([key, others]) =>
    [key.toLowerCase(), ...others.split(" ").filter(Boolean)].map((name) => [name, key] as const),
  ),
);

export function isModifier(key: string): key is Modifier {
  return key === "Shift" || key === "Control" || key === "Alt" || key === "Meta";
}

/** The `KeyboardEvent.key` value that a model's name stands for, if any. "A" is the key, without Shift. */
export function keyNamed(name: string): string | undefined {
  if (name === "\n" || name === "\r") return "Enter";
  if (name === "\t") return "Tab";
  if ([...name].length === 1) return /\p{Cc}/u.test(name) ? undefined : name.toLowerCase();
  const bare = name.toLowerCase().replace(/[\s_-]/g, "");
  const physical = /^(?:key([a-z])|(?:digit|numpad)(\d))$/.exec(bare);
  if (physical) return physical[1] ?? physical[2];
  return (
    KEY_BY_NAME.get(bare) ?? KEY_BY_NAME.get(bare.replace(/^(shift|control|ctrl|alt|meta)(left|right|l|r)$/, "$1"))
  );
}

/** Splits chords that come as one name, such as "ctrl+a" and "ctrl++". */
export function splitChord(name: string): string[] {
  return name.length > 1 ? name.split(/\+(?!$)/).map((part) => part.trim()) : [name];
}
