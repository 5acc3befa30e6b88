// A GET reads, unless its address carries both an action and something to do it to.
import { ACTING_NOUN, ACTING_VERB, CART, HOUSEKEEPING, SIGN_IN, wordsIn } from "../../lexicon/topics/request-words.ts";
import type { SiteRequest } from "../../schema/site-request.ts";
import { isId, isListedId, isSwitchedOn, isToken, keyOf, looksLikeId, type RequestField } from "./fields.ts";
import { mayCarryAction } from "./may-carry-action.ts";
import { phraseOf, senseOf } from "./names.ts";
import { filledData, type ParsedRequest, pathWords, verbFields } from "./parse-request.ts";
import { isViewField } from "./view-fields.ts";

const ASSET = /\.(m?js|css|map|png|jpe?g|gif|svg|webp|ico|woff2?|wasm|md|pdf)$/i;
const STORES = /^(save|update|set)$/;

export function getActs(request: SiteRequest, parsed: ParsedRequest): boolean {
  if (!mayCarryAction(request.url)) return false;
  const { commands, segments, statements, fields } = parsed;
  const names = [...commands.map(({ value }) => value), ...pathWords(parsed).slice(-2)];
  const searches = names.some((name) => /search/i.test(name));
  if (statements.some(({ writes }) => writes) && !searches) return true;
  if (names.some((name) => CART.test(phraseOf(name)))) return false;

  const data = filledData(parsed).filter((field) => !isViewField(field));
  const hasToken = fields.some((field) => isToken(field) && isSwitchedOn(field));
  const hasTicked = data.some(isListedId);
  const hasId = data.some((field) => isId(field) || looksLikeId(field.value)) || segments.some(isRecord);
  const commandActs = (name: string): boolean => {
    const [sense, words] = [senseOf(name), wordsIn(name)];
    if ((sense && sense !== "writes") || HOUSEKEEPING.test(phraseOf(name)) || SIGN_IN.test(phraseOf(name)))
      return false;
    if (words.some((word) => ACTING_VERB.test(word) || ACTING_NOUN.test(word)))
      return hasToken || hasId || data.length > 0;
    if (words.some((word) => STORES.test(word) || word === "change")) return hasToken || (hasId && data.length > 1);
    // An unknown word is an action where rows are ticked for it, or where the site guards it with a token.
    // Scripts send their token with reads too, so only a link or a form may name its record by more than an id.
    const hasRecord = hasId || (request.via !== "script" && data.length > 0);
    return request.cause !== "load" && (hasTicked || (hasToken && hasRecord && words[0] !== "create"));
  };
  if (commands.some(({ value }) => commandActs(value))) return true;
  if (hasTicked && data.some((field) => isNewValue(field, data))) return true;
  const isNamedAction = (field: RequestField): boolean =>
    wordsIn(keyOf(field)).some((word) => ACTING_VERB.test(word) || (hasToken && ACTING_NOUN.test(word))) &&
    isSwitchedOn(field) &&
    (hasToken || data.some(isId) || hasTicked || /^(delete|del|remove|destroy)/i.test(keyOf(field)));
  if (verbFields(parsed).some(isNamedAction)) return true;
  return !ASSET.test(new URL(request.url).pathname) && pathActs(parsed, data, hasToken);
}

const isRecord = ({ kind }: { kind: string }): boolean => kind === "id";

/** A choice that is to be given to the ticked rows, such as a role. */
function isNewValue(field: RequestField, data: RequestField[]): boolean {
  const ticksPeople = data.some((each) => isListedId(each) && /^(ids?|users?|members?|selected)/i.test(each.name));
  return isSwitchedOn(field) && (/^(new|set|move|assign)_/.test(field.name) || (field.name === "role" && ticksPeople));
}

/** The path ends in a verb and an id, in either order, or in a verb whose record the query names. */
function pathActs({ segments }: ParsedRequest, data: RequestField[], hasToken: boolean): boolean {
  const tail = segments.slice(-2);
  const verb = tail.findLast(({ kind }) => kind === "word")?.text ?? "";
  const words = wordsIn(verb);
  // A longer name is the title of an article, such as "delete-your-account".
  if (words.length > 2 || senseOf(verb) !== "writes" || HOUSEKEEPING.test(phraseOf(verb))) return false;
  const hasRecord =
    tail.some(({ text }) => looksLikeId(text)) || data.some((field) => isId(field) || isListedId(field));
  if (words.some((word) => ACTING_VERB.test(word))) return hasToken || (hasRecord && !isSlug(verb));
  if (words.some((word) => ACTING_NOUN.test(word) || word === "confirm")) return hasToken;
  return words.some((word) => STORES.test(word)) && hasRecord && data.some((field) => !isId(field));
}

/** Two words with a hyphen are more often a title, like "close-up", unless the verb plainly deletes. */
const isSlug = (text: string): boolean => text.includes("-") && !/^(delete|remove|mark|toggle)-/.test(text);
