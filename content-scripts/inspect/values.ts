// What a control would submit: the values to show, and a revision that also covers those that aren't shown.
import type { FieldValue, Inspection } from "../../src/schema/inspection.ts";
import { DOTS, LONGEST_VALUE, MOST_VALUES } from "../../src/schema/shown.ts";
import { NAME_LIMIT } from "../controls/names.ts";
import { sensitiveKindOf } from "../controls/sensitivity.ts";
import { textOf } from "../controls/walk.ts";
import { contentOf, hideCardNumbers, labelOf } from "./fields.ts";
import { formOf, groupOf } from "./group.ts";
import { revisionOf } from "./revision.ts";

/** Pages renew these hidden fields by themselves, and they say nothing of what is sent to whom. */
const HOUSEKEEPING =
  /csrf|xsrf|authenticity|verification.?token|^_*token$|form.?(token|key)|nonce|captcha|challenge|-response$|viewstate|eventvalidation|fingerprint|time.?(stamp|spent|left|on)|elapsed|timer|countdown|seconds|scroll|mouse/i;
const SENT_LIMIT = 500;
const RECENT_MS = 3_600_000;

export function submissionOf(element: Element): Pick<Inspection, "values" | "sentAs" | "omittedValues" | "revision"> {
  const { fields } = groupOf(element, Number.POSITIVE_INFINITY);
  const filled = fields.map((field) => ({ field, content: contentOf(field) })).filter(({ content }) => content);
  const listed: Element[] = Array.prototype.slice.call(formOf(element)?.elements ?? []);
  const shown = new Set(fields);
  const unseen = listed.filter((field) => !shown.has(field) && field.matches("input, select, textarea"));
  const state = [
    ...filled.map(({ field, content }) => [field.getAttribute("name"), content, sentBy(field)]),
    ...unseen.flatMap(hiddenStateOf),
  ];
  return {
    values: filled.slice(0, MOST_VALUES).map(({ field, content }) => shownValueOf(field, content)),
    sentAs: filled.slice(0, MOST_VALUES).map(({ field }) => sentAsOf(field)),
    omittedValues: filled.length > MOST_VALUES ? filled.length - MOST_VALUES : undefined,
    revision: revisionOf(element, "values", [JSON.stringify(state)]),
  };
}

function shownValueOf(field: Element, content: string): FieldValue {
  const legend = field.matches("[type=radio]") && field.closest("fieldset")?.querySelector("legend");
  if (legend) return { label: textOf(legend, NAME_LIMIT), value: labelOf(field) };
  const label = labelOf(field);
  const value = sensitiveKindOf(field) ? DOTS : hideCardNumbers(content).trim();
  if (value.length <= LONGEST_VALUE) return { label, value };
  return { label, value: `${value.slice(0, LONGEST_VALUE).toWellFormed()}…`, omitted: value.length - LONGEST_VALUE };
}

/** What a field sends may differ from what it shows: an option has a value besides its label. */
function sentBy(field: Element): unknown {
  if (field instanceof HTMLSelectElement) return Array.from(field.selectedOptions, (option) => option.value);
  if (field.matches("[type=checkbox], [type=radio]") && !field.matches(":checked")) return null;
  return (field as HTMLInputElement).value;
}

/** Lets a request's fields be shown under the form's own labels. */
function sentAsOf(field: Element): NonNullable<Inspection["sentAs"]>[number] {
  const name = (field.getAttribute("name") ?? "").slice(0, SENT_LIMIT);
  if (!field.matches("select, [type=checkbox], [type=radio]") || sensitiveKindOf(field)) return { name };
  const options = [sentBy(field)].flat().slice(0, MOST_VALUES);
  return { name, options: options.map((option) => String(option).slice(0, SENT_LIMIT)) };
}

function hiddenStateOf(field: Element): unknown[] {
  const name = field.getAttribute("name");
  if (!name || HOUSEKEEPING.test(name) || field.matches("[type=submit], [type=button], [type=reset]")) return [];
  const isNow = (digits: string): boolean => Math.abs(Number(digits.padEnd(13, "0")) - Date.now()) < RECENT_MS;
  const sent = JSON.stringify(sentBy(field));
  return [[name, sent.replace(/\b\d{10}(\d{3})?\b/g, (digits) => (isNow(digits) ? "now" : digits))]];
}
