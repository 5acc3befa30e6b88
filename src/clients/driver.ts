import { abortable } from "../base/async.ts";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import type { ClientReply } from "../protocol/client-link.ts";
import { readActions } from "../providers/shared/actions.ts";
import { ACTIONS_NAME } from "../providers/shared/actions-function.ts";
import type { RunContext } from "../run/context.ts";
import { mayShow, observe } from "../run/disclose.ts";
import type { Driver } from "../run/driver.ts";
import { toolNamed } from "../run/find-tool.ts";
import { lastReference } from "../run/outline/outline.ts";
import { freshLines } from "../run/recorder.ts";
import type { Run } from "../run/run.ts";
import { isInput } from "../schema/is-input.ts";
import type { Line } from "../schema/recording.ts";
import type { Call } from "../schema/turn.ts";
import { hindranceIn, linesOf, linesOfCutCall, secretsLine } from "./reply.ts";

const NO_USAGE = { input: 0, cachedInput: 0, cacheWrite: 0, output: 0 };
const OVERTAKEN = "Your call was not done, since you made it before you heard this.";

/** What the client waits for. */
interface Request {
  /** A call of a tool, or else work that needs the run to be idle and up to date. */
  asks: Call | ((run: RunContext) => Promise<void>);
  /** Its turn is in the log. */
  begun?: boolean;
  /** How many writes the run had made before it. */
  firstWrite: number;
  resolve(reply: ClientReply): void;
}

export function callOf(name: string, args: unknown): Call {
  const common = { id: crypto.randomUUID(), checks: [] };
  if (name === ACTIONS_NAME) return { kind: "actions", ...common, ...readActions(Object(args).actions) };
  return { kind: "tool", ...common, name, args };
}

/** An outside agent decides a run's turns, one call at a time. The loop serves each as it would a model's. */
export class ClientDriver implements Driver {
  /** The client has heard that the run is over. */
  hasToldEnding = false;
  #request?: Request;
  #wake = (): void => {};
  /** The client has heard the conversation up to here. It begins with the run's title. */
  #told = 1;
  #toldShot?: string;
  #toldSecrets?: string;
  #reading?: Promise<Line[] | undefined>;

  /** Requests must not overlap. Once the signal aborts, nothing more of this one is done or sent. */
  async ask(run: Run, asks: Request["asks"], signal: AbortSignal): Promise<ClientReply> {
    signal.throwIfAborted();
    const replying = new Promise<ClientReply>((resolve) => {
      this.#request = { asks, firstWrite: run.state.writes.all.length, resolve };
    });
    const giveUp = (): void => {
      const isUnderWay = this.#request?.begun || run.state.pending;
      this.#request = undefined;
      if (isUnderWay) run.abandon(msg("clientGaveUp"));
    };
    signal.addEventListener("abort", giveUp);
    this.follow(run);
    this.#wake();
    return abortable(replying, signal).finally(() => signal.removeEventListener("abort", giveUp));
  }

  /** A run that has ended or paused gives no result, so the client is told why. */
  follow({ state }: Run): void {
    const hindrance = this.#request && hindranceIn(state);
    if (!this.#request || !hindrance) return;
    const { begun, firstWrite, resolve } = this.#request;
    const lines = begun ? linesOfCutCall(state, firstWrite) : ["Nothing was done."];
    this.#request = undefined;
    this.hasToldEnding = !!state.ending;
    resolve({ text: [...lines, hindrance].join("\n"), failed: true, usedReferences: lastReference(state) });
  }

  /** Throws where the user has halted the run and the client has yet to hear of it. */
  requireUnhindered({ state }: Run): void {
    const hindrance = state.status !== "completed" && !this.hasToldEnding && hindranceIn(state);
    if (!hindrance) return;
    this.hasToldEnding = !!state.ending;
    throw new MessageError(hindrance);
  }

  async decide(run: RunContext): Promise<void> {
    if (this.#request?.begun) await this.#reply(run, this.#request);
    // The page's answer to the last call is read while the client thinks.
    if (run.state.latest) this.#reading ??= freshLines(run);
    if (!this.#request) run.show({ kind: "idle" });
    while (!this.#request) await abortable(new Promise<void>((resolve) => (this.#wake = resolve)), run.signal);
    const request = this.#request;
    if (run.state.stale) await this.#catchUp(run);
    const fresh = await (this.#reading ?? (run.state.latest && freshLines(run)));
    if (request !== this.#request || run.state.status !== "running") return;
    const { asks } = request;
    if (typeof asks !== "function" && this.#isOvertaken(run, asks)) return this.#reply(run, request, OVERTAKEN);
    const calls = typeof asks === "function" ? [] : [this.#checked(run, asks)];
    const model = run.state.config.client?.name ?? "";
    run.record({ type: "turn", turn: { model, text: "", final: false, calls, usage: NO_USAGE, items: [] }, fresh });
    this.#reading = undefined;
    request.begun = typeof asks !== "function";
    if (typeof asks !== "function") return;
    await asks(run);
    if (request === this.#request) this.#request = undefined;
    request.resolve({ text: "", failed: false, usedReferences: lastReference(run.state) });
  }

  /** Notes which page the tab is on. One that is not granted is asked about only once a call needs it. */
  async #catchUp(run: RunContext): Promise<void> {
    const current = (await run.computer.tabs()).find((tab) => tab.current);
    if (!current || !mayShow(run, current.url)) return;
    await observe(run, (observation) => ({ type: "observed", observation }), { changes: false });
  }

  /** Whether the call would act although the client has yet to hear what the user said or did. */
  #isOvertaken(run: RunContext, call: Call): boolean {
    const acts = call.kind === "actions" ? call.actions.some(isInput) : !!toolNamed(run, call.name)?.changesPage;
    return acts && run.state.conversation.slice(this.#told).some(({ kind }) => kind === "user" || kind === "notice");
  }

  /** Points must refer to a screenshot that the client has got, of the page as it was last seen. */
  #checked({ state }: RunContext, call: Call): Call {
    const hasPoints = call.kind === "actions" && call.actions.some(isInput) && !call.problem;
    const hasSeen = !!this.#toldShot && state.latest?.shot?.id === this.#toldShot;
    return hasPoints && !hasSeen ? { ...call, problem: "Take a screenshot first, since points refer to it." } : call;
  }

  async #reply(run: RunContext, request: Request, refusal?: string): Promise<void> {
    const { state, journal } = run;
    const callId = typeof request.asks === "function" ? undefined : request.asks.id;
    const items = state.conversation.slice(this.#told);
    const result = items.findLast((item) => item.kind === "result" && item.call.id === callId);
    const { observation, halted, call } = result?.kind === "result" ? result : {};
    const image = observation?.shot && (await journal.image(observation.shot.id));
    if (request !== this.#request) return;
    const secrets = state.latest?.viewport && secretsLine(state.latest.url, run.environment.secrets());
    const lines = [
      ...linesOf(items, callId),
      ...run.guard.takeNews(),
      secrets !== this.#toldSecrets && secrets,
      refusal,
    ];
    const isTable = call?.kind === "tool" && call.name === "extract_table" && hasReadTable(run);
    this.#request = undefined;
    this.#told += items.length;
    this.#toldSecrets = secrets;
    if (image) this.#toldShot = observation?.shot?.id;
    request.resolve({
      text: lines.filter(Boolean).join("\n"),
      image,
      failed: !!(refusal || halted),
      usedReferences: lastReference(state),
      table: isTable ? { runId: journal.id, index: state.tables.length - 1 } : undefined,
    });
  }
}

/** A call may have only listed the page's tables to choose from. */
function hasReadTable({ journal: { entries } }: RunContext): boolean {
  const since = entries.slice(entries.findLastIndex(({ type }) => type === "turn"));
  return since.some(({ type }) => type === "extracting" || type === "arranged");
}
