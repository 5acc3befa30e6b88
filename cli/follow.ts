import { messageOf } from "../src/base/async.ts";
import { repairedRoutine } from "../src/routines/outcome.ts";
import type { Ending, Entry, RunConfig } from "../src/schema/log.ts";
import type { Answer, Pending } from "../src/schema/pending.ts";
import { apply, fold } from "../src/state/fold.ts";
import type { RunState } from "../src/state/state.ts";
import { delayOf, eventOf, findingsEventOf, questionOf } from "./events.ts";
import type { Bridge } from "./launcher/bridge.ts";
import type { Terminal } from "./terminal.ts";

/** Shows a run's log as it grows, and passes answers back. */
export class Follower {
  readonly #bridge: Bridge;
  readonly #terminal: Terminal;
  readonly #runId: string;
  #state?: RunState;
  #read = 0;
  #previous?: Entry;
  #askedId?: string;
  #delay?: string;

  constructor(bridge: Bridge, terminal: Terminal, runId: string) {
    this.#bridge = bridge;
    this.#terminal = terminal;
    this.#runId = runId;
  }

  get replays(): boolean {
    return !!this.#state?.replay;
  }

  get repaired(): boolean {
    return !!this.#state?.replay && !!repairedRoutine(this.#state.replay);
  }

  /** Reads what has happened so far, without showing it. Returns each configuration that the run has had. */
  async skipHistory(): Promise<RunConfig[]> {
    const { entries } = await this.#bridge.send("log", { runId: this.#runId, from: this.#read });
    for (const entry of entries) this.#take(entry);
    return entries.flatMap((entry) => ("config" in entry ? entry.config : []));
  }

  async toEnd(signal: AbortSignal): Promise<Ending> {
    for (;;) {
      const { entries, activity } = await this.#bridge.send("log", { runId: this.#runId, from: this.#read });
      signal.throwIfAborted();
      for (const entry of entries) this.#show(entry);
      if (this.#state?.ending) return this.#state.ending;
      this.#ask(this.#state?.pending);
      this.#explain(delayOf(activity));
      await this.#bridge.changed();
    }
  }

  #take(entry: Entry): void {
    if (this.#state) apply(this.#state, entry);
    else this.#state = fold([entry]);
    // What the page says meanwhile is logged between an action's beginning and its end.
    if (entry.type === "acting" || entry.type === "acted") this.#previous = entry;
    this.#read++;
  }

  #show(entry: Entry): void {
    const events = [eventOf(entry, this.#previous), findingsEventOf(entry)];
    this.#take(entry);
    if (this.#state?.pending?.id !== this.#askedId) this.#terminal.withdraw();
    for (const event of events) if (event) this.#terminal.show(event);
  }

  #ask(pending?: Pending): void {
    if (!pending || pending.id === this.#askedId) return;
    this.#askedId = pending.id;
    void this.#terminal.ask(questionOf(pending)).then((answer) => this.#answer(answer));
  }

  async #answer(answer: Answer): Promise<void> {
    try {
      await this.#bridge.send("answer", { runId: this.#runId, answer });
    } catch (error) {
      // Either the user answered in the popup first, or the background stopped. A question that still waits is asked
      // again.
      this.#terminal.show({ type: "notice", text: `The answer was not taken. ${messageOf(error)}` });
      if (this.#askedId === answer.id) this.#askedId = undefined;
    }
  }

  #explain(delay?: string): void {
    if (delay && delay !== this.#delay) this.#terminal.show({ type: "notice", text: delay });
    this.#delay = delay;
  }
}
