// No event makes `:hover` match, nor `:focus` while another window has the focus. So each rule that uses one is
// widened, in place, to match an attribute too: that keeps its specificity, order, layer and conditions.
import { shadowRootOf } from "../dom/browser.ts";
import { whileConnected } from "../dom/session.ts";
import { attributeFor, type PseudoClass, widen } from "./selectors.ts";

type Root = Document | ShadowRoot;

const marked = new Map<PseudoClass, Element[]>();
const originals = new Map<CSSStyleRule, string>();
let ruleCounts = new WeakMap<CSSStyleSheet, number>();
/** Sheets of other origins, which the background has to fetch, and the roots that use them. */
const foreign = new Map<string, { roots: Set<Root>; asked: boolean; copy?: CSSStyleSheet }>();

const rings = new Map<Root, CSSStyleSheet>();

whileConnected((signal) => signal.addEventListener("abort", restore));

/** Makes the pseudo-class match these elements and no others. */
export function mark(name: PseudoClass, elements: Element[]): void {
  const roots = new Set(
    elements.flatMap((element) => [element.getRootNode() as Root, shadowRootOf(element) ?? []].flat()),
  );
  for (const root of roots) {
    for (const sheet of [...(root.styleSheets ?? []), ...adoptedBy(root)]) widenSheet(sheet, root);
  }
  if (name === "focus-visible") for (const element of elements) addFocusRing(element.getRootNode() as Root);
  // Elements inside an editor get no attribute, because editors take any change to their content for an edit.
  const next = elements.filter((element) => !element.parentElement?.isContentEditable);
  const attribute = attributeFor(name);
  for (const element of marked.get(name) ?? []) if (!next.includes(element)) element.removeAttribute(attribute);
  for (const element of next) element.toggleAttribute(attribute, true);
  marked.set(name, next);
}

/** The addresses of the sheets that were met since the last call and could not be read. */
export function takeUnreadSheets(): string[] {
  const unread = [...foreign].filter(([, { asked }]) => !asked);
  for (const [, entry] of unread) entry.asked = true;
  return unread.map(([url]) => url);
}

/** Applies the rules of a fetched sheet that use the pseudo-classes. */
export function applyFetchedSheet(url: string, text: string): void {
  const entry = foreign.get(url);
  if (!entry) return;
  entry.copy = new CSSStyleSheet({ baseURL: url });
  entry.copy.replaceSync(text);
  keepWidened(entry.copy);
  for (const root of entry.roots) adopt(root, entry.copy);
}

function widenSheet(sheet: CSSStyleSheet, root: Root): void {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    if (sheet.href && !sheet.disabled && matchMedia(sheet.media.mediaText).matches) meetForeign(sheet.href, root);
    return;
  }
  if (ruleCounts.get(sheet) === rules.length) return;
  ruleCounts.set(sheet, rules.length);
  widenRules(rules, root);
}

function widenRules(rules: CSSRuleList, root: Root): void {
  for (const rule of rules) {
    if (rule instanceof CSSImportRule && rule.styleSheet) widenSheet(rule.styleSheet, root);
    if (rule instanceof CSSStyleRule && !originals.has(rule)) {
      const original = rule.selectorText;
      const widened = widen(original);
      if (widened !== original) {
        originals.set(rule, original);
        rule.selectorText = widened;
      }
    }
    if ("cssRules" in rule) widenRules(rule.cssRules as CSSRuleList, root);
  }
}

function meetForeign(url: string, root: Root): void {
  const entry = foreign.get(url) ?? { roots: new Set(), asked: false };
  foreign.set(url, entry);
  if (entry.copy && !entry.roots.has(root)) adopt(root, entry.copy);
  entry.roots.add(root);
}

/** Deletes all other rules, which would override the page's later sheets. */
function keepWidened(group: CSSStyleSheet | CSSGroupingRule): void {
  for (const [index, rule] of [...[...group.cssRules].entries()].reverse()) {
    if (widen(rule.cssText) === rule.cssText) group.deleteRule(index);
    else if (rule instanceof CSSStyleRule && widen(rule.selectorText) !== rule.selectorText) {
      rule.selectorText = widen(rule.selectorText);
    } else if ("cssRules" in rule) {
      if (rule instanceof CSSStyleRule) rule.style.cssText = "";
      keepWidened(rule as CSSGroupingRule);
    }
  }
}

/** Imitates the browser's focus ring, which shows the model where its keys will go. The page's rules override it. */
function addFocusRing(root: Root): void {
  if (rings.has(root)) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@layer { [${attributeFor("focus-visible")}] { outline: auto 1px } }`);
  rings.set(root, sheet);
  adopt(root, sheet);
}

function drop(root: Root, sheet: CSSStyleSheet): void {
  root.adoptedStyleSheets = adoptedBy(root).filter((other) => other !== sheet);
}

function adopt(root: Root, sheet: CSSStyleSheet): void {
  ruleCounts.set(sheet, sheet.cssRules.length);
  root.adoptedStyleSheets = [...adoptedBy(root), sheet];
}

function adoptedBy(root: Root): CSSStyleSheet[] {
  return [...(root.adoptedStyleSheets ?? [])];
}

function restore(): void {
  for (const name of marked.keys()) mark(name, []);
  for (const [rule, selector] of originals) rule.selectorText = selector;
  for (const { roots, copy } of foreign.values()) {
    if (copy) for (const root of roots) drop(root, copy);
  }
  for (const [root, sheet] of rings) drop(root, sheet);
  rings.clear();
  originals.clear();
  foreign.clear();
  ruleCounts = new WeakMap();
}
