import type { CommandName, CommandParams, CommandResult } from "../../src/protocol/commands/index.ts";
import type { Ending, Entry } from "../../src/schema/log.ts";
import type { Pending } from "../../src/schema/pending.ts";
import { fold } from "../../src/state/fold.ts";
import type { Activity, RunState } from "../../src/state/state.ts";
import { type Truthy, until } from "./until.ts";

export type Send = <Name extends CommandName>(name: Name, params: CommandParams<Name>) => Promise<CommandResult<Name>>;
export type Snapshot = RunState & { entries: Entry[]; activity?: Activity };

/** A run, as the popup would see it. Every look is a message, which wakes a background that has stopped. */
export class Run {
  readonly id: string;
  readonly #send: Send;

  constructor(id: string, send: Send) {
    this.id = id;
    this.#send = send;
  }

  async state(): Promise<Snapshot> {
    const log = await this.#send("log", { runId: this.id, from: 0 });
    return { ...fold(log.entries), ...log };
  }

  async until<Value>(ask: (state: Snapshot) => Value, ms?: number): Promise<Truthy<Value>> {
    let last: Snapshot | undefined;
    return until(
      async () => ask((last = await this.state())),
      () => `${ask}\nThe run: ${JSON.stringify({ activity: last?.activity, lastEntries: last?.entries.slice(-4) })}`,
      ms,
    ) as Promise<Truthy<Value>>;
  }

  /** What the run waits for. Fails at once if it ends instead. */
  async pending(): Promise<Pending> {
    const { pending, ending } = await this.#atRest();
    if (!pending) throw new Error(`The run asked nothing, and ended: ${JSON.stringify(ending)}`);
    return pending;
  }

  /** How the run ends. Fails at once if it waits for the user instead. */
  async ended(): Promise<Ending> {
    const { pending, ending } = await this.#atRest();
    if (!ending) throw new Error(`The run has not ended, and waits: ${JSON.stringify(pending)}`);
    return ending;
  }

  /** Waits for a question, answers it, and returns it. */
  async answer(approve: boolean, { text, always }: { text?: string; always?: boolean } = {}): Promise<Pending> {
    const pending = await this.pending();
    await this.#send("answer", { runId: this.id, answer: { id: pending.id, approve, text }, always });
    await this.until((state) => state.pending?.id !== pending.id);
    return pending;
  }

  #atRest(): Promise<Snapshot> {
    return this.until((state) => !!(state.pending ?? state.ending) && state);
  }
}
