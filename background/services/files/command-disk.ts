import { abortable, withDeadline } from "../../../src/base/async.ts";
import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import type { DiskAnswer, DiskJob } from "../../../src/protocol/commands/files.ts";
import { ChangeSignal } from "../../computer/change-signal.ts";
import type { SessionMemory } from "../../platform/session-memory.ts";

/** A browser stops a background that has been silent for 30 s, and the command's message with it. */
const LONGEST_POLL_MS = 20_000;
const LONGEST_JOB_MS = 300_000;

/** The user's disk, as a `tabhand` command serves it. The command comes to ask for jobs. */
export class CommandDisk {
  readonly #open = new Map<string, { job: DiskJob; resolve(answer: DiskAnswer): void }>();
  readonly #added = new ChangeSignal();

  /** Without `session` it is a client's, which serves its own runs for as long as it is connected. */
  constructor(private readonly session?: SessionMemory) {}

  get isServed(): boolean {
    return !this.session || !!this.session.contents.commandServesDisk;
  }

  async do(job: DiskJob, signal: AbortSignal): Promise<DiskAnswer> {
    const id = crypto.randomUUID();
    const answering = new Promise<DiskAnswer>((resolve) => this.#open.set(id, { job, resolve }));
    this.#added.notify();
    const inTime = withDeadline(answering, LONGEST_JOB_MS, () => new MessageError(msg("diskSilent")));
    const answer = await abortable(inTime, signal).finally(() => this.#open.delete(id));
    if (answer.error) throw new MessageError(answer.error);
    return answer;
  }

  /** A job stays open until it is answered, so one whose delivery was lost is given again. */
  async next(answer: DiskAnswer | undefined, waits: boolean): Promise<(DiskJob & { id: string }) | null> {
    if (!this.isServed) await this.session?.set({ commandServesDisk: true });
    if (answer) {
      this.#open.get(answer.id)?.resolve(answer);
      this.#open.delete(answer.id);
    }
    if (waits && !this.#open.size) await this.#added.wait(LONGEST_POLL_MS, new AbortController().signal);
    const [first] = this.#open;
    return first ? { ...first[1].job, id: first[0] } : null;
  }
}
