import { messageOf } from "../src/base/async.ts";
import { repairedRoutine } from "../src/routines/outcome.ts";
import type { Ending, Entry, RunConfig } from "../src/schema/log.ts";
import type { Answer, Pending } from "../src/schema/pending.ts";
import { recordsLeft } from "../src/state/flow.ts";
import { apply, fold } from "../src/state/fold.ts";
import type { RunState } from "../src/state/state.ts";
import { allowancesOffered } from "../src/state/writes.ts";
import { type Allow, delayOf, eventOf, findingsEventOf, questionOf, recordEventOf } from "./events.ts";
import type { Link } from "./link.ts";
import type { Output } from "./terminal.ts";
import { WriteEvents } from "./writes.ts";

/** For a question that is answered in the extension. The link itself tells of an approval. */
export function showPause(output: Output, pending: Pending): void {
  const question = questionOf(pending);
  if (question.type === "waiting") output.show({ type: "notice", text: `${question.text} Go on in the extension.` });
}

/** Shows a run's log as it grows, and passes answers back. */
export class Follower {
  readonly #link: Link;
  readonly #output: Output;
  readonly #runId: string;
  readonly #mayAllow: Allow[];
  readonly #writeEvents = new WriteEvents();
  #state?: RunState;
  #read = 0;
  #previous?: Entry;
  #askedId?: string;
  #delay?: string;

  /** Where the profile is thrown away, nothing can be allowed for good. */
  constructor(link: Link, output: Output, runId: string, keepsProfile: boolean) {
    this.#link = link;
    this.#output = output;
    this.#runId = runId;
    this.#mayAllow = keepsProfile ? ["task", "site"] : ["task"];
  }

  get replays(): boolean {
    return !!this.#state?.replay;
  }

  get refusesWrites(): boolean {
    return !!this.#state?.config.refusesWrites;
  }

  get repaired(): boolean {
    return !!this.#state?.replay && !!repairedRoutine(this.#state.replay);
  }

  /** Reads what has happened so far, without showing it. Returns each configuration that the run has had. */
  async skipHistory(): Promise<RunConfig[]> {
    const { entries } = await this.#link.send("log", { runId: this.#runId, from: this.#read });
    for (const entry of entries) this.#take(entry);
    if (this.#state) this.#writeEvents.take(this.#state);
    return entries.flatMap((entry) => ("config" in entry ? entry.config : []));
  }

  async toEnd(signal: AbortSignal): Promise<Ending> {
    for (;;) {
      const { entries, activity } = await this.#link.send("log", { runId: this.#runId, from: this.#read });
      signal.throwIfAborted();
      for (const entry of entries) this.#show(entry);
      if (this.#state?.ending) return this.#state.ending;
      this.#ask(this.#state?.pending);
      this.#explain(delayOf(activity));
      await this.#link.changed();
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
    const pass = entry.type === "passed" && this.#state?.replay?.flow.passes.at(-1);
    if (pass) events.push(recordEventOf(pass));
    if (this.#state?.pending?.id !== this.#askedId) this.#output.withdraw();
    // A write is told after the step that caused it, and never in the middle of a prompt.
    const isBetween = !this.#state?.open[0]?.acting && !this.#output.asking;
    if (this.#state && (isBetween || this.#state.ending)) events.push(...this.#writeEvents.take(this.#state));
    for (const event of events) if (event) this.#output.show(event);
  }

  #ask(pending?: Pending): void {
    if (!pending || pending.id === this.#askedId) return;
    this.#askedId = pending.id;
    if (this.#link.asksInBrowser) return void showPause(this.#output, pending);
    const mayAllow = allowancesOffered(this.#state as RunState).length ? this.#mayAllow : undefined;
    const question = questionOf(pending, mayAllow);
    if (question.type === "approval" && this.#state?.replay) question.records = recordsLeft(this.#state.replay.flow);
    void this.#output.ask(question).then((answer) => this.#answer(answer));
  }

  async #answer(answer: Answer): Promise<void> {
    try {
      await this.#link.send("answer", { runId: this.#runId, answer });
    } catch (error) {
      // Either the user answered in the popup first, or the background stopped. A question that still waits is asked
      // again.
      this.#output.show({ type: "notice", text: `The answer was not taken. ${messageOf(error)}` });
      if (this.#askedId === answer.id) this.#askedId = undefined;
    }
  }

  #explain(delay?: string): void {
    if (delay && delay !== this.#delay) this.#output.show({ type: "notice", text: delay });
    this.#delay = delay;
  }
}
