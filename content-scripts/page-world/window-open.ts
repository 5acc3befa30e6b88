import { ask, tell } from "../dom/bridge.ts";
import { patch, type Shim } from "./patch.ts";

const SIZED = /\b(width|height|innerwidth|popup)\b/i;
const DETACHED = /\bno(opener|referrer)\b/i;

/**
 * The popup blocker refuses `window.open` after synthetic input, so the background opens a tab instead.
 * https://html.spec.whatwg.org/multipage/interaction.html#tracking-user-activation
 */
export const windowOpen: Shim = (signal) => {
  patch(window, "open", signal, (call, args) => {
    const [url = "", name = "", features = ""] = args.map((argument) => String(argument ?? ""));
    if (/^_(self|parent|top)$/i.test(name) || (name && isWindowNamed(name))) return call(...args);
    if (DETACHED.test(features)) {
      openTab(url);
      return null;
    }
    // Sign-in and payment windows have a size, and answer through their opener, which only a real click gives them.
    if (SIZED.test(features) && ask("popup")) return null;
    openTab(url);
    return standIn(url);
  });
  // In an inline handler `open` is the document's, which with three arguments opens a window.
  patch(Document.prototype, "open", signal, (call, args) =>
    args.length > 2 ? window.open(...(args as string[])) : call(...args),
  );
};

function isWindowNamed(name: string): boolean {
  return name === window.name || document.querySelector(`:is(iframe, frame)[name="${CSS.escape(name)}"]`) !== null;
}

function openTab(address: unknown): void {
  const url = address ? URL.parse(String(address), document.baseURI) : null;
  if (url && url.href !== "about:blank") tell("open", url.href);
}

/** Imitates the opened window as far as pages use it: to check that it wasn't blocked, and to set its address. */
function standIn(url: string): object {
  const needsReal = (): void => void ask("popup");
  const location = {
    assign: openTab,
    replace: openTab,
    get href(): string {
      return url || "about:blank";
    },
    set href(next: string) {
      openTab(next);
    },
  };
  return {
    closed: false,
    opener: window,
    document: Object.assign(document.implementation.createHTMLDocument(), { write() {}, writeln() {}, close() {} }),
    get location(): object {
      return location;
    },
    set location(next: unknown) {
      openTab(next);
    },
    focus() {},
    blur() {},
    close() {},
    addEventListener() {},
    removeEventListener() {},
    postMessage: needsReal,
    print: needsReal,
  };
}
