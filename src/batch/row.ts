import { MessageError } from "../base/english.ts";
import { joined, msg } from "../base/message.ts";
import type { Batch, Halt, Row } from "../schema/batch.ts";
import type { CommitHooks, ReplayOutcome } from "../schema/replay.ts";
import type { Claim, Ledger, RowResult } from "./ledger.ts";

const STOPPED = msg("sheetStopped");
const CHECK = msg("sheetCheck");

/** One attempt at one row. It updates the ledger before and after the row's irreversible steps. */
export class RowAttempt {
  /** Once this is true, a pause waits for the row to finish, because stopping would leave its result unknown. */
  committing = false;
  /** The stored counts include this row as "unknown" only because it is still being sent. */
  storedAsUnknown = false;
  #closed = false;
  #claiming?: Promise<Claim | undefined>;

  constructor(
    private readonly ledger: Ledger,
    readonly row: Row,
  ) {}

  /** `ready` is awaited before the first commit, and may refuse it. One claim serves all of a row's commits. */
  hooks(ready: () => Promise<void>): CommitHooks {
    return {
      before: async () => {
        if (!this.committing) await ready();
        if (this.#closed) throw new MessageError(msg("sheetEnded"));
        this.committing = true;
        this.#claiming ??= this.ledger.claim(this.row.batch, this.row.index);
        if (!(await this.#claiming)) throw new MessageError(msg("sheetMeanwhile"));
        this.storedAsUnknown = !this.#closed;
      },
    };
  }

  /** Records the row's result. A `halt` is not the row's fault, so a row that sent nothing stays "not started". */
  async close(outcome: Omit<ReplayOutcome, "standing">, halt?: Halt, changes?: Partial<Batch>): Promise<RowResult> {
    this.#closed = true;
    const { status, sent, extracted, reason = STOPPED } = outcome;
    // A write that the user made, or that could not be held, may have left before the row was claimed.
    if (sent !== "no") this.#claiming ??= this.ledger.claim(this.row.batch, this.row.index);
    const claim = await this.#claiming?.catch(() => undefined);
    let result: RowResult = { status: "failed", reason };
    if (status === "completed") result = { status: "done", extracted };
    else if (claim && sent !== "no") result = { status: "unknown", reason: joined(reason, CHECK), extracted };
    else if (halt || (this.#claiming && !claim)) result = { status: "not started" };
    await this.ledger.close(this.row.batch, this.row.index, result, claim, changes);
    this.storedAsUnknown = false;
    return result;
  }
}
