import { msg } from "../base/message.ts";
import { grantsSomething } from "../schema/granting.ts";
import type { Entry, EntryOf, Step } from "../schema/log.ts";
import type { Call, Check, Observation, Usage } from "../schema/turn.ts";
import { addUsage } from "./cost.ts";
import { FILE_REDUCERS } from "./files.ts";
import { heldAfter, LET_GO } from "./held.ts";
import { follow, progressOf } from "./replay-progress.ts";
import type { ConversationItem, OpenCall, RunState, Spending } from "./state.ts";
import { TABLE_REDUCERS } from "./tables.ts";
import {
  abandonWrites,
  addWrite,
  answerWrites,
  beginInput,
  disallow,
  endWrites,
  noWrites,
  updateWrite,
  writesWith,
} from "./writes.ts";

// A longer gap between entries means that the machine slept or the background was dead.
const LONGEST_WORKING_GAP_MS = 180_000;

/** The state after a whole log, which begins with its "started" entry. */
export function fold(entries: readonly Entry[]): RunState {
  const [first, ...rest] = entries;
  if (first?.type !== "started") {
    // A MessageError would bring the English catalogue into the popup's first paint.
    throw Object.assign(new Error("The log is damaged: it has no beginning."), { coded: msg("damagedRun") });
  }
  const state = initialState(first);
  for (const entry of rest) apply(state, entry);
  return state;
}

export function stepsOf(call: Call): Step[] {
  if (call.kind === "tool") return [{ tool: { name: call.name, args: call.args } }];
  return call.actions.map((action) => ({ action }));
}

/** Changes the state in place, so that a step costs the same however long the run is. */
export function apply(state: RunState, entry: Entry): void {
  if (state.status === "running") state.spent.ms += Math.min(entry.at - state.updatedAt, LONGEST_WORKING_GAP_MS);
  state.updatedAt = entry.at;
  if (state.replay) follow(state.replay, state, entry);
  (REDUCERS[entry.type] as (state: RunState, entry: Entry) => void)(state, entry);
}

const REDUCERS: { [Type in Entry["type"]]: (state: RunState, entry: EntryOf<Type>) => void } = {
  ...TABLE_REDUCERS,
  ...FILE_REDUCERS,
  started() {},
  requested() {},
  handed() {},
  "by-hand"() {},
  repaired() {},
  read() {},
  branched() {},
  listed() {},
  passing() {},
  passed() {},
  placed(state, { place }) {
    state.reopened ||= !!state.place && state.place.session !== place.session;
    state.place = place;
  },
  briefed(state, { briefing }) {
    state.briefing = briefing;
  },
  said: (state, { text }) => tell(state, { kind: "user", text }),
  noticed(state, { text }) {
    tell(state, { kind: "notice", text });
    if (state.streak) state.streak.warned = true;
  },
  observed(state, { observation }) {
    see(state, observation);
    tell(state, { kind: "observation", observation });
  },
  uploaded({ remote }, { upload }) {
    remote.uploads[upload.shot] = upload;
  },
  unchained({ remote }, { responseId }) {
    remote.lostResponse = responseId;
  },
  turn(state, { turn }) {
    Object.assign(state, {
      open: turn.calls.map(openCall),
      seen: state.latest,
      reopened: false,
      checksDeclined: false,
    });
    if (turn.cursor) return void Object.assign(state, { seen: undefined, stale: true });
    state.conversation.push({ kind: "turn", turn });
    charge(state.spent, turn.model, turn.usage);
    state.spent.turns++;
  },
  referenced({ references }, { elements }) {
    references.push(...elements);
  },
  expanded({ open }, { call, cursor, ifHalted }) {
    const [outer] = open;
    if (!outer) return;
    outer.expansion = { cursor, ifHalted };
    open.unshift({ ...openCall(call), inner: true, reviewed: outer.reviewed });
  },
  waiting(state, { id, need }) {
    Object.assign(state, { status: "waiting", pending: { ...need, id } });
    // Any wait releases the held keys and button in the page. After an approval the press is made and judged anew.
    if (need.kind === "unheld") state.writes.unreported = [];
    if ("proposal" in need && need.kind !== "write") state.held = { ...state.held, approved: undefined };
    else letGo(state);
  },
  answered(state, { answer }) {
    const { pending, open } = state;
    Object.assign(state, { status: "running", pending: undefined });
    if (!pending) return;
    if (pending.kind === "limit") renewLimits(state);
    if (!("proposal" in pending) || pending.kind === "write") state.stale = true;
    if (pending.kind === "write") return answerWrites(state.writes, pending, answer);
    if (pending.kind === "site") (answer.approve ? state.grants : state.declinedSites).push(pending.site);
    if (pending.kind === "check") answerChecks(state, pending.checks, answer.approve);
    if (!answer.approve || !("proposal" in pending) || "checksOnly" in pending || !open[0]) return;
    state.grants.push(...pending.proposal.newSites);
    Object.assign(open[0], { reviewed: true, approved: pending.proposal });
  },
  acting({ open: [current], writes }, entry) {
    if (current) current.acting = true;
    beginInput(writes, entry);
  },
  write: (state, entry) => addWrite(state.writes, entry, state.spent.turns),
  "write-update"(state, entry) {
    updateWrite(state.writes, entry);
    if (state.pending?.kind !== "write" || writesWith(state.writes, "held").length) return;
    // The request went with its page, so there is nothing left to ask about.
    Object.assign(state, { status: "running", pending: undefined, stale: true });
  },
  disallowed: (state, entry) => disallow(state.writes, entry),
  acted(state, { step, outcome, note, usage, within }) {
    const [current, ...later] = state.open;
    if (usage) charge(state.spent, state.config.model, usage);
    if (!current) return;
    if (outcome === "done" && "action" in step) state.held = heldAfter(state.held, step.action, current.approved);
    Object.assign(current, { acting: false, tried: true });
    if (note) current.notes.push(note);
    if (outcome === "withdrawn") current.withdrawals++;
    else if (outcome === "done" && within) finishInnerStep(current);
    else if (outcome === "done") finishStep(current, step);
    else {
      current.halted = true;
      if (current.inner) (later.shift() as OpenCall).halted = true;
      // The call has said for itself how far it came.
      else if (current.expansion) current.expansion.ifHalted = "";
      for (const call of later) halt(call, "Not done, because an earlier call of this turn was not completed.");
    }
  },
  "dialog-pass"(state, { pass }) {
    state.dialogPass = pass ?? undefined;
  },
  result(state, { observation }) {
    const current = state.open.shift();
    if (current?.inner) return handBack(current, state.open[0] as OpenCall);
    if (!current?.reports) return;
    if (current.halted && current.expansion?.ifHalted) current.notes.unshift(current.expansion.ifHalted);
    if (observation) see(state, observation);
    const { call, notes, halted } = current;
    state.conversation.push({ kind: "result", call, notes, observation, halted: halted || undefined });
    if (state.open.length) return;
    countStreak(state);
    state.conversation.push(...state.deferred.splice(0));
  },
  interrupted(state, { note }) {
    for (const call of state.open) halt(call, note);
    state.stale = true;
  },
  abandoned(state, { note }) {
    abandonWrites(state.writes);
    if (state.pending && grantsSomething(state.pending))
      Object.assign(state, { status: "running", pending: undefined });
    // A look at the page could raise a new question, for which nobody would wait.
    for (const call of state.open) Object.assign(call, { halted: true, observes: false });
    const last = state.open.at(-1);
    if (last && last.done === stepsOf(last.call).length) last.expansion = undefined;
    last?.notes.push(note);
    state.stale = true;
  },
  restarted(state, { summary }) {
    const conversation = [{ kind: "user", text: state.task }, { kind: "notice", text: summary }, ...state.deferred];
    Object.assign(state, { conversation, deferred: [], open: [], stale: true, streak: undefined });
    if (state.pending && "proposal" in state.pending) Object.assign(state, { status: "running", pending: undefined });
  },
  ended(state, { type: _type, at: _at, ...ending }) {
    Object.assign(state, { status: ending.status, ending, pending: undefined, dialogPass: undefined });
    letGo(state);
    endWrites(state.writes, !ending.resumable);
    state.remote = { uploads: {} };
  },
  resumed(state, { config }) {
    if (config.provider !== state.config.provider) state.remote = { uploads: {} };
    Object.assign(state, { config, ending: undefined, stale: true });
    renewLimits(state);
    // An approval that waited still waits, unless the run may no longer change anything and judges the step anew.
    const isMoot = config.refusesWrites && state.pending?.kind === "action";
    if (state.pending && !isMoot && ("proposal" in state.pending || state.pending.kind === "site")) return;
    Object.assign(state, { status: "running", pending: undefined });
  },
  imported(state) {
    const ending = { status: "cancelled", ...state.ending, resumable: false };
    Object.assign(state, { imported: true, status: ending.status, ending, pending: undefined, place: undefined });
    Object.assign(state, { grants: [], open: [], dialogPass: undefined });
  },
};

function initialState({ task, url, config, site, replay, at }: EntryOf<"started">): RunState {
  return {
    task,
    url,
    config,
    status: "running",
    startedAt: at,
    updatedAt: at,
    grants: [...(site ? [site] : []), ...(config.client?.grants ?? []), ...(replay?.standing?.sites ?? [])],
    replay: replay && progressOf(replay),
    declinedSites: [],
    conversation: [{ kind: "user", text: task }],
    remote: { uploads: {} },
    deferred: [],
    open: [],
    references: [],
    held: { keys: [] },
    writes: noWrites(),
    tables: [],
    attachments: [],
    downloads: [],
    stale: true,
    reopened: false,
    spent: { turns: 0, ms: 0, usage: {} },
    allowedFrom: { turns: 0, ms: 0, usage: {} },
  };
}

function openCall(call: Call): OpenCall {
  const { routine } = call;
  const { space = routine ? "page" : "screenshot", observes = !routine, reports = !routine } = call;
  const { pinnedTo = routine?.element, commits = !!routine?.commits } = call;
  const options = { space, pinnedTo, commits, observes, reports } as const;
  const unanswered = { acknowledged: !call.checks.length, reviewed: false };
  return { call, ...options, done: 0, acting: false, halted: false, withdrawals: 0, notes: [], ...unanswered };
}

function answerChecks(state: RunState, shown: Check[], approved: boolean): void {
  state.checksDeclined = !approved;
  const wasShown = ({ id }: Check): boolean => shown.some((check) => check.id === id);
  if (approved) for (const open of state.open) open.acknowledged ||= open.call.checks.every(wasShown);
}

function finishStep(current: OpenCall, step: Step): void {
  current.done++;
  current.withdrawals = 0;
  const looks = "action" in step && (step.action.type === "wait" || step.action.type === "screenshot");
  if (!looks) current.approved = undefined;
}

function finishInnerStep(current: OpenCall): void {
  Object.assign(current, { withdrawals: 0, approved: undefined });
  if (current.extraction) current.extraction.read = false;
}

function handBack(inner: OpenCall, outer: OpenCall): void {
  outer.reviewed ||= inner.reviewed;
  outer.notes.push(...inner.notes.filter((note) => !outer.notes.includes(note)));
}

function halt(open: OpenCall, note: string): void {
  if (open.halted || open.done === stepsOf(open.call).length) return;
  open.halted = true;
  open.notes.push(note);
}

function tell(state: RunState, message: ConversationItem): void {
  (state.open.length ? state.deferred : state.conversation).push(message);
}

function see(state: RunState, observation: Observation): void {
  if (!observation.closeUp) Object.assign(state, { latest: observation, stale: false });
}

function charge(spent: Spending, model: string, usage: Usage): void {
  const sum = Object.hasOwn(spent.usage, model) ? spent.usage[model] : undefined;
  spent.usage = { ...spent.usage, [model]: addUsage(sum, usage) };
}

function letGo(state: RunState): void {
  if (state.held.button || state.held.keys.length) tell(state, { kind: "notice", text: LET_GO });
  state.held = { keys: [] };
}

function renewLimits(state: RunState): void {
  Object.assign(state, { allowedFrom: { ...state.spent }, streak: undefined });
}

/** A turn that only looks or waits adds nothing to the streak, and breaks it only if it sees a change. */
function countStreak(state: RunState): void {
  const { calls = [] } = state.conversation.findLast((message) => message.kind === "turn")?.turn ?? {};
  const inputs = calls
    .flatMap(stepsOf)
    .filter((step) => "tool" in step || !/^(wait|screenshot)$/.test(step.action.type));
  const shot = state.latest?.shot?.id ?? state.latest?.outline;
  if (state.streak?.shot !== shot) state.streak = undefined;
  if (!inputs.length) return;
  const input = JSON.stringify(inputs);
  const same = state.streak?.input === input;
  state.streak = { input, shot, count: same ? (state.streak?.count ?? 0) + 1 : 1 };
}
