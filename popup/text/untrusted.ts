// Words from a page, a model or a file. They may say anything, but may not reorder, hide or crowd out our own.

const CONTROLS = /\p{Bidi_Control}|[^\P{Cc}\s]/gu;
// No writing system stacks more marks than this on one letter, and a taller stack would cover the lines above.
const STACKED_MARKS = /(\p{M}{4})\p{M}+/gu;
const BLANKS = /[\s\u200b\u2060\u2800\u3164\uffa0\u115f\u1160]+/gu;

export function withoutControls(text: string): string {
  return text.replace(CONTROLS, "").replace(STACKED_MARKS, "$1");
}

/** One line of at most `limit` characters, and an ellipsis if there was more. */
export function oneLine(text: string, limit: number): string {
  return clip(withoutControls(text).replace(BLANKS, " ").trim(), limit);
}

/** Keeps line breaks, but no run of empty lines. */
export function paragraphs(text: string): string {
  const lines = text.split("\n").map((line) => oneLine(line, Infinity));
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

export function clip(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** Undefined unless it is an http or https address. */
export function webAddress(text: string): URL | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** An address with its real host first: `https://bank.example@evil.example` is shown as `evil.example`. */
export function shownAddress(text: string): string {
  const url = webAddress(text);
  if (!url) return text;
  const rest = url.pathname + url.search + url.hash;
  return `${url.protocol === "http:" ? "http://" : ""}${url.host}${rest === "/" ? "" : rest}`;
}
