// Reads a run's log as a list of interactions: each action or tool call, with its effects on the page.

import { siteOf } from "../../gate/sites.ts";
import { sensitiveKindNamedBy } from "../../lexicon/topics/sensitive-fields.ts";
import type { Target } from "../../schema/actions.ts";
import type { Consequence } from "../../schema/consequence.ts";
import type { Download } from "../../schema/file.ts";
import type { Entry, Step } from "../../schema/log.ts";
import type { ControlSnapshot, FieldChange, Line } from "../../schema/recording.ts";
import type { Recipe } from "../../schema/table.ts";
import { hasLeft, type LoggedWrite } from "../../state/writes.ts";

/** `plain`: nothing suggests that what is typed in it is a secret. A recorded snapshot shows that by having a value. */
export type GuessedSnapshot = ControlSnapshot & { plain?: boolean };

export interface Interaction {
  step: Step;
  mark?: ControlSnapshot;
  consequence?: Consequence;
  site?: string;
  /** The current tab's address before it, and after. */
  from: string;
  to: string;
  changes: FieldChange[];
  confirmed: boolean;
  /** The page's prompt, and what was entered there. */
  prompt?: { message: string; reply: string };
  /** The new lines on the page, one list for each turn until the next interaction. */
  answers: Line[][];
  /** The writes that the page made until the next interaction. */
  writes: LoggedWrite[];
  /** The downloads that began until the next interaction, as they were last heard of. */
  downloads?: Download[];
}

export function interactionsOf(entries: readonly Entry[], url = ""): Interaction[] {
  const interactions: Interaction[] = [];
  const writes = new Map<string, LoggedWrite>();
  /** For each of the run's tables, the arguments of the last call that added to it. */
  const tables: { recipe?: Recipe }[] = [];
  let begun = false;
  for (const entry of entries) {
    const last = interactions.at(-1);
    for (const happening of (last && "happenings" in entry && entry.happenings) || []) {
      if ("change" in happening) last?.changes.push(happening.change);
      else if (last && "prompted" in happening) last.prompt = happening.prompted;
      else if (last) last.confirmed = true;
    }
    const begin = (step: Step, more: Partial<Interaction> = {}): number =>
      interactions.push({ step, from: url, to: url, changes: [], confirmed: false, answers: [], writes: [], ...more });
    if (entry.type === "placed") {
      url = entry.place.tabs.find(({ number }) => number === entry.place.current)?.url ?? url;
      if (last) last.to = url;
    } else if (entry.type === "turn" && entry.fresh) last?.answers.push(entry.fresh);
    else if (entry.type === "extracting" && !(entry.append && tables.length)) tables.push({});
    else if (entry.type === "arranged") {
      const args = tables[entry.table];
      if (args?.recipe) args.recipe = { ...args.recipe, columns: entry.columns };
    } else if (entry.type === "write" && !entry.byUser) {
      const write = { ...entry.write, status: entry.status, at: entry.at, turn: 0 };
      writes.set(write.id, write);
      last?.writes.push(write);
    } else if (entry.type === "write-update") {
      const { id, status, reply } = entry;
      Object.assign(writes.get(id) ?? {}, status && { status }, reply && { reply });
    } else if (entry.type === "downloaded") {
      const known = interactions.flatMap(({ downloads = [] }) => downloads).find(({ id }) => id === entry.download.id);
      if (known) Object.assign(known, entry.download);
      else if (last) last.downloads = [...(last.downloads ?? []), { ...entry.download }];
    } else if (entry.type === "acting" && !entry.within && !isScroll(entry.step)) {
      const { step, target, consequence, mark = target && guessSnapshot(target, step) } = entry;
      begun = !!begin(step, { mark, consequence, site: siteOf(target?.frames?.at(-1) ?? "") ?? siteOf(url) });
    } else if (entry.type === "acted" && !entry.within) {
      const happened = entry.outcome === "done" || entry.outcome === "unknown";
      if (begun && !happened) interactions.pop();
      if (!begun && happened && "tool" in entry.step && entry.step.tool.name === "switch_tab") begin(entry.step);
      if (entry.outcome === "done" && entry.replay) {
        tables.splice(-1, 1, { ...entry.replay });
        begin({ tool: { name: "extract_table", args: tables.at(-1) } });
      }
      begun = false;
    }
  }
  for (const each of interactions.filter(isPress)) each.consequence ??= each.writes.find(hasLeft)?.consequence;
  return interactions;
}

/** Whether its writes are its own deed. Those that follow typing, or a move to another field, are a field's. */
function isPress({ step, mark }: Interaction): boolean {
  if ("tool" in step) return true;
  const { action } = step;
  if (action.type === "keypress")
    return (
      action.keys.some((key) => /^(Enter|Control|Meta)$/.test(key)) &&
      (!mark?.takes || !action.keys.some((key) => /^[acvxyz]$/i.test(key)))
    );
  if (action.type === "drag") return true;
  return (
    action.type === "click" &&
    !!mark &&
    !mark.takes &&
    !mark.part &&
    mark.kind !== "item" &&
    (mark.kind !== "text" || !!mark.target.name)
  );
}

const isScroll = (step: Step): boolean => "action" in step && /^(scroll|keyup)$/.test(step.action.type);

const ROLELESS = /^(generic|password|input|)$/;
const FIELD_ROLES = /^(textbox|searchbox|spinbutton)$/;

/** Guesses a snapshot for a log entry that has none, because the run is old or the page gave none. */
function guessSnapshot({ role: given, name, context, frames }: Target, step: Step): GuessedSnapshot {
  // A password field has no role. So whatever has none and is typed in may be one.
  const typed = "action" in step && step.action.type === "type" ? step.action.text : "";
  const isUnknownField = ROLELESS.test(given) && typed.length > 0;
  const role = isUnknownField ? "textbox" : given;
  const isField = FIELD_ROLES.test(role);
  const target = { role, name, context, frame: frames?.length ? "" : undefined };
  const kind = isField ? "field" : role === "link" ? "link" : role === "generic" ? "item" : "button";
  const id = JSON.stringify(target);
  return {
    id,
    target,
    kind,
    takes: isField ? "text" : undefined,
    plain: !isUnknownField && !sensitiveKindNamedBy(name),
    cells: [],
    twinned: false,
    labelled: false,
    form: "",
  };
}
