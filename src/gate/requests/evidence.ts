// What is known of a request that is no GET: from the request itself, and from what the run did before it.
import { hasCue } from "../../lexicon/terms.ts";
import { isReadingLabel } from "../../lexicon/topics/reading-buttons.ts";
import { mentions } from "../../lexicon/wording.ts";
import type { InputAction } from "../../schema/actions.ts";
import type { Inspection, Signals } from "../../schema/inspection.ts";
import type { SiteRequest } from "../../schema/site-request.ts";
import { isId, isListedId, keyOf, type RequestField } from "./fields.ts";
import { senseOf } from "./names.ts";
import { decidingNames, filledData, type ParsedRequest, pathWords, verbFields } from "./parse-request.ts";

/** What the run did before the request. */
export interface RequestContext {
  /** The run's latest input, and what it reached. */
  input?: { action: InputAction; inspection: Inspection };
  /** The latest texts that the run typed, newest last. */
  typed: readonly string[];
  /** The kinds of request that pages have sent while they loaded, or with no input. */
  ambient: ReadonlySet<string>;
}

export interface Evidence extends ParsedRequest {
  request: SiteRequest;
  /** The input that may have caused the request. */
  input?: RequestContext["input"];
  signals?: Signals;
  /** The label of the control that was pressed, if one was. */
  label: string;
  /** What that label says of the request. */
  button?: "reads" | "commits";
  /** The names that say what it does. None of them is something that the run typed. */
  names: string[];
  /** The data that is not blank. */
  filled: RequestField[];
  /** The data that holds something that the run typed. */
  typed: RequestField[];
  /** Its path or a field points to particular records. */
  namesRecord: boolean;
  /** Its path, a command or a field's name has a writing verb. */
  hasWritingVerb: boolean;
}

/** Before the end of a path, these name a part of the site. */
const SECTION = /^(signup|register|checkout|archive|trash|store)$/;
const DISTINCTIVE_LENGTH = 8;

export function evidenceOf(request: SiteRequest, parsed: ParsedRequest, context: RequestContext): Evidence {
  const input = request.cause === "step" ? context.input : undefined;
  const signals = input?.inspection.signals;
  const isPressed = signals && !/^(field|text|choice)$/.test(signals.control.kind);
  const label = (isPressed && signals.control.labels[0]) || "";
  const isTyped = typedTest(context);
  const names = decidingNames(parsed);
  const filled = filledData(parsed);
  // Where a body lists its calls, the address only carries them.
  const listsCalls = parsed.fields.some(({ keys }) => keys.includes("calls"));
  const verbs = [
    ...(listsCalls ? [] : [...pathWords(parsed).filter((word) => !SECTION.test(word)), ...names]),
    ...parsed.commands.map(({ value }) => value),
  ];
  return {
    ...parsed,
    request,
    input,
    signals,
    label,
    button: buttonSenseOf(label, signals),
    names:
      names.some((name) => context.typed.some((text) => text.trim() === name)) && parsed.commands.length ? [] : names,
    filled,
    typed: filled.filter((field) => isTyped(field.value) && !repeatsAddress(request, field)),
    namesRecord:
      parsed.segments.some(({ kind }) => kind === "id") ||
      filled.some(
        (field) => isListedId(field) || (isId(field) && !/session|client|screen|request/i.test(keyOf(field))),
      ),
    hasWritingVerb: verbs.some((name) => senseOf(name) === "writes") || verbFields(parsed).length > 0,
  };
}

/** A form often posts to its page's own address, and what that holds, such as the user's name, was not entered in it. */
function repeatsAddress({ via, url, page }: SiteRequest, { name, value }: RequestField): boolean {
  const holds = (address: string): boolean => URL.canParse(address) && new URL(address).searchParams.has(name, value);
  return via === "form" && holds(url) && holds(page);
}

function buttonSenseOf(label: string, signals?: Signals): Evidence["button"] {
  // The label of an item or a link may be a record's name.
  const isButton = signals?.control.kind === "button";
  if (isButton && isReadingLabel(label)) return "reads";
  if (mentions(label, "verbs", "assent")) return "commits";
  return isButton && label.split(" ").length <= 3 && (hasCue(label, "search") || /^filt(er|r)/i.test(label))
    ? "reads"
    : undefined;
}

/** A short text is found in too many values by chance, so it must be the whole value, unless it was typed just now. */
function typedTest({ typed, input }: RequestContext): (value: string) => boolean {
  const lines = typed.flatMap((text) => text.split(/[\n\t]/)).map((line) => line.trim());
  const latest = input?.action.type === "type" ? input.action.text.trim() : "";
  const parts = [latest, ...lines.filter((line) => line.length >= DISTINCTIVE_LENGTH || line.includes(" "))];
  return (value) => lines.includes(value.trim()) || parts.some((part) => part.length > 1 && value.includes(part));
}
