// What each mode of pointing makes of the element under the pointer.
import type { Picked, PointingMode } from "../../src/protocol/pointing.ts";
import type { Handlers } from "../../src/protocol/rpc.ts";
import type { TablePreview, TableSummary, tableMethods } from "../../src/protocol/tables.ts";
import type { Point } from "../../src/schema/actions.ts";
import { fieldOf, wayOf } from "../controls/fields.ts";
import { controlAround, kindOf } from "../controls/kinds.ts";
import { i18n } from "../dom/browser.ts";
import { ancestry } from "../dom/tree.ts";
import { placeOf } from "../locate/shown-values.ts";
import { mark } from "../record/field-changes.ts";
import { shared } from "../shared/modules.ts";

export interface Candidate {
  /** The element to outline. */
  element: Element;
  /** Gives nothing if the element could not be found again by its description. */
  describe(): Picked | undefined;
}

type Picker = (hit: Element, at: Point, signal: AbortSignal) => Candidate | undefined;

// Searching a page for tables is slow, and the pointer moves often.
const TABLES_FRESH_MS = 2000;

let survey: { at: number; tables: TableSummary[] } | undefined;

const control: Picker = (hit, at, signal) => {
  const element = controlAround(hit);
  if (element.matches("html, body")) return undefined;
  const describe = (): Picked | undefined => {
    const snapshot = mark({ type: "move", at, modifiers: [] }, signal);
    const { name, label, hint } = snapshot.target;
    return name || label || hint || snapshot.cells.length || snapshot.takes ? { control: snapshot } : undefined;
  };
  return { element, describe };
};

const field: Picker = (hit, at, signal) => {
  const element = fieldOf(controlAround(hit));
  // A page may draw a list with any markup, so only links and prose are ruled out.
  return wayOf(element) || !/^(link|text)$/.test(kindOf(element)) ? control(hit, at, signal) : undefined;
};

const value: Picker = (hit) => {
  if (hit.matches("html, body")) return undefined;
  const describe = (): Picked | undefined => {
    // Words that the user has selected within the element narrow the value down to them.
    const selection = getSelection();
    const selected = selection?.containsNode(hit, true) ? selection.toString().trim() : "";
    const placed = placeOf(hit, selected || undefined);
    return placed && { value: { ...placed, name: placed.name || i18n.getMessage("hand_valueName") } };
  };
  return { element: hit, describe };
};

const table: Picker = (hit, _, signal) => {
  const { findTables, previewTable } = shared.handlers as Handlers<typeof tableMethods>;
  if (!survey || performance.now() - survey.at > TABLES_FRESH_MS) {
    survey = { tables: findTables({}, signal) as TableSummary[], at: performance.now() };
  }
  const { tables } = survey;
  const around = ancestry(hit).flatMap((element) => {
    const found = tables.find(({ handle }) => handle === shared.handleOf(element));
    return found ? { element, found } : [];
  });
  // A cell may hold a small list, such as its row's actions, and then the table is meant.
  const chosen = around.find(({ found }) => found.role !== "list" && found.count > 1) ?? around[0];
  if (!chosen) return undefined;
  const { element, found } = chosen;
  const preview = (): TablePreview | null => previewTable(found, signal) as TablePreview | null;
  return { element, describe: () => ({ table: found, ref: shared.refOf(element), preview: preview() }) };
};

export const PICKERS: Record<PointingMode, Picker> = { control, field, value, table };
