// Doing a loop's steps for each record of a list. All the records are noted first, because the steps may add to the
// list, take from it or reorder it.

import { joined, type Message, msg } from "../../base/message.ts";
import { siteOf } from "../../gate/sites.ts";
import { type Block, blockMarkedBy } from "../../schema/blocks.ts";
import type { Pass } from "../../schema/pass.ts";
import type { Cursor } from "../../schema/replay.ts";
import type { StepOf } from "../../schema/routine.ts";
import { isInPass } from "../../state/flow.ts";
import { namesUsedBy } from "../../state/names-used.ts";
import { loopName } from "../../state/passes.ts";
import { START } from "../../state/replay-progress.ts";
import { TableFinder } from "../../tables/finder.ts";
import { inputFor } from "../../tables/page-turner.ts";
import { troubleIn } from "../passes.ts";
import { type Jump, type PlannedAction, type ReplayContext, StepFailure } from "./context.ts";
import { type ListPage, lookInList, recordsGathered } from "./list.ts";
import { isLogin, PATIENCE_MS, SIGN_IN } from "./seek.ts";

type Each = StepOf<"each">;

const MOST_PAGES = 1000;

export async function loop(context: ReplayContext, step: Each, cursor: Cursor): Promise<PlannedAction | Jump> {
  const { flow } = context.progress;
  const { step: index } = cursor;
  const list = flow.lists[index];
  const { end } = blockMarkedBy(context.steps, index) as Block;
  // Such steps would do the same thing to the same record, once for each row.
  if (!context.progress.routine.steps.slice(index + 1, end).some((each) => namesUsedBy(each, [step.name]).length))
    throw new StepFailure("stopped", msg("loopUnused", { name: `{${step.name}}` }));
  if (!list) return gather(context, step, cursor);
  const passes = flow.passes.filter((pass) => pass.loop === loopName(step));
  const over = new Set(passes.map(({ record }) => record));
  const number = list.records.findIndex((record) => !over.has(record));
  const record = list.records[number];
  if (record === undefined) {
    const trouble = troubleIn(passes);
    if (trouble) throw new StepFailure("stopped", trouble);
    return { jump: end + 1 };
  }
  const count = list.records.filter((each) => each === record).length;
  let problem = record ? count > 1 && msg("recordsAlike", { count }) : msg("loopKeyless", { name: step.key });
  // Steps that begin by opening the record's address have no need of the list.
  if (!problem && context.steps[index + 1]?.do !== "open") {
    const way = await wayTo(context, step, cursor, record);
    if (typeof way === "object") return way;
    problem = way === "gone" && msg("recordGone");
  }
  context.note({ type: "passing", step: index, pass: number, site: siteOf(list.url) });
  return problem ? endPass(context, "failed", problem) : { jump: index + 1 };
}

/** Logs how the pass went, and tells a batch's ledger. */
export async function endPass(
  context: ReplayContext,
  status: Pass["status"],
  reason?: Message,
  sent = hasPassSent(context),
): Promise<Jump> {
  const { run, progress } = context;
  const { start = 0 } = progress.flow.pass ?? {};
  const said = reason ? run.pageRedactor.message(reason) : undefined;
  context.note({ type: "passed", status: status === "failed" && sent ? "unknown" : status, sent, reason: said });
  await run.hooks?.afterPass(progress.flow.passes.at(-1) as Pass);
  return { jump: start };
}

function hasPassSent({ progress: { committed, flow } }: ReplayContext): boolean {
  return committed.some((step) => isInPass(flow.pass, step));
}

async function gather(
  context: ReplayContext,
  step: Each,
  { step: index, phase }: Cursor,
): Promise<PlannedAction | Jump> {
  const { run, progress } = context;
  if (phase === "pressed") {
    const url = progress.cursor.before?.lines[0] ?? "";
    if (progress.outcome === "refused") throw new StepFailure("stopped", progress.note ?? msg("listAbsent"));
    // A crash has left the list on one of its later pages.
    if (progress.outcome !== "done") return reopen(context, index, url);
    context.note({ type: "listed", step: index, records: await recordsGathered(context, step), url });
    return { jump: index };
  }
  await context.waitUntilSettled(true);
  const { url, document } = await context.words();
  const address = run.pageRedactor.text(url);
  if (await awaitList(context, step, index)) {
    const does = { name: "extract_table", args: { recipe: step.list, append: false } };
    return { phase: "pressed", does, before: { at: Date.now(), document, lines: [address] } };
  }
  // The passes of an earlier attempt may have emptied the list, and many pages then show none.
  if (!progress.flow.passes.some((pass) => pass.loop === loopName(step)))
    throw new StepFailure("stopped", msg("listAbsent"));
  context.note({ type: "listed", step: index, records: [], url: address });
  return { jump: index };
}

async function awaitList(context: ReplayContext, { list }: Each, index: number): Promise<boolean> {
  for await (const waited of context.polls()) {
    if (await new TableFinder(context.run, list).with(async () => true)) return true;
    if (waited > PATIENCE_MS) break;
  }
  if (isLogin(context, index, (await context.words()).asksPassword)) throw new StepFailure("login", SIGN_IN);
  return false;
}

/** The next move towards the page that shows the record: on through the list, and then once more from its beginning. */
async function wayTo(
  context: ReplayContext,
  step: Each,
  cursor: Cursor,
  record: string,
): Promise<PlannedAction | Jump | "here" | "gone"> {
  const { isListFresh, passes } = context.progress.flow;
  await context.waitUntilSettled(true);
  // A pass that went wrong may have left a dialog open, or a form half filled.
  const isLeftInOrder = (passes.at(-1)?.status ?? "done") === "done";
  if (!isListFresh && !isLeftInOrder) return reopen(context, cursor.step);
  const confirm = cursor.phase === "typed" && (await confirmPage(context, step, cursor, record));
  if (confirm) return confirm;
  if (isListFresh && !cursor.turns) await awaitList(context, step, cursor.step);
  const page = await settledPage(context, step, cursor, record);
  if (page?.rows.length) return "here";
  const turn = page && step.list.allPages && (await turnPage(context, step, cursor, page));
  return turn || (isListFresh ? "gone" : reopen(context, cursor.step));
}

/** After a turn, undefined if no other rows came. */
async function settledPage(
  context: ReplayContext,
  step: Each,
  { phase, before }: Cursor,
  record: string,
): Promise<ListPage | undefined> {
  for await (const waited of context.polls()) {
    const page = await lookInList(context, step, record);
    if ((phase !== "turned" && phase !== "typed") || (page && page.print !== before?.lines[0])) return page;
    if (waited > PATIENCE_MS) return undefined;
  }
}

async function turnPage(
  { run }: ReplayContext,
  { list }: Each,
  { turns = 0 }: Cursor,
  { print }: ListPage,
): Promise<PlannedAction | undefined> {
  const spot = await new TableFinder(run, list).with((table) => run.computer.tables.reveal(table, list.next?.name));
  if (!spot || turns >= MOST_PAGES) return undefined;
  const does = inputFor(spot);
  return {
    phase: spot.option ? "typed" : "turned",
    turns: turns + 1,
    does,
    before: { at: Date.now(), document: "", lines: [print] },
  };
}

/** A page that was chosen in a drop-down list may wait for a button beside it. */
async function confirmPage(
  context: ReplayContext,
  step: Each,
  { turns, before }: Cursor,
  record: string,
): Promise<PlannedAction | undefined> {
  const { run } = context;
  if ((await lookInList(context, step, record))?.print !== before?.lines[0]) return undefined;
  const finder = new TableFinder(run, step.list);
  const name = step.list.next?.name;
  if (!(await finder.with((table) => run.computer.tables.pager(table, name)))?.next?.confirms) return undefined;
  const spot = await finder.with((table) => run.computer.tables.reveal(table, name, "confirm"));
  return spot ? { phase: "turned", turns, before, does: inputFor(spot) } : undefined;
}

/** The steps before the loop bring the same list again, filters included. Where they can't be repeated, its address must do. */
function reopen(
  { progress, steps }: ReplayContext,
  index: number,
  address = progress.flow.lists[index]?.url,
): PlannedAction | Jump {
  const { url = progress.routine.start, committed } = progress;
  const isOnce = steps
    .slice(0, index)
    .some((step) => /^(each|extract|download|upload|improvise)$/.test(step.do) || (step.do === "open" && step.newTab));
  if (url && !committed.length && !isOnce) return { jump: START };
  return { phase: "opened", does: { name: "navigate", args: { url: address } } };
}

/** Why the loop should not go on: so many bad passes in succession mean that the site has changed or is down. */
export function streakIn(passes: Pass[], isBroken: boolean): Message | undefined {
  const [status, count] = passes.at(-1)?.status === "unknown" ? ["unknown", 3] : ["failed", isBroken ? 5 : Infinity];
  const last = passes.slice(-count);
  if (last.length < count || last.some((pass) => pass.status !== status)) return undefined;
  return joined(msg("loopHalted", { count }), troubleIn(passes));
}
