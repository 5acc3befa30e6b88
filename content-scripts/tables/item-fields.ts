// A list's item as a row. A field is keyed by its path from the item, so a missing one shifts no column.
import { bareLabel } from "../../src/base/text.ts";
import { isLeadIn, isRowCommand } from "../../src/lexicon/topics/table-words.ts";
import { capitalized, nameFromClasses, nameFromText } from "../../src/tables/field-names.ts";
import { childrenOf } from "../controls/drawn.ts";
import { showsContent } from "../controls/visibility.ts";
import { shared } from "../shared/modules.ts";
import { cellText, FIELD, seenText, UNREAD } from "./cell-text.ts";
import { outermost, signatureOf } from "./elements.ts";
import type { Cell, PageColumn } from "./page-table.ts";
import { isIconWord } from "./text-style.ts";
import { isUnseen, shownByPointer } from "./unseen.ts";

const MOST_FIELDS = 60;
const LONGEST_LABEL = 30;
const HEADING = "h1, h2, h3, h4, h5, h6, [role=heading]";
const TAG = /(^|[\s_-])(tag|chip|pill)($|[\s_-])/i;
const TAGS =
  /(^|[\s_-])(tags|labels|chips|badges|categories|topics|keywords|genres|skills|authors|(tag|label|chip)-?list)($|[\s_-])/i;
const NAMING_ATTRIBUTES = ["data-field", "data-testid", "data-test", "data-qa"];

interface Field {
  cell: Cell;
  element: Element;
  links: string[];
}

/** `isCommon` says whether most items of the list hold a text. Only then is a word before a colon a field's name. */
export function fieldsOf(item: Element, isCommon: (text: string) => boolean = () => false): Cell[] {
  const fields: Field[] = [];
  const uses = new Map<string, number>();
  const leftOut = shownByPointer(item);

  function add(element: Element, path: string, text: string, label?: string): void {
    uses.set(path, (uses.get(path) ?? 0) + 1);
    const last = fields.at(-1)?.cell;
    if (last && fields.length >= MOST_FIELDS) last[1] = `${last[1]}\n${text}`.trim();
    else {
      const column = { key: `${path}#${uses.get(path)}`, name: label ?? nameOf(element, item, text) };
      fields.push({ cell: [column, text, element], element, links: linksOf(element, item) });
    }
  }

  function isRead(node: Node): node is Element | Text {
    if (!(node instanceof Element)) return node instanceof Text && !!node.data.trim();
    if (node.matches(UNREAD) || (leftOut && node.matches(leftOut)) || !showsContent(node)) return false;
    const style = getComputedStyle(node);
    return !isUnseen(node, style, item) && !isIconWord(node, style);
  }

  function labelOf(node: Element | Text): string | undefined {
    const text = node.textContent.trim();
    if (text.length > LONGEST_LABEL) return undefined;
    const isTerm = node instanceof Element && node.localName === "dt";
    const isLabel = /^\D+[:：]$/.test(text)
      ? isCommon(text)
      : node instanceof Text && !/\d/.test(text) && isLeadIn(text);
    return isTerm || isLabel ? capitalized(bareLabel(text.replace(/^[^\p{L}\p{N}]+/u, ""))) : undefined;
  }

  function visit(element: Element, path: string, label?: string): void {
    const nodes = Array.from(childrenOf(element)).filter(isRead);
    const labels = nodes.map((node, at) => (at < nodes.length - 1 ? labelOf(node) : undefined));
    // Bare words that neither are a name nor follow one make the element a sentence, which is one field.
    const isProse = (node: Element | Text, at: number): boolean =>
      node instanceof Text &&
      !labels[at] &&
      !/^[\s·•|/–—,-]*$/.test(node.data) &&
      !(labels[at - 1] && (at === nodes.length - 1 || labels[at + 1] || nodes[at + 1]?.nodeName === "BR"));
    const isOne = !nodes.some((node) => node instanceof Element) || nodes.some(isProse) || isFigure(element, nodes);
    const tags = tagsIn(element, nodes);
    if (tags)
      add(
        element,
        path,
        tags
          .map((tag) => cellText(tag))
          .filter(Boolean)
          .join(", "),
        label,
      );
    // An empty field is counted too, so that later fields with the same path keep their columns.
    else if (isOne || element.matches(`${HEADING}, ${FIELD}, [datetime]`) || shared.isConcealed(element)) {
      if (!element.matches("br, hr")) add(element, path, cellText(element, leftOut), label);
    } else {
      nodes.forEach((node, at) => {
        const own = labels[at - 1] ?? (nodes.length === 1 ? label : undefined);
        if (labels[at]) return;
        if (node instanceof Element) visit(node, `${path}>${own ?? signatureOf(node)}`, own ?? label);
        else if (own) add(element, `${path}>${own}`, node.data.replace(/\s+/g, " ").trim(), own);
      });
    }
  }

  visit(item, "");
  return withLinks(fields);
}

/** The pieces of one figure, such as a price with raised cents, touch each other and hold no words. */
function isFigure(element: Element, nodes: Node[]): boolean {
  return nodes.length > 1 && /^[\p{Sc}\d\s.,]+$/u.test(element.textContent) && /^\S+$/.test(seenText(element));
}

/** A row of tags is one field, however many it has. */
function tagsIn(element: Element, nodes: (Element | Text)[]): Element[] | undefined {
  const children = nodes.filter((node) => node instanceof Element);
  const hasWords = nodes.some((node) => node instanceof Text && /[\p{L}\p{N}]/u.test(node.data));
  if (hasWords || new Set(children.map(({ localName }) => localName)).size !== 1) return undefined;
  const classOf = (each: Element): string => each.getAttribute("class") ?? "";
  const areTags = children.every((child) => child.matches("[rel~=tag]") || TAG.test(classOf(child)));
  if (!areTags && !TAGS.test(classOf(element))) return undefined;
  const [only, other] = children;
  return only && !other && only.matches("ul, ol") ? outermost(only, "li") : children;
}

function linksOf(element: Element, item: Element): string[] {
  const around = element.closest("a[href]");
  const links = around && item.contains(around) ? [around] : outermost(element, "a[href]");
  const addresses = links.map((link) =>
    link.getAttribute("href")?.startsWith("#") ? "" : (link as HTMLAnchorElement).href,
  );
  return addresses.filter((address) => /^(https?|mailto|tel):/.test(address));
}

/** The title's address is the item's own. Other addresses on the page's site, such as a tag's or an author's, are spare. */
function withLinks(all: Field[]): Cell[] {
  const fields = all.filter(({ cell, links }) => cell[1] || links.length);
  const linked = fields.filter(({ links }) => links.length);
  const worded = linked.filter(({ cell, element }) => cell[1] && element.localName !== "img" && !isRowCommand(cell[1]));
  const main = worded.find(({ cell: [{ name }] }) => /^Title$|name$/i.test(name)) ?? worded[0] ?? linked[0];
  const hasTitle = fields.some(({ cell: [{ name }] }) => name === "Title");
  if (main && worded.includes(main) && !hasTitle && main.cell[0].name === "Text") main.cell[0].name = "Title";
  const taken = new Set([main?.links[0], ...fields.map(({ cell }) => cell[1])]);
  return fields.flatMap((field) => {
    const [{ key, name }, text] = field.cell;
    const cells: Cell[] = text ? [field.cell] : [];
    if (field === main && field.links[0] !== text)
      cells.push([{ key: "@href", name: "Link" }, field.links[0] as string]);
    const address = field.links.find((each) => !taken.has(each) && !(text && each.endsWith(`:${text}`)));
    if (!address) return cells;
    taken.add(address);
    const column: PageColumn = {
      key: `${key}@href`,
      name: `${name} link`,
      spare: address.startsWith(`${location.origin}/`),
    };
    return [...cells, [column, address]];
  });
}

function nameOf(field: Element, item: Element, text: string): string {
  const given = field.getAttribute("data-label") || field.getAttribute("itemprop");
  if (given) return capitalized(given);
  // The boxes that hold nothing but this field describe it too.
  const chain = field === item ? [] : [field];
  for (let up = field.parentElement; up && up !== item && chain.length && holdsOnly(up, field); up = up.parentElement)
    chain.push(up);
  const classes = chain.flatMap((each) => [
    ...each.classList,
    ...NAMING_ATTRIBUTES.flatMap((name) => each.getAttribute(name) ?? []),
  ]);
  if (field.localName === "img") return "Image";
  const sure = nameFromClasses(classes, true);
  if (sure) return sure;
  if (chain.some((each) => each.matches(HEADING))) return "Title";
  if (chain.some((each) => each.matches("time, [datetime]"))) return "Date";
  if (field.firstElementChild && tagsIn(field, [...field.children])) return nameFromClasses(classes) ?? "Tags";
  return (
    nameFromClasses([...field.classList].filter(() => field !== item)) ??
    nameFromText(text) ??
    nameFromClasses(classes) ??
    "Text"
  );
}

function holdsOnly(box: Element, field: Element): boolean {
  return box.textContent.trim() === field.textContent.trim() && !box.matches(`:has(> :nth-child(2)):not(${HEADING})`);
}
