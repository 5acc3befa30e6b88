// What a person would call the value of a field.

import { isPassing } from "../../base/record-keys.ts";
import { bareLabel } from "../../base/text.ts";
import { isCommand, isValueHeader } from "../../lexicon/topics/commands.ts";
import type { EntryDraft } from "./draft.ts";

/** Words of a developer's that say nothing about the value. */
const FILLER =
  /^(fields?|values?|input|text|txt|form|data|multi|edit|editor|box|new|criteria|val|ctl|control|cell|inline|textarea|textbox)$/i;
const SEARCH = /^_?(q|s|query)$/i;
const LONGEST_LABEL = 60;

/** `within` is the row or group of the field's locator. `noun` is what the task calls the value. */
export function nameOfValue({ step: { target }, element }: EntryDraft, within = "", noun?: string): string {
  const { cells, twinned, surroundings } = element;
  const { column, guessed, near = [] } = surroundings ?? {};
  const header = typeof column === "string" && !isValueHeader(column) ? column : undefined;
  // In a grid of records, the words before a field are another cell's data.
  if (header && (within.includes("{") || guessed || !isTelling(target.name))) return header;
  const label = (target.role === "generic" || target.role === "button" ? target.label : "") || target.name;
  // A form that is laid out as a table names each field at the start of its row.
  const rowName = [...cells, ...near].find(({ text, column }) => column !== undefined && !isPassing(text))?.text;
  if (rowName && (!label || (guessed && typeof column === "string"))) return rowName;
  const group = twinned && within && !within.includes("{") && within !== label ? `${bareLabel(within)} ` : "";
  // The words before an editor are often those of its tabs or its toolbar.
  const isToolbar = guessed && label.includes(" ") && label.split(" ").every(isCommand);
  if (isToolbar) return target.context ?? noun ?? label;
  if (isTelling(label)) return group + shortened(label);
  return group + (wordsOfHint(label) || wordsOfHint(target.hint ?? "") || noun || label || "Value");
}

function isTelling(label: string): boolean {
  const isCode = /^\S*[[\]_$]\S*$/.test(label);
  return (
    /\p{L}/u.test(label) &&
    !isCode &&
    !label.split(" ").every((word) => FILLER.test(word) && word !== "Text" && word !== "Value")
  );
}

/** A label that explains itself, or a placeholder that trails off, gives its first clause. */
function shortened(label: string): string {
  const bare = label.replace(/\s*(…|\.{3})$/, "");
  return bare.length > LONGEST_LABEL ? bare.split(/[;.(]| [-–—] /)[0]?.trim() || bare : bare;
}

/** "user[first_name]" and "txtFirstName" both give "First name". */
function wordsOfHint(hint: string): string {
  if (SEARCH.test(hint)) return "Search";
  const parts = hint.split(/[[\]$:.\s]+/).filter((part) => !/^[\da-f]{16,}$/i.test(part));
  const named = parts.map((part) =>
    part.split(/[\W_\d]+|(?<=[a-z])(?=[A-Z])/).filter((word) => word.length > 1 && !FILLER.test(word)),
  );
  const words = (named.findLast(({ length }) => length) ?? []).join(" ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
