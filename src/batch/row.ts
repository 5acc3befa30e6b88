import { MessageError } from "../base/english.ts";
import { joined, msg } from "../base/message.ts";
import type { Batch, Halt, Row } from "../schema/batch.ts";
import type { Pass, PassName } from "../schema/pass.ts";
import type { CommitHooks, ReplayOutcome } from "../schema/replay.ts";
import { isSamePass, withPass } from "../state/passes.ts";
import type { Claim, Ledger, RowResult } from "./ledger.ts";
import { interrupted } from "./passes.ts";

const STOPPED = msg("sheetStopped");
const CHECK = msg("sheetCheck");

/** One attempt at one row. It updates the ledger before and after the row's irreversible steps. */
export class RowAttempt {
  /** Once this is true, a pause waits for the row to finish, because stopping would leave its result unknown. */
  committing = false;
  /** The stored counts include this row as "unknown" only because it is still being sent. */
  storedAsUnknown = false;
  #closed = false;
  #readying?: Promise<void>;
  /** The claim of the pass under way. */
  #passing?: Promise<void>;
  #claiming?: Promise<Claim | undefined>;

  constructor(
    private readonly ledger: Ledger,
    readonly row: Row,
    /** What the ledger has of the row's passes. */
    public passes: Pass[] = [],
  ) {}

  /** `ready` is awaited before the first commit, and may refuse it. One claim serves all of a row's, or a pass's, commits. */
  hooks(ready: (pass?: PassName) => Promise<void>): CommitHooks {
    return {
      afterPass: async (pass) => {
        const claimed = this.#passing;
        await claimed?.catch(() => {});
        this.#passing = undefined;
        if (claimed || pass.sent) await this.#keep(pass);
        this.committing = !!this.#claiming;
      },
      before: async (pass) => {
        if (pass) {
          const { loop, record } = pass;
          this.#passing ??= this.#claimPass({ loop, record }, ready);
          return this.#passing;
        }
        // Two writes of one press wait for the same word.
        this.#readying ??= ready();
        await this.#readying;
        if (this.#closed) throw new MessageError(msg("sheetEnded"));
        this.committing = true;
        this.#claiming ??= this.#claim();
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
    if (sent !== "no") this.#claiming ??= this.#claim();
    const claim = await this.#claiming?.catch(() => undefined);
    await this.#passing?.catch(() => {});
    const isClaimed = (pass: Pass): boolean => !!pass.sent || this.passes.some((each) => isSamePass(each, pass));
    for (const pass of outcome.passes?.filter(isClaimed) ?? []) this.passes = withPass(this.passes, pass);
    const unknown = { status: "unknown", reason: joined(reason, CHECK), extracted } as const;
    let result: RowResult = { status: "failed", reason, ...(outcome.passes?.length && { extracted }) };
    if (status === "completed") result = { status: "done", extracted, reason: outcome.reason };
    else if (claim && sent !== "no") result = unknown;
    else if (halt || (this.#claiming && !claim)) result = { status: "not started" };
    else if (this.passes.some((pass) => pass.status === "unknown")) result = unknown;
    // A claim that was refused leaves the ledger as another batch has left it.
    if (this.passes.length && !(this.#claiming && !claim)) result = { ...result, passes: this.passes };
    await this.ledger.close(this.row.batch, this.row.index, result, claim, changes);
    this.storedAsUnknown = false;
    return result;
  }

  #claim(): Promise<Claim | undefined> {
    return this.ledger.claim(this.row.batch, this.row.index, this.passes.length ? this.passes : undefined);
  }

  /** A pass is stored as unknown before it is sent, as a row is. */
  async #claimPass(pass: PassName, ready: (pass: PassName) => Promise<void>): Promise<void> {
    await ready(pass);
    if (this.#closed) throw new MessageError(msg("sheetEnded"));
    this.committing = true;
    await this.#keep(interrupted(pass));
  }

  async #keep(pass: Pass): Promise<void> {
    const passes = withPass(this.passes, pass);
    if (!(await this.ledger.keepPasses(this.row.batch, this.row.index, passes, !!this.#claiming)))
      throw new MessageError(msg("sheetMeanwhile"));
    this.passes = passes;
  }
}
