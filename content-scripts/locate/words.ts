// What a document says, line by line, and in what tone.

import { bareLabel } from "../../src/base/text.ts";
import type { Words } from "../../src/protocol/targets.ts";
import type { Line } from "../../src/schema/recording.ts";
import { fieldNamesOf } from "../controls/field-names.ts";
import { ownHintsOf } from "../controls/names.ts";
import { ANY_FIELD } from "../controls/selectors.ts";
import { isDrawn } from "../controls/visibility.ts";
import { clip, textOf } from "../controls/walk.ts";
import { everywhere } from "../dom/everywhere.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";
import { showsSignIn } from "./sign-in.ts";

const LINE_LIMIT = 200;
const MOST_LINES = 1500;
const MOST_MARKED = 100;
const LARGEST_PAGE = 8000;

const classes = (names: string): string => names.replace(/\w+/g, "[class*=$& i]");
const NOTICE = `[role=alert], [role=status], [aria-live], output, ${classes("alert, toast, snackbar, flash, notice, notification, success, confirmation")}`;
const ERROR = `${classes("error, invalid")}, [id*=error i]`;
const ERROR_WORDS = /error|invalid|danger|fail|negative/i;

export function words({ plainText }: { plainText: boolean }): Words {
  const lines = [
    ...drawn("[aria-invalid=true]").map((field): Line => ({ tone: "error", text: complaintAbout(field) })),
    ...messages().map((box): Line => ({ tone: isError(box) ? "error" : "notice", text: wordsOf(box) })),
    ...drawn("h1, h2, h3, [role=heading]").map((heading): Line => ({ tone: "heading", text: wordsOf(heading) })),
    ...(plainText ? plainLines() : []).map((text): Line => ({ tone: "text", text })),
  ];
  return {
    url: location.href,
    lines: lines.filter(({ text }) => /\p{L}{2}|\d/u.test(text)).slice(0, MOST_LINES),
    asksPassword: showsSignIn(),
  };
}

const drawn = (selector: string): Element[] => everywhere(selector).filter(isDrawn).slice(0, MOST_MARKED);
const wordsOf = (box: Element): string => textOf(box, LINE_LIMIT, "button, [role=button], select, textarea, svg");

/** The innermost boxes of their kind, and not a form that is merely marked as having errors. */
function messages(): Element[] {
  const boxes = drawn(`${NOTICE}, ${ERROR}`).filter(
    (box) =>
      !box.matches(`html, body, label, button, a, ${ANY_FIELD}`) && !box.querySelector(ANY_FIELD) && wordsOf(box),
  );
  return boxes.filter((box) => !boxes.some((inner) => inner !== box && box.contains(inner)));
}

function isError(box: Element): boolean {
  const marked = [
    box,
    ...ancestry(box)
      .slice(1, 4)
      .filter((outer) => outer.matches(NOTICE)),
  ];
  return marked.some((each) => ERROR_WORDS.test(ownHintsOf(each)));
}

function complaintAbout(field: Element): string {
  const root = field.getRootNode() as Document | ShadowRoot;
  const ids = ["aria-errormessage", "aria-describedby"].flatMap((name) => field.getAttribute(name)?.split(" ") ?? []);
  const why = ids.flatMap((id) => root.getElementById(id) ?? []).map(wordsOf);
  return clip(`${bareLabel(fieldNamesOf(field)[0] ?? "A field")}: ${why.join(" ").trim() || "not valid"}`, LINE_LIMIT);
}

function plainLines(): string[] {
  if (document.getElementsByTagName("*").length > LARGEST_PAGE) return [];
  const boxes = shared.knownRoots().flatMap((root) => (root instanceof Document ? [root.body] : [...root.children]));
  // biome-ignore lint/performance/useDomNodeTextContent: only what is drawn counts, in the lines that it is drawn in
  const texts = boxes.map((box) => (box instanceof HTMLElement && !box.matches("style, script") ? box.innerText : ""));
  return texts.flatMap((text) => text.split(/[\n\t]+/, MOST_LINES)).map((line) => clip(line, LINE_LIMIT));
}
