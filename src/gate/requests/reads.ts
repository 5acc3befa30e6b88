// The signs that a request which is no GET only reads.
import { isCancelLabel } from "../../lexicon/topics/going-back.ts";
import { isOpeningLabel, isPreviewLabel } from "../../lexicon/topics/reading-buttons.ts";
import { ACTING_VERB, wordsIn } from "../../lexicon/topics/request-words.ts";
import { mentions } from "../../lexicon/wording.ts";
import type { Evidence } from "./evidence.ts";
import { isId, isListedId, isSwitchedOn, keyOf } from "./fields.ts";
import { phraseOf, senseOf } from "./names.ts";
import { isPagingField, isSearchField, isViewField } from "./view-fields.ts";

const PREVIEW_FLAG = /^((wp|is|do|btn) )?(preview( sql| only| button)?|dry ?run|validate only|precognition)$/;
const NAMES_TRIGGER = /trigger(ed_by|ing_element)|^__EVENTTARGET$|faces\.(behavior|partial)\.event$/;

/** It asks what would happen. This outweighs a writing verb, since a preview goes to the address that would save. */
export function previews({ request, names, filled, typed, label, button, method, statements }: Evidence): boolean {
  if (method !== "POST") return false;
  // All of a form's buttons share its address, and the pressed one sends its own label to tell the server which it was.
  const namesButton = filled.some((field) => field.value === label && !typed.includes(field));
  if (request.via === "form" && namesButton && isPreviewLabel(label)) return true;
  const checksSql = (name: string): boolean => statements.length > 0 && /^(format|validate|parse)$/.test(name);
  const isMutation = statements.some(({ language, writes }) => language === "graphql" && writes);
  if (names.length && !isMutation && names.every((name) => senseOf(name) === "inspects" || checksSql(name)))
    return true;
  const flags = filled.filter((field) => field.keys.length === 1 && PREVIEW_FLAG.test(phraseOf(field.name)));
  return button !== "commits" && flags.some(isSwitchedOn);
}

/** Every statement that it carries reads, and nothing says that the statement is being stored. */
export function queries({ statements, hasWritingVerb, method, label, typed, fields }: Evidence): boolean {
  if (!statements.length || statements.some(({ writes }) => writes) || method !== "POST") return false;
  // A batch may also hold operations that are sent by name alone.
  const entries = new Set(fields.flatMap(({ name }) => /^\d+(?=\.)/.exec(name) ?? []));
  if (statements.every(({ language }) => language === "graphql")) return entries.size <= statements.length;
  const namesIt = typed.some((field) => /name|title|label/i.test(keyOf(field)));
  return !hasWritingVerb && !namesIt && !mentions(label, "assent");
}

export function hasReadingVerb(evidence: Evidence): boolean {
  const { names, method, hasWritingVerb, button, request, segments, commands, typed } = evidence;
  if (!names.length || hasWritingVerb || method !== "POST" || choosesAction(evidence)) return false;
  // A form goes to the address of the page that shows it, whatever it does.
  if (request.via === "form" && button === "commits" && !evidence.filled.every(isViewField)) return false;
  const followsRecord = !commands.length && segments.at(-2)?.kind === "id";
  const entersValues = typed.some((field) => !isViewField(field));
  return names.every((name) => {
    const sense = senseOf(name);
    if (sense !== "mostly-reads") return sense === "reads" || sense === "inspects";
    if (button === "commits" || (/sort/i.test(name) && evidence.filled.some(isListedId))) return false;
    if (/check|valid|verif|select|sort/i.test(name))
      return !followsRecord && !(request.via === "form" && !commands.length);
    const onlyShows = evidence.filled.every((field) => isViewField(field) || isId(field));
    return onlyShows || (!entersValues && !followsRecord && (request.via !== "form" || commands.length > 0));
  });
}

/** The server is asked to draw a form: an empty one, or the same one for a changed choice. */
export function drawsForm(evidence: Evidence): boolean {
  const { request, names, signals, input, filled, fields, button, label, hasWritingVerb, commands } = evidence;
  const kind = signals?.control.kind;
  const opens = names.length > 0 && names.every((name) => senseOf(name) === "opens");
  // By the conventions of REST, "new" and "edit" only show a form, and this suffix asks for the script that draws it.
  if (opens && new URL(request.url).pathname.endsWith(".js")) return true;
  if (isCancelLabel(label) && signals?.fields.length && signals.place.buttons.some((each) => mentions(each, "assent")))
    return !evidence.segments.some(({ text }) => /cancel/i.test(text)) && request.via === "form";
  if (hasWritingVerb || button === "commits" || evidence.method !== "POST") return false;
  const isEntering = input?.action.type === "type" || kind === "choice";
  const namesTrigger = filled.some(({ name }) => NAMES_TRIGGER.test(name));
  if (isEntering && (namesTrigger || (opens && names.every((name) => !/edit/i.test(name))))) return true;
  // A component that lives on the server is told of a field's new value, and is asked to do nothing.
  const calls = fields.filter(({ keys }) => keys.includes("calls"));
  if (calls.length && calls.every(({ value }) => value === "[]")) return !!isEntering || request.cause === "load";
  const carriesNoValues = filled.every((field) => isId(field) || isViewField(field));
  if (opens && commands.length && carriesNoValues) return true;
  if (kind !== "button" || !isOpeningLabel(label) || evidence.typed.length) return false;
  // Under a list, "Edit" opens the ticked rows. Under filled fields, it may save them.
  const hasTicked = filled.some(({ name }) => name.endsWith("[]"));
  return !!signals?.fields.every((field) => hasTicked && (field.kind === "option" || !field.filled));
}

/** Nothing names what it does, but the control or the fields are those of a search or a list. */
export function browses(evidence: Evidence): boolean {
  const { method, hasWritingVerb, button, filled, typed, signals, input, request, statements } = evidence;
  if (method !== "POST" || hasWritingVerb || statements.length || choosesAction(evidence)) return false;
  if (button === "reads") return true;
  const onlyViews = filled.length > 0 && filled.every(isViewField);
  if (button === "commits") return onlyViews && filled.some((field) => isPagingField(field) || !isSearchField(field));
  if (onlyViews) return true;
  const isSearchBox = input?.inspection.target.role === "searchbox" || signals?.focus?.kind === "search";
  if (isSearchBox && input?.action.type === "type" && typed.length && !filled.some(isListedId)) return true;
  const namesOne = filled.some((field) => /^ids?$/i.test(field.name) || isListedId(field));
  const pages = filled.filter(isPagingField);
  const isPaged = pages.length > 1 || (pages.length > 0 && filled.filter(isViewField).length > 1);
  return isPaged && !namesOne && request.via !== "form" && typed.every(isSearchField);
}

/** A list's form also holds its search box and its paging, so a chosen action outweighs them. */
function choosesAction({ filled, commands }: Evidence): boolean {
  if (filled.some(isListedId) && commands.some(({ value }) => !senseOf(value))) return true;
  return filled.some(
    (field) => field.keys.length === 1 && !isViewField(field) && ACTING_VERB.test(wordsIn(field.value)[0] ?? ""),
  );
}
