import type { Message } from "../base/message.ts";
import type { Computer, Picture } from "../ports/computer.ts";
import type { Notice } from "../protocol/notices.ts";
import type { NewEntry } from "../schema/log.ts";
import type { Need } from "../schema/pending.ts";
import type { Activity } from "../state/state.ts";
import { Recorder, treatNoted } from "./recorder.ts";
import { redactEntry } from "./redact-entry.ts";
import { RunScope } from "./scope.ts";
import type { WriteGuard } from "./write-guard.ts";

/** One stretch of work on a run. Once its signal aborts, it can record nothing more. */
export class RunContext extends RunScope {
  /** What the pages have reported since the last look, each with the URL of its tab. */
  readonly notices: { notice: Notice; url: string }[] = [];
  readonly recorder = new Recorder();

  constructor(
    { journal, environment, hooks, given }: RunScope,
    readonly computer: Computer,
    readonly guard: WriteGuard,
    readonly signal: AbortSignal,
    readonly show: (activity: Activity) => void,
  ) {
    super(journal, environment, hooks, given);
  }

  record(entry: NewEntry, picture?: Picture): void {
    this.signal.throwIfAborted();
    const carries = this.recorder.happenings.length > 0 && /^(acting|acted|result|waiting)$/.test(entry.type);
    const noted = carries && { happenings: this.pageRedactor.data(this.recorder.happenings.splice(0), treatNoted) };
    this.journal.record({ ...redactEntry(entry, this), ...noted }, picture);
  }

  /** Records the entry, and waits until it would survive a crash. */
  async recordDurably(entry: NewEntry, durable: boolean): Promise<void> {
    this.record(entry);
    await this.journal.saved({ durable });
    this.signal.throwIfAborted();
  }

  waitFor(need: Need): void {
    this.record({ type: "waiting", id: crypto.randomUUID(), need });
  }

  /** Waits for the person at the browser. Where there is none, the run fails with that reason, and can be resumed. */
  waitOrFail(need: Need, reason: Message): void {
    if (this.state.config.attended) this.waitFor(need);
    else this.fail(reason);
  }

  fail(error: Message, resumable = true): void {
    this.record({ type: "ended", status: "failed", error, resumable });
  }
}
