import { basename } from "node:path";
import { abortable, messageOf } from "../../src/base/async.ts";
import { english } from "../../src/base/english.ts";
import type { ReadRows } from "../../src/batch/file-rows.ts";
import { fetchRows, type Send, storeBatch } from "../../src/batch/prepare.ts";
import { resultsOf } from "../../src/batch/results.ts";
import type { FileRows } from "../../src/batch/row-keys.ts";
import type { Halt, Row } from "../../src/schema/batch.ts";
import type { Ending } from "../../src/schema/log.ts";
import { defaultProfile } from "../environment.ts";
import type { ProposedAction } from "../events.ts";
import type { ReplayInvocation } from "../invocation.ts";
import type { Link, Workplace } from "../link.ts";
import { reviewOf } from "../routine-file.ts";
import { optionsOf, setSessionCredentials, takeOver } from "../setup.ts";
import type { Output } from "../terminal.ts";
import type { Surroundings } from "../workplace.ts";
import { BatchFollower, wordsFor } from "./follow.ts";
import { contentsOf, inputFrom } from "./input.ts";
import { LedgerFile } from "./ledger-file.ts";
import { writeOut } from "./output.ts";
import { resultOf } from "./summary.ts";

// How long an interruption waits for the row that is being sent.
const LAST_ROW_MS = 5000;

const SIGN_IN = {
  launched: 'Sign in with "tabhand open" on the same --profile, then run this command again.',
  attached: "Sign in there in the browser, then run this again.",
};

type Invocation = ReplayInvocation & { rows: string };

/**
 * Carries out `replay --rows`. Whatever happens, it writes the rows' results, prints a summary and closes the browser.
 */
export async function runRows(
  invocation: Invocation,
  { output, open }: Surroundings,
  interrupt: AbortSignal,
): Promise<Ending["status"]> {
  const { routine, set, out, headless, profile, attachBrowser } = invocation;
  const declined = new AbortController();
  const signal = AbortSignal.any([interrupt, declined.signal]);
  let browser: Workplace | undefined;
  let ledger: LedgerFile | undefined;
  let batch: { id: string; headers: string[]; follower: BatchFollower; started: boolean } | undefined;
  let cut: Ending | undefined;
  try {
    let input: ReadRows | undefined = await inputFrom(await contentsOf(invocation.rows), routine, set, invocation);
    const stray = invocation.resend?.find(
      (which) => typeof which === "number" && !input?.rows.some(({ number }) => number === which),
    );
    if (stray) throw new Error(`--resend names row ${stray}, which is not among the file's rows.`);
    output.show(reviewOf(routine, invocation.url));
    for (const note of input.notes) output.show({ type: "notice", text: english(note) });
    if (!profile && !attachBrowser) {
      ledger = await LedgerFile.open(defaultProfile(), routine.id, signal, (holder) =>
        output.show({ type: "notice", text: `Waiting for another command that runs this routine (${holder}).` }),
      );
    }
    browser = await open({ profile, replays: true }, signal);
    const { link } = browser;
    const { id, rows, tabId } = await abortable(store(link, invocation, input, ledger), signal);
    const follower = new BatchFollower(link, output, id, rows, () => declined.abort(), ledger);
    batch = { id, headers: input.table.headers, follower, started: false };
    // A large file would otherwise stay in memory beside its stored rows.
    input = undefined;
    if (!(await abortable(offerToSkip(output, invocation, rows), signal))) declined.abort();
    signal.throwIfAborted();
    if (!(await abortable(settleUnmatched(link, output, invocation, id), signal))) declined.abort();
    signal.throwIfAborted();
    batch.started = true;
    await abortable(
      link.send("startBatch", { batchId: id, tabId, options: optionsOf(invocation), inStep: true }),
      signal,
    );
    const halt = await abortable(batch.follower.toRest(!headless && !link.asksInBrowser, signal), signal);
    cut = endingAt(halt, attachBrowser ? SIGN_IN.attached : SIGN_IN.launched);
  } catch (error) {
    cut = signal.aborted ? { status: "cancelled" } : { status: "failed", error: messageOf(error) };
    if (browser && batch?.started) await pause(browser.link, batch.id, batch.follower);
  }
  output.withdraw();
  let kept = !out;
  if (batch && out) {
    await writeOut(out, resultsOf(batch.headers, batch.follower.rows)).catch((error) => {
      kept = true;
      cut = { status: "failed", error: `The results could not be written: ${messageOf(error)}` };
    });
  }
  const result = batch
    ? resultOf(batch.follower.rows, cut)
    : { type: "result" as const, status: "failed" as const, ...cut };
  output.show(result);
  // The ledger remains. The full tab keeps a batch that needs looking into, or that ran in the user's own browser.
  if (batch && (!batch.started || (result.status === "completed" && !kept && !attachBrowser))) {
    await browser?.link.send("removeBatch", { batchId: batch.id }).catch(() => {});
  }
  await browser?.close(result.status === "completed");
  await ledger?.close();
  return result.status;
}

async function store(
  link: Link,
  invocation: Invocation,
  input: FileRows,
  ledger?: LedgerFile,
): Promise<{ id: string; rows: Row[]; tabId: number }> {
  const send: Send = link.send.bind(link);
  const { routine, url, resend = [] } = invocation;
  const tabId = await takeOver(link, invocation);
  await setSessionCredentials(link, invocation, url ?? routine.start ?? "", { needsKey: false });
  await ledger?.load(send);
  const batchId = await storeBatch(send, { routine, url, file: basename(invocation.rows) }, input);
  await ledger?.keepSchemes(send);
  const named = input.rows.flatMap(({ number }, index) => (resend.includes(number) ? index : []));
  if (resend.includes("done")) await send("resendRows", { batchId, which: "skipped" });
  if (named.length) await send("resendRows", { batchId, which: named });
  return { id: batchId, rows: await fetchRows(send, batchId, 0, input.rows.length), tabId };
}

/** Shows the rows that will not run, and says whether to go on without them. */
async function offerToSkip(output: Output, { yes }: Invocation, rows: Row[]): Promise<boolean> {
  const count = (wanted: Row["status"]): number => rows.filter(({ status }) => status === wanted).length;
  const [done, unknown, left] = [count("skipped"), count("unknown"), count("not started")];
  for (const { number, status, reason, extracted } of rows) {
    if (status !== "not started") output.show({ type: "row", row: number, status, reason, extracted, left });
  }
  if (yes || !left || !(done + unknown)) return true;
  return approves(output, { type: "skip", done, unknown });
}

/** Says whether to go on although the file may repeat rows that the ledger can't recognise. `--yes` is no answer. */
async function settleUnmatched(
  link: Link,
  output: Output,
  { yes, resend }: Invocation,
  batchId: string,
): Promise<boolean> {
  const { unmatched, counts } = await link.send("batch", { batchId });
  if (!unmatched || !counts["not started"]) return true;
  if (!resend?.includes("unmatched")) {
    if (yes) {
      throw new Error(
        `This routine sent ${unmatched.count} earlier rows that can't be compared with this file, since its parameters have changed or they came from another profile. Nothing was sent. Put back the columns that it had, or add --resend unmatched if these rows are new.`,
      );
    }
    if (!(await approves(output, { type: "resend", unmatched: unmatched.count }))) return false;
  }
  await link.send("acceptUnmatched", { batchId });
  return true;
}

async function approves(output: Output, action: ProposedAction): Promise<boolean> {
  const offer = { id: crypto.randomUUID(), actions: [action], checks: [], site: "", newSites: [], values: [] };
  return (await output.ask({ type: "approval", ...offer })).approve;
}

function endingAt(halt: Halt | undefined, signIn: string): Ending | undefined {
  if (!halt) return undefined;
  if (halt.cause === "stopped" || halt.cause === "user") return { status: "cancelled" };
  return { status: "failed", error: halt.cause === "login" ? `${wordsFor(halt)} ${signIn}` : wordsFor(halt) };
}

async function pause(link: Link, batchId: string, follower: BatchFollower): Promise<void> {
  const patience = AbortSignal.timeout(LAST_ROW_MS);
  const resting = link.send("pauseBatch", { batchId }).then(() => follower.toRest(false, patience));
  await abortable(resting, patience).catch(() => follower.loseTrack());
}
