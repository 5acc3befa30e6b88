// A list's item as a row. A field is keyed by its path from the item, so a missing one shifts no column.
import type { Column } from "../../src/schema/table.ts";
import { childrenOf } from "../controls/drawn.ts";
import { showsContent } from "../controls/visibility.ts";
import { shared } from "../shared/modules.ts";
import { cellText, FIELD, UNREAD } from "./cell-text.ts";
import { childElements, outermost } from "./elements.ts";

const MOST_FIELDS = 60;
const HEADING = "h1, h2, h3, h4, h5, h6, [role=heading]";
// Classes that say how a thing looks, or that a tool made up.
const NOT_A_NAME =
  /\d|^(css|sc|jsx|text|font|bg|col|row|flex|grid|inline|block|items|justify|btn|[mpwh][trblxy]?)(-|$)/;

/** The element's tag and its first class that is not about position or state. */
export function signatureOf(element: Element): string {
  const name = [...element.classList].find(
    (each) => !/^(odd|even|first|last|active|selected|current|is-.*)$/.test(each),
  );
  return name ? `${element.localName}.${name.replace(/[-_]\d+$/, "")}` : element.localName;
}

export function fieldsOf(item: Element): [Column, string][] {
  const fields: [Column, string][] = [];
  const uses = new Map<string, number>();

  function add(path: string, name: string, text: string): void {
    uses.set(path, (uses.get(path) ?? 0) + 1);
    const last = fields.at(-1);
    if (last && fields.length >= MOST_FIELDS) last[1] = `${last[1]}\n${text}`.trim();
    else fields.push([{ key: `${path}#${uses.get(path)}`, name }, text]);
  }

  function addLink(link: Element, path: string): void {
    const address = link instanceof HTMLAnchorElement && !link.getAttribute("href")?.startsWith("#") ? link.href : "";
    const repeated = fields.some(([, text]) => text === address);
    if (/^(https?|mailto|tel):/.test(address) && !repeated) add(`${path}@href`, "Link", address);
  }

  function visit(element: Element, path: string): void {
    const children = childElements(element).filter((child) => !child.matches(UNREAD) && showsContent(child));
    const hasWords = Array.from(childrenOf(element)).some((node) => node instanceof Text && node.data.trim());
    if (hasWords || !children.length || element.matches(`${HEADING}, ${FIELD}`) || shared.isConcealed(element)) {
      // An empty field is counted too, so that later fields with the same path keep their columns.
      if (!element.matches("dt, br, hr")) add(path, nameOf(element, item), cellText(element));
      for (const link of outermost(element, "a[href]")) addLink(link, path);
    } else for (const child of children) visit(child, `${path}>${termOf(child) || signatureOf(child)}`);
    addLink(element, path);
  }

  visit(item, "");
  return fields.filter(([, text]) => text);
}

function termOf(element: Element): string {
  const term = element.localName === "dd" ? element.previousElementSibling : null;
  return term?.localName === "dt" ? cellText(term) : "";
}

function nameOf(field: Element, item: Element): string {
  const given = termOf(field) || field.getAttribute("itemprop") || field.getAttribute("data-label");
  if (given) return given;
  const word = field === item ? undefined : [...field.classList].find((name) => !NOT_A_NAME.test(name));
  const words = word?.replace(/.*__/, "").replace(/[-_]+/g, " ").trim();
  if (words) return words.charAt(0).toUpperCase() + words.slice(1);
  return field.matches(HEADING) ? "Title" : field.localName === "img" ? "Image" : "Text";
}
