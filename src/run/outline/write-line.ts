// One line of an outline as text. Every word of the page stands between quotation marks, so none can pose as ours.

import { type ElementRef, elementRef } from "../../base/element-ref.ts";
import type { Redactor } from "../../gate/secrets/redactor.ts";
import type { PlacedLine } from "../../ports/computer.ts";
import type { OutlineControl, OutlinePart } from "../../protocol/outline.ts";

const LONGEST_WORDS = 300;
const LONGEST_OPTION = 50;
/** No line may take up a whole outline. */
const MOST_PARTS = 60;
const MOST_PARTS_OF_FORM_LINE = 6;

export const BREAK = "\n";

export type Piece = string | { element: ElementRef };

/** A line without its secrets, whose references have yet to be numbered. */
export interface WrittenLine extends Pick<PlacedLine, "zone" | "inView" | "nth"> {
  pieces: Piece[];
  /** It has a field or a button, and few enough other parts not to be a record in a list. */
  isOfForm: boolean;
  isHeading: boolean;
  isCovered: boolean;
}

export function writeLines(lines: PlacedLine[], redactor: Redactor): WrittenLine[] {
  // A secret may be split over links and lines, so the page's words are redacted as one text.
  const wordsOf = (part: OutlinePart): string | null =>
    "text" in part ? part.text : "control" in part ? part.control.name : null;
  const words = redactor.pieces(lines.flatMap(({ parts }) => parts.map(wordsOf))).values();
  const quote = (text: string, limit = LONGEST_WORDS): string => quoted(redactor.excerpt(text), limit);

  function writeControl(control: OutlineControl, name: string, document: string): Piece[] {
    const { role, handle, value, options, moreOptions, states } = control;
    return [
      role,
      ...(name ? [quote(name)] : []),
      { element: elementRef(document, handle) },
      ...(value ? [`= ${quote(value)}`] : []),
      ...(options ? [`of ${options.map((option) => quote(option, LONGEST_OPTION)).join(",")}`] : []),
      ...(moreOptions ? [`and ${moreOptions} more`] : []),
      ...states,
    ];
  }

  return lines.flatMap(({ parts, document, zone, inView, nth }) => {
    const written = parts.map((part): Piece[] => {
      const text = words.next().value ?? "";
      if ("control" in part) return writeControl(part.control, text, document);
      return "mark" in part ? [part.mark] : text.trim() ? [quote(text)] : [];
    });
    return Array.from({ length: Math.ceil(parts.length / MOST_PARTS) }, (_, index): WrittenLine => {
      const range = [index * MOST_PARTS, (index + 1) * MOST_PARTS] as const;
      const own = parts.slice(...range);
      const controls = own.flatMap((part) => ("control" in part ? part.control : []));
      return {
        zone,
        inView,
        nth,
        pieces: withBreaks(written.slice(...range)),
        isOfForm:
          own.length <= MOST_PARTS_OF_FORM_LINE &&
          controls.some(({ role, value }) => value !== undefined || /^(button|checkbox|radio)$/.test(role)),
        isHeading: own.some((part) => "mark" in part && /^#|^(alert|status):/.test(part.mark)),
        isCovered: controls.length > 0 && controls.every(({ states }) => states.includes("covered")),
      };
    });
  });
}

/** Each control has a line of its own. One that continues a row or a paragraph is indented. */
function withBreaks(parts: Piece[][]): Piece[] {
  const isControl = (pieces: Piece[]): boolean => pieces.some((piece) => typeof piece !== "string");
  const first = parts.findIndex(isControl);
  return parts.flatMap((pieces, index) => (index > first && isControl(pieces) ? [BREAK, ...pieces] : pieces));
}

/** What looks like a reference in the page's words gets round brackets, so that only ours have square ones. */
export function quoted(text: string, limit = LONGEST_OPTION): string {
  const tidy = text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/\[(e\d+)\]/gi, "($1)");
  return JSON.stringify(tidy.length > limit ? `${tidy.slice(0, limit).toWellFormed()}…` : tidy);
}
