// Makes the record in an address follow its parameter.

import { isCode, isNumber } from "../../base/record-keys.ts";
import { isCommand } from "../../lexicon/topics/commands.ts";
import { type AddressPart, mapAddress, withName } from "../addresses.ts";
import { isEntryDraft } from "./draft.ts";
import type { KnownValue, Parameters } from "./parameters.ts";
import { mentionOf } from "./task-words.ts";
import { searchUsedBy } from "./use.ts";

const ID_FIELD = /^(id|.*[_[-]id\]?|.*[a-z]Id|no|nr|number|code|key|ref|sku|slug|name|title|user|q|s|query|search)$/;
const SETTING = /^(page|p|per_?page|limit|offset|start|pos|size|sort|order|lang|v|version|tab|step|set_filter)$/i;
const SHORTEST_DISTINCTIVE = 3;

/** `index` is that of the step that opens the address, or -1 for the start page. */
export function addressTemplate(opened: string, index: number, parameters: Parameters): string {
  const address = opened.replace(/[{}]/g, encodeURIComponent);
  searchUsedBy(parameters.drafts, index, parameters);
  const entered = parameters.drafts.filter(isEntryDraft).map(({ step }) => step.value);
  let isKeyed = false;
  const keyed = mapAddress(address, (part) => {
    const template = byKnownValue(part, parameters.known) ?? byTask(part, parameters, entered);
    isKeyed ||= template !== undefined;
    return template;
  });
  return isKeyed ? keyed : mapAddress(address, (part) => unexplainedId(part, parameters));
}

/** Whether the part reads like a record's key or a search, and not like a fixed part of the site's addresses. */
export function mayBeValue({ text, owner, inQuery }: AddressPart): boolean {
  if (SETTING.test(owner)) return false;
  return inQuery ? ID_FIELD.test(owner) : isNumber(text) || isCode(text);
}

function byKnownValue(part: AddressPart, known: KnownValue[]): string | undefined {
  for (const value of known.toReversed()) {
    const { name, text, isKey } = value;
    // A short value, or a plain word, may equal a fixed part of the address by chance.
    const isDistinctive = text.length >= SHORTEST_DISTINCTIVE && !isCommand(text);
    const mayBe = isDistinctive || (isKey ? !SETTING.test(part.owner) : ID_FIELD.test(part.owner));
    const template = mayBe ? withName(part, text, name) : undefined;
    if (!template) continue;
    Object.assign(value, { isKey: true, isChecked: true });
    return template;
  }
}

function byTask(part: AddressPart, parameters: Parameters, entered: string[]): string | undefined {
  const { owner, inQuery } = part;
  const text = part.text.replace(/\.(html?|php|aspx?|json|pdf)$/, "");
  // A wiki spells "Meeting notes" as "Meeting_notes".
  const mention = mentionOf(parameters.task, text) ?? mentionOf(parameters.task, text.replace(/[_-]/g, " "));
  if (!mention || (SETTING.test(owner) && isNumber(text))) return undefined;
  const { noun = "", isSure } = mention;
  const isCalledSo = noun.length > 2 && owner.toLowerCase().startsWith(noun.toLowerCase().slice(0, -1));
  const isId = isNumber(text)
    ? (!inQuery || ID_FIELD.test(owner)) && !entered.includes(text)
    : inQuery && ID_FIELD.test(owner);
  const isPageName = mention.isVerbatim && /^\p{Lu}/u.test(text) && !isCommand(text);
  if (!isSure && !isCalledSo && !isId && !isPageName) return undefined;
  const value = parameters.addKey(noun || nameFor(owner), text);
  value.isChecked = true;
  return withName(part, text, value.name);
}

/**
 * A record was searched for, and then an id that came from the page was put in an address. It is the first record's,
 * so it becomes a parameter without an example: no row can leave it out, and so reach that record.
 */
function unexplainedId({ text, owner, inQuery }: AddressPart, parameters: Parameters): string | undefined {
  const isId =
    (isNumber(text) || (isCode(text) && /\d{3}/.test(text))) &&
    !SETTING.test(owner) &&
    (!inQuery || ID_FIELD.test(owner));
  if (!isId || !parameters.known.some(({ isKey }) => isKey)) return undefined;
  const name = parameters.add({ name: nameFor(owner), kind: "text", concealed: false });
  parameters.known.push({ name, text, isKey: true, isChecked: true });
  return `{${name}}`;
}

/** "customers" and "customer_id" both give "Customer". */
export function nameFor(owner: string): string {
  const word =
    /\p{L}{3,}/u
      .exec(owner.replace(/Id$|\.\w+$/, ""))?.[0]
      ?.replace(/ies$/, "y")
      .replace(/(?<!s)s$/, "") ?? "record";
  return word.charAt(0).toUpperCase() + word.slice(1);
}
