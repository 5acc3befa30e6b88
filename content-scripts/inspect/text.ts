import type { DocumentText, TextPiece } from "../../src/protocol/read.ts";
import { isConcealed } from "../capture/masked-fields.ts";
import { childrenOf } from "../controls/drawn.ts";
import { fieldLabelOf } from "../controls/field-names.ts";
import { hopInto, isFrameElement } from "../dom/frames.ts";
import { isOurs } from "../dom/overlay-state.ts";

const MOST_NODES = 200_000;
const LONGEST_LINK = 300;
const UNREAD = "script, style, template, noscript, canvas, video, audio, datalist";

/** The document's drawn text in order, up to `limit` characters. Our own marks are kept apart from the page's words. */
export function readText({ limit }: { limit: number }): DocumentText {
  const pieces: TextPiece[] = [];
  let [room, nodes] = [limit, MOST_NODES];
  const spent = (): boolean => room <= 0 || nodes <= 0;

  function write(kind: "text" | "mark", text: string): void {
    if (!text || spent()) return;
    pieces.push([kind, text.slice(0, room)]);
    room -= text.length;
  }

  function writeField(field: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement): void {
    // A label that was cut short may end in half a secret.
    write("mark", ` [${field.type} ${fieldLabelOf(field).replace(/.*…$/, "")}: `);
    if (field.matches("[type=checkbox], [type=radio]")) write("mark", field.matches(":checked") ? "on" : "off");
    else if (isConcealed(field)) write("mark", field.value && "hidden");
    else if (field instanceof HTMLSelectElement)
      write("text", [...field.selectedOptions].map(({ label }) => label).join(", "));
    else write("text", field.value);
    write("mark", "] ");
  }

  function writeContent(element: Element, style: CSSStyleDeclaration): void {
    const shown = style.visibility === "visible";
    if (element.matches("iframe, frame, object, input, textarea, select, img") && !shown) return;
    if (isFrameElement(element)) pieces.push(["frame", hopInto(element)]);
    else if (element.matches("input, textarea, select")) writeField(element as HTMLInputElement);
    else if (isConcealed(element)) write("mark", "[hidden]");
    else if (element instanceof HTMLImageElement) write("mark", element.alt && `[image: ${element.alt}]`);
    else if (!element.matches("iframe")) {
      const folded = element.matches("details:not([open])") || style.contentVisibility === "hidden";
      const keepsSpace = style.whiteSpaceCollapse !== "collapse";
      for (const node of Array.from(childrenOf(element))) {
        if (nodes-- <= 0 || spent()) return;
        if (node instanceof Element) visit(node);
        else if (node instanceof Text && shown && !folded)
          write("text", keepsSpace ? node.data : node.data.replace(/[ \t\r\n]+/g, " "));
      }
    }
  }

  function visit(element: Element): void {
    if (element.matches(UNREAD) || isOurs(element)) return;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none" || (display !== "contents" && !element.checkVisibility())) return;
    const breaks = element.localName === "br" || !/^(inline|contents|ruby|table-cell)/.test(display);
    const level = /^h([1-6])$/.exec(element.localName)?.[1];
    if (breaks) write("mark", level ? `\n${"#".repeat(Number(level))} ` : display === "list-item" ? "\n- " : "\n");
    writeContent(element, style);
    const href = element instanceof HTMLAnchorElement && style.visibility === "visible" ? element.href : "";
    if (/^(https?|mailto|tel):/.test(href) && href.length <= LONGEST_LINK) write("mark", ` <${href}>`);
    write("mark", breaks ? "\n" : display === "table-cell" ? " | " : "");
  }

  visit(document.body ?? document.documentElement);
  return { url: location.href, title: document.title, pieces, cut: spent() };
}
