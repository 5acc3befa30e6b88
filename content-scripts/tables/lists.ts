// Repeated siblings: list items, cards, and tables made of plain boxes.

import { showsContent } from "../controls/visibility.ts";
import { ancestry } from "../dom/tree.ts";
import { shared } from "../shared/modules.ts";
import { cellText } from "./cell-text.ts";
import { childElements, countIn, once, signatureOf, TABLE, withoutNumber } from "./elements.ts";
import { fieldsOf } from "./item-fields.ts";
import { cellsUnder, headerOf } from "./list-header.ts";
import type { PageTable } from "./page-table.ts";

const FEWEST_ITEMS = 3;
const SAMPLED = 9;
const NO_DATA =
  "nav, select, svg, menu, [role=navigation], [role*=menu], [role=tablist], [role=toolbar], body > header, body > footer";
const NO_ITEM =
  "script, style, template, br, hr, p, h1, h2, h3, h4, h5, h6, button, input, label, tr, td, th, thead, tbody, dt, dd";

interface List {
  root: Element;
  /** The signatures on the way from the root to an item. */
  path: string[];
  items: Element[];
  fields: number;
}

/** With a shape, a list of that shape counts however short it is. */
export function findLists(shape?: string): PageTable[] {
  const parents = shared
    .allRoots()
    .flatMap((root) => [...root.querySelectorAll(":has(> *)"), ...(root instanceof ShadowRoot ? [root.host] : [])]);
  const [around, ...path] = shape?.split(" > ") ?? [];
  const known = parents.flatMap((root) => (around && signatureOf(root) === around && listAt(root, path)) || []);
  const lists = known.length ? known : outermostOf([...new Set(parents)].flatMap((root) => discover(root) ?? []));
  return lists.sort((a, b) => b.items.length * b.fields - a.items.length * a.fields).map(tableOf);
}

function itemsAt(root: Element, path: string[]): Element[] {
  const below = (parents: Element[], signature: string): Element[] =>
    parents.flatMap(childElements).filter((child) => isKin(child, signature) && showsContent(child));
  return path.reduce(below, [root]);
}

/** An item that has a further class, such as "featured", is an item still. */
function isKin(element: Element, wanted: string): boolean {
  const { localName, classList } = element;
  if (signatureOf(element) === wanted || (wanted === "li" && localName === "li")) return true;
  return [...classList].some((name) => `${localName}.${withoutNumber(name)}` === wanted);
}

function listAt(root: Element, path: string[]): List | undefined {
  const items = itemsAt(root, path);
  const counts = items.slice(0, SAMPLED).map((item) => fieldsOf(item).length);
  const fields = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  return fields > 0.5 ? { root, path, items, fields } : undefined;
}

function discover(root: Element): List | undefined {
  const children = childElements(root).filter((child) => !child.matches(NO_ITEM));
  if (children.length < 2) return undefined;
  const groups = Map.groupBy(children, (child) => (child.localName === "li" ? "li" : signatureOf(child)));
  const [signature, alike] = [...groups].sort((a, b) => b[1].length - a[1].length)[0] as [string, Element[]];
  if (alike.length < 2 || ancestry(root).some((element) => element.matches(NO_DATA))) return undefined;
  if (root.closest(TABLE)?.querySelector("th, [role=columnheader]")) return undefined;
  const sample = alike.slice(0, SAMPLED);
  if (sample.some((item) => item.querySelector(`${TABLE}, main`))) return undefined;

  // Cards that are set out in rows.
  const inner = new Set(sample.flatMap(childElements).map(signatureOf));
  const nested =
    inner.size === 1 && sample.some((row) => row.childElementCount > 1) && listAt(root, [signature, ...inner]);
  if (nested && nested.fields >= 2 && nested.items.length >= FEWEST_ITEMS) return nested;

  const list = alike.length >= FEWEST_ITEMS && (signature === "li" || areSimilar(sample)) && listAt(root, [signature]);
  return list && list.items.length >= FEWEST_ITEMS ? list : undefined;
}

/** The parts of a page's frame are siblings too, but hold different things. */
function areSimilar(items: Element[]): boolean {
  const builds = Map.groupBy(items, (item) => childElements(item).map(signatureOf)[0]);
  return items.length >= SAMPLED || [...builds.values()].some(({ length }) => length > items.length * 0.7);
}

/** What repeats within each item, such as its cells or its tags, is no list of its own. */
function outermostOf(lists: List[]): List[] {
  const owners = new Map(lists.flatMap((list) => list.items.map((item) => [item, list] as const)));
  return lists.filter(({ root, path, items, fields }) => {
    const holder = ancestry(root).find((element) => owners.has(element));
    const outer = holder ? owners.get(holder) : owners.get(items[0] as Element);
    if (!outer || outer.root === root) return true;
    return !!holder && outer.items.length < items.length && (fields >= 2 || path[0] === "li");
  });
}

function tableOf({ root, path, items: first }: List): PageTable {
  // Both are settled once, so that an item reads the same whichever others are drawn with it.
  const header = once(() => headerOf(root, first));
  const samples = once(() => first.slice(0, SAMPLED).map(({ textContent }) => textContent));
  const isCommon = (text: string): boolean =>
    samples().filter((sample) => sample.includes(text)).length > samples().length / 2;
  return {
    root,
    role: "list",
    shape: [signatureOf(root), ...path].join(" > "),
    read() {
      const heading = header();
      const items = itemsAt(root, path).filter(
        (item) => (item.textContent.trim() || cellText(item)) && item.textContent !== heading?.text,
      );
      const rows = items.map((element) => ({
        element,
        index: countIn(element, "aria-posinset"),
        cells: once(() => (heading && cellsUnder(heading, element)) ?? fieldsOf(element, isCommon)),
      }));
      const declaredRows = items[0] && countIn(items[0], "aria-setsize");
      return { columns: heading?.columns ?? [], rows, footer: [], declaredRows };
    },
  };
}
