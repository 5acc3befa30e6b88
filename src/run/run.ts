import { abortable } from "../base/async.ts";
import { MessageError } from "../base/english.ts";
import { Blocked } from "../base/errors.ts";
import { type Message, msg, reasonOf } from "../base/message.ts";
import { GivenSecrets } from "../gate/secrets/given-secrets.ts";
import type { Redactor } from "../gate/secrets/redactor.ts";
import type { Computer } from "../ports/computer.ts";
import type { Ending, RunConfig, RunTabs } from "../schema/log.ts";
import type { Answer, PauseReason } from "../schema/pending.ts";
import type { CommitHooks } from "../schema/replay.ts";
import { stepsOf } from "../state/fold.ts";
import type { Activity, RunState } from "../state/state.ts";
import { allowancesOffered, writesWith } from "../state/writes.ts";
import { computerHooksFor } from "./computer-hooks.ts";
import { RunContext } from "./context.ts";
import type { Environment } from "./environment.ts";
import type { Journal } from "./journal.ts";
import { advance } from "./loop.ts";
import { RunScope } from "./scope.ts";
import { summarize } from "./summary.ts";
import { WriteGuard } from "./write-guard.ts";
import { askAboutWrites } from "./writes.ts";

const UNKNOWN_OUTCOME =
  "The run was interrupted during this action, so its outcome is unknown, and the actions after it were not done. " +
  "Check on the page whether it took effect before you repeat it.";

const INTERRUPTED = "The run was interrupted, so the rest of this call was not done.";
const BLOCKED = msg("pageBlocked");

/**
 * A run and the user's commands to it. Each command takes effect in one synchronous stretch, so none can interleave
 * with another or with the loop.
 */
export class Run {
  activity?: Activity;
  /** Set if the run is a row of a batch, whose ledger must hear of each commit. */
  hooks?: CommitHooks;
  /** The passwords and card numbers that its routine was given. */
  given: GivenSecrets = new GivenSecrets();
  readonly #guard: WriteGuard;
  #work?: AbortController;
  #context?: RunContext;

  constructor(
    readonly journal: Journal,
    private readonly computer: Computer,
    private readonly environment: Environment,
    /** Called when the run starts or stops working, and when its activity changes. */
    private readonly onChange: () => void,
  ) {
    this.#guard = new WriteGuard(() => this.#scope, {
      onChange: () => this.#followWrites(),
      onError: (error) => this.#fail(error),
    });
  }

  get state(): RunState {
    return this.journal.state;
  }

  get working(): boolean {
    return !!this.#work;
  }

  /** A page's request waits in memory, so the background must stay alive. */
  get holding(): boolean {
    return this.#guard.holding;
  }

  get ended(): boolean {
    return !!this.state.ending;
  }

  /** Starts the loop, unless it is at work. An action that the last loop left unfinished is never done again. */
  go(): void {
    if (this.#work || this.ended) return;
    this.#closeUnfinishedStep();
    const work = new AbortController();
    this.#work = work;
    this.onChange();
    void this.#drive(work.signal);
  }

  answer({ id, approve, text, allow }: Answer): void {
    const { pending } = this.state;
    if (pending?.id !== id) throw new MessageError(msg("answered"));
    const words = this.redactor.text(text?.trim() ?? "");
    const mayAllow = approve && allowancesOffered(this.state).length > 0;
    this.journal.record({ type: "answered", answer: { id, approve, allow: mayAllow ? allow : undefined } });
    if (!approve && !words) {
      this.stop();
      return;
    }
    if (!approve) this.#interrupt("The user declined this, so it was not done.");
    if (words) this.journal.record({ type: "said", text: words });
    this.go();
  }

  /** An instruction to a run under way, or a follow-up to one that ended. */
  say(text: string, config: RunConfig): void {
    const { pending, status, open } = this.state;
    // Words reply to a question. They correct a step that waits for approval, which is then dropped.
    if (pending && (pending.kind === "question" || "proposal" in pending)) {
      this.answer({ id: pending.id, approve: pending.kind === "question", text });
      return;
    }
    if (this.ended) {
      this.#interrupt("Not done: the run had ended.");
      if (status === "cancelled" || !this.environment.sharesConversation(config, this.state.config))
        this.journal.record({ type: "restarted", summary: summarize(this.journal) });
      this.journal.record({ type: "resumed", config });
    } else if (status === "running") {
      // A request under way would be answered without these words; an action under way may finish.
      if (!open.length) this.#halt();
      else
        this.journal.record({ type: "interrupted", note: "The user added an instruction, so the rest was not done." });
    }
    this.journal.record({ type: "said", text: this.redactor.text(text) });
    if (!pending) this.go();
  }

  pause(reason: PauseReason): void {
    if (this.state.status !== "running") return;
    this.#halt();
    this.#interrupt("The run was paused, so the rest of this call was not done. The page may have changed meanwhile.");
    this.journal.record({ type: "waiting", id: crypto.randomUUID(), need: { kind: "pause", reason } });
    this.onChange();
  }

  /** The browser let go of what an earlier background held. The user is told so, and is not asked to approve it. */
  reportEscapedWrites(): void {
    const escaped = writesWith(this.state.writes, "held", "approved").filter(({ waitsInPage }) => !waitsInPage);
    for (const { id } of escaped) {
      this.journal.record({ type: "write-update", id, status: "unheld", reply: { error: "Tabhand crashed." } });
    }
    if (escaped.length && this.state.status === "running") this.go();
  }

  stop(): void {
    this.end({ status: "cancelled" }, "The user stopped the run.");
  }

  /** Ends the run from outside its loop. `note` tells the driver why its open calls were cut short. */
  end(ending: Ending, note = INTERRUPTED): void {
    if (this.ended) return;
    this.#halt();
    this.#interrupt(note);
    this.journal.record({ type: "ended", ...ending });
    this.#close();
    this.onChange();
  }

  /** Gives up the open calls and their question, and lets the run go on. */
  abandon(note: Message): void {
    if (this.ended) return;
    this.journal.record({ type: "abandoned", note });
    if (this.#work) this.#guard.dropRefused();
    else if (this.state.status === "running") this.go();
  }

  resume(config: RunConfig): void {
    if (this.ended && !this.state.ending?.resumable) throw new MessageError(msg("ended"));
    const switches = !this.environment.sharesConversation(config, this.state.config);
    if (switches && this.#work && this.state.status === "running") throw new MessageError(msg("pauseFirst"));
    if (switches) {
      // One provider can't read another's conversation, so a new one begins, without the old open calls and checks.
      this.#halt();
      this.#closeUnfinishedStep();
      this.journal.record({ type: "restarted", summary: summarize(this.journal) });
    }
    if (this.#work) return;
    this.journal.record({ type: "resumed", config });
    this.go();
  }

  async #drive(signal: AbortSignal): Promise<void> {
    const show = (activity: Activity): void => {
      if (signal.aborted) return;
      this.activity = activity;
      this.onChange();
    };
    const run = new RunContext(this.#scope, this.computer, this.#guard, signal, show);
    // A question about a write comes in the middle of a step, whose notes the model has yet to get.
    if (this.#context) run.notices.push(...this.#context.notices);
    this.#context = run;
    const work = async (): Promise<void> => {
      const attaching = this.computer.attach(this.state.place as RunTabs, computerHooksFor(run, this));
      // A declined request fails only now, since a page may answer that with a dialog which would otherwise block it.
      await attaching.finally(() => this.#guard.dropRefused());
      await advance(run);
    };
    try {
      await abortable(work(), signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#interrupt(INTERRUPTED);
      if (error instanceof Blocked) run.waitOrFail({ kind: "pause", reason: "blocked" }, BLOCKED);
      else run.fail(this.redactor.message(reasonOf(error)));
    }
    if (signal.aborted) return;
    this.#halt();
    if (this.ended) this.#close();
    // The user answered just as the loop was ending, so it starts again.
    else if (this.state.status === "running") this.go();
  }

  /** A write can be held at any moment, and waiting for its page to settle or for the model would only delay the question. */
  #followWrites(): void {
    const { status, open } = this.state;
    if (status !== "running") this.onChange();
    else if (!this.#work) this.go();
    else if (this.#context && !open[0]?.acting && askAboutWrites(this.#context)) {
      this.#halt();
      if (this.ended) this.#close();
    }
  }

  #fail(error: unknown): void {
    this.end({ status: "failed", error: this.redactor.message(reasonOf(error)), resumable: true });
  }

  #close(): void {
    this.#guard.dropRefused();
    this.computer.close();
  }

  #halt(): void {
    if (this.state.pending?.kind !== "write") this.#context = undefined;
    this.#work?.abort();
    this.#work = undefined;
    this.activity = undefined;
    this.computer.detach();
    this.onChange();
  }

  #interrupt(note: string): void {
    this.#closeUnfinishedStep();
    this.journal.record({ type: "interrupted", note });
  }

  #closeUnfinishedStep(): void {
    const [open] = this.state.open;
    const step = open?.acting && stepsOf(open.call)[open.done];
    if (step) this.journal.record({ type: "acted", step, outcome: "unknown", note: UNKNOWN_OUTCOME });
  }

  get #scope(): RunScope {
    return new RunScope(this.journal, this.environment, this.hooks, this.given);
  }

  get redactor(): Redactor {
    return this.#scope.redactor;
  }
}
