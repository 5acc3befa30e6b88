import type { Message } from "../base/message.ts";
import type { Permissions } from "../gate/decide.ts";
import { GivenSecrets } from "../gate/secrets/given-secrets.ts";
import type { Redactor } from "../gate/secrets/redactor.ts";
import type { Computer, Picture } from "../ports/computer.ts";
import type { Notice } from "../protocol/notices.ts";
import type { NewEntry } from "../schema/log.ts";
import type { Need } from "../schema/pending.ts";
import type { CommitHooks } from "../schema/replay.ts";
import type { Activity, RunState } from "../state/state.ts";
import type { Environment } from "./environment.ts";
import type { Journal } from "./journal.ts";
import { Recorder, treatNoted } from "./recorder.ts";
import { redactEntry } from "./redact-entry.ts";

/** One stretch of work on a run. Once its signal aborts, it can record nothing more. */
export class RunContext {
  readonly state: RunState;
  /** What the pages have reported since the last look, each with the URL of its tab. */
  readonly notices: { notice: Notice; url: string }[] = [];
  readonly recorder = new Recorder();

  constructor(
    readonly journal: Journal,
    readonly computer: Computer,
    readonly environment: Environment,
    readonly signal: AbortSignal,
    readonly show: (activity: Activity) => void,
    readonly hooks?: CommitHooks,
    readonly given: GivenSecrets = new GivenSecrets(),
  ) {
    this.state = journal.state;
  }

  get redactor(): Redactor {
    return this.given.addTo(this.environment.redactor());
  }

  /** For what comes from a page, which may also show a card number that the user never stored. */
  get pageRedactor(): Redactor {
    return this.environment.settings().maskSensitiveFields ? this.redactor.withCards() : this.redactor;
  }

  get permissions(): Permissions {
    const settings = this.environment.settings();
    const { ask = settings.ask, approveAll } = this.state.config;
    return { ask, approveAll, grants: this.state.grants, rules: settings.sites };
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
