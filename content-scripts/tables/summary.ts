import type { TableSummary } from "../../src/protocol/tables.ts";
import { defaultChoice, wholeTableOf } from "../../src/tables/columns.ts";
import { explicitNameOf, NAME_LIMIT } from "../controls/names.ts";
import { clip, textOf } from "../controls/walk.ts";
import { ancestry } from "../dom/tree.ts";
import { headingOf } from "../inspect/place.ts";
import { shared } from "../shared/modules.ts";
import type { Cell, Contents, PageTable, Row } from "./page-table.ts";
import { partOf } from "./part.ts";
import { isPlaceholder } from "./placeholders.ts";

const SAMPLED_ROWS = 10;
const MARGINS = "aside, [role=complementary], [role=banner], [role=contentinfo], nav, [role=navigation]";
const MENU =
  /(^|[\s_-])(menu|submenu|nav|navbar|navigation|sidebar|tabs|breadcrumbs?|pagination|toolbar|dropdown|footer)($|[\s_-])/i;
const CONTROL = "a[href], button, [role=button], label, input, select";
const ENTRY = "input:not([type=checkbox], [type=hidden]), select, textarea";
const [MOST_MENU_ITEMS, LONGEST_MENU_ITEM, MENU_DEPTH] = [20, 30, 4];

const isRecord = (row: Row): boolean => !row.cells()[0]?.[0].banner;

/** Gives nothing for a table that has no records. */
export function summarize(source: PageTable): TableSummary | undefined {
  const { root, role, shape } = source;
  const contents = source.read();
  const sample = contents.rows.slice(0, SAMPLED_ROWS).filter((row) => !isPlaceholder(row, contents.rows.length === 1));
  // A table is found again by its headers, and its next page may have no labels.
  const bare = (row: Row): Row => ({
    element: row.element,
    cells: () => row.cells().filter(([{ isLabel }]) => !isLabel),
  });
  const part = partOf(contents.columns, sample.filter(isRecord).map(bare));
  const whole = wholeTableOf([part]);
  const [firstRow] = whole.rows;
  if (!firstRow) return undefined;
  const caption = root.querySelector(":scope > caption");
  const name = explicitNameOf(root) || (caption ? textOf(caption, NAME_LIMIT) : headingOf(ancestry(root)));
  return {
    role,
    shape,
    name: clip(name, NAME_LIMIT),
    headers: whole.columns.map((column) => column.name),
    shown: defaultChoice(whole.columns).map(({ from }) => from),
    marked: source.markedHeaders?.(),
    count: (sample.every(isRecord) ? contents.rows : contents.rows.filter(isRecord)).length,
    handle: shared.handleOf(root),
    firstRow,
    minor: isMinor(source, contents, sample),
    wide: !!source.asWideGrid?.(),
  };
}

function isMinor({ root, role }: PageTable, { columns, rows }: Contents, sample: Row[]): boolean {
  if (root.closest(MARGINS)) return true;
  if (columns.length) return false;
  if (role !== "list" && rows.length === 1) return true;
  const fields = sample.flatMap((row) => row.cells().filter(([, text, element]) => text && element));
  const share = fields.filter(isShortControl).length / fields.length;
  const isCalledMenu = (each: Element): boolean =>
    each !== document.body && MENU.test(`${each.id} ${each.getAttribute("class")}`);
  if (share >= 0.5 && ancestry(root).slice(0, MENU_DEPTH).some(isCalledMenu)) return true;
  if (rows.length > MOST_MENU_ITEMS) return false;
  const isFormLine = ({ element }: Row): boolean => !!element.querySelector(ENTRY) && !!element.querySelector("label");
  return (share > 0.8 && fields.length <= sample.length * 2) || (share >= 0.5 && sample.every(isFormLine));
}

function isShortControl([, text, element]: Cell): boolean {
  if (!element || text.length > LONGEST_MENU_ITEM) return false;
  return (
    !!(element.closest(CONTROL) ?? element.querySelector(CONTROL)) || getComputedStyle(element).cursor === "pointer"
  );
}
