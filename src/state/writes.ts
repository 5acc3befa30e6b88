// What has become of a run's writes, and which further ones the user has allowed.
import type { EntryOf } from "../schema/log.ts";
import type { Answer, Need, Proposal } from "../schema/pending.ts";
import type { Allowance, ServerReply, Write, WriteKind, WriteStatus } from "../schema/write.ts";

const LONGEST_LABEL = 80;

type WriteNeed = Extract<Need, { kind: "write" }>;

export interface LoggedWrite extends Write {
  status: WriteStatus;
  /** What the user is shown of a write that was held. */
  proposal?: Proposal;
  reply?: ServerReply;
  /** The user's own input caused it. */
  byUser?: boolean;
  /** When it was logged, and how many turns the model had taken by then. */
  at: number;
  turn: number;
}

export interface Writes {
  /** In the order in which the pages made them. */
  all: LoggedWrite[];
  /** The user's answer about the latest input. It holds for every write until the next input, since one deed may take several. */
  verdict?: "approved" | "declined" | "refused";
  /** The latest input, and whether the user approved it and it has sent nothing yet, as when it only opened a dialog. */
  input?: { element?: string; unspent?: Pick<EntryOf<"acting">, "consequence"> };
  /** The kinds that are allowed for the rest of the task. */
  allowed: Allowance[];
  /** The autosaves that the user has approved, each with the address of the page that may go on saving. */
  autosaves: (Allowance & Pick<Write, "autosaves">)[];
  /** Writes that left unasked, of which the user has yet to be told. */
  unreported: LoggedWrite[];
}

export const noWrites = (): Writes => ({ all: [], allowed: [], autosaves: [], unreported: [] });

export function writesWith({ all }: Writes, ...statuses: WriteStatus[]): LoggedWrite[] {
  return all.filter(({ status }) => statuses.includes(status));
}

export const hasLeft = ({ status }: { status?: WriteStatus }): boolean => status === "sent" || status === "unheld";

/** Paying, sending, deleting and granting are asked about each time, so only a plain change can be allowed ahead. */
export const mayAllowAhead = ({ consequence }: Write): boolean => consequence === "submit";

export const isSameKind = (a: WriteKind, b: WriteKind): boolean => a.site === b.site && a.kind === b.kind;

/** Gives `known` and, after it, each of `more` that is of a new kind. */
export function withAllowances(known: Allowance[], more: Allowance[]): Allowance[] {
  return [...known, ...more].filter((each, index, all) => all.findIndex((other) => isSameKind(each, other)) === index);
}

function allowanceFor({ site, kind }: Write, { target }: Proposal): Allowance {
  return { site, kind, label: target?.name.slice(0, LONGEST_LABEL).toWellFormed() ?? "" };
}

/** What an answer to the open question may allow ahead. A batch's approval already covers its rows, and no more. */
export function allowancesOffered({ pending, replay }: { pending?: Need; replay?: { batch?: string } }): Allowance[] {
  if (pending?.kind !== "write" || replay?.batch || !pending.writes.every(mayAllowAhead)) return [];
  return pending.writes.map((write) => allowanceFor(write, pending.proposal));
}

export function beginInput(writes: Writes, { step, element, approved, consequence }: EntryOf<"acting">): void {
  writes.verdict = approved ? "approved" : undefined;
  // Accepting a dialog lies between a press and its repetition, and belongs to the same deed.
  if ("tool" in step && step.tool.name === "accept_dialog") return;
  writes.input = { element, unspent: approved === "asked" ? { consequence } : undefined };
}

export function addWrite(
  writes: Writes,
  { write, status, proposal, byUser, at }: EntryOf<"write">,
  turn: number,
): void {
  const logged = { ...write, status, proposal, byUser, at, turn };
  writes.all.push(logged);
  if (status === "unheld") writes.unreported.push(logged);
  if (writes.input) writes.input.unspent = undefined;
}

export function updateWrite({ all, unreported }: Writes, { id, status, reply }: EntryOf<"write-update">): void {
  const write = all.findLast((each) => each.id === id);
  if (!write) return;
  Object.assign(write, status && { status }, reply && { reply });
  if (status === "unheld") unreported.push(write);
}

export function answerWrites(writes: Writes, need: WriteNeed, { approve, allow }: Answer): void {
  writes.verdict = approve ? "approved" : "declined";
  for (const write of writesWith(writes, "held")) write.status = writes.verdict;
  if (!approve) return;
  for (const write of need.writes.filter(mayAllowAhead)) {
    if (write.autosaves) writes.autosaves.push({ ...allowanceFor(write, need.proposal), autosaves: write.autosaves });
  }
  // What is allowed for a site is kept in the settings alone, so that taking it back there holds at once.
  if (allow === "task") writes.allowed = withAllowances(writes.allowed, allowancesOffered({ pending: need }));
}

export function disallow(writes: Writes, kind: WriteKind): void {
  writes.allowed = writes.allowed.filter((each) => !isSameKind(each, kind));
  writes.autosaves = writes.autosaves.filter((each) => !isSameKind(each, kind));
  // The latest input's approval would otherwise let its page go on saving.
  if (writes.verdict === "approved" && writes.all.some((each) => isSameKind(each, kind))) writes.verdict = undefined;
}

/** What the latest input has yet to send never leaves, unless the user has approved it already. */
export function abandonWrites(writes: Writes): void {
  for (const write of writesWith(writes, "held")) write.status = "refused";
  if (writes.verdict !== "approved") writes.verdict = "refused";
}

/** Nothing that waits may leave once the run has ended, and what was allowed for the task ends with it. */
export function endWrites(writes: Writes, isOver: boolean): void {
  for (const write of writesWith(writes, "held", "approved")) write.status = "lost";
  Object.assign(writes, { verdict: undefined, input: undefined, unreported: [] });
  if (isOver) Object.assign(writes, { allowed: [], autosaves: [] });
}

/** How a batch remembers a write that the user approved for its first row. */
export const preApprovalOf = ({ consequence, kind }: Write): string => `${consequence} ${kind}`;
