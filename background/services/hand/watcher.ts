import { judge } from "../../../src/gate/judge.ts";
import type { Redactor } from "../../../src/gate/secrets/redactor.ts";
import { ruleFor, siteOf } from "../../../src/gate/sites.ts";
import { sensitiveKindNamedBy } from "../../../src/lexicon/topics/sensitive-fields.ts";
import type { BarCommand, RecorderState, Report } from "../../../src/protocol/recording.ts";
import { FreshLines } from "../../../src/routines/hand/fresh-lines.ts";
import { Passwords } from "../../../src/routines/hand/passwords.ts";
import { Trail, type TrailState } from "../../../src/routines/hand/trail.ts";
import { UserWrites } from "../../../src/routines/hand/user-writes.ts";
import { treatNoted } from "../../../src/run/recorder.ts";
import type { InputAction } from "../../../src/schema/actions.ts";
import type { HandEvent } from "../../../src/schema/hand.ts";
import type { NewEntry } from "../../../src/schema/log.ts";
import type { UserProfile } from "../profile.ts";
import { RecordedDocuments, type Source } from "./documents.ts";
import { RecordedDownloads } from "./downloads.ts";
import { followNavigations } from "./navigations.ts";
import { RecordedRequests } from "./requests.ts";

const LONGEST_LINE = 200;
/** The fields of an event that hold our own words, or a whole value, and no excerpt of a page. */
const TREATMENT: Record<string, "spare" | "text"> = {
  ...Object.fromEntries(["type", "button", "modifiers", "keys", "site", "consequence"].map((key) => [key, "spare"])),
  ...Object.fromEntries(["state", "in", "shape"].map((key) => [key, "spare"])),
  url: "text",
};

/** What a watcher needs to go on after the background has stopped. */
export interface Watched {
  trail: TrailState;
  heard: Record<string, number>;
}

/** The log that a watcher writes to. */
export interface HandLog {
  record(entry: NewEntry): void;
  /** Resolves once the entries so far, and the watcher's state, would outlast the background. */
  save(): Promise<void>;
  onCommand?(command: BarCommand, tabId: number): void;
}

/** Logs what the user does in some tabs, with their own mouse and keyboard, until it is stopped. */
export class HandWatcher {
  readonly trail: Trail;
  readonly documents: RecordedDocuments;
  readonly #stopped = new AbortController();
  readonly #passwords: Passwords;
  readonly #lines = new FreshLines();
  readonly #writes = new UserWrites();
  readonly #downloads: RecordedDownloads;
  /** In a pause, the run's own guard logs the user's writes. */
  readonly #requests?: RecordedRequests;
  #hasInput = false;

  constructor(
    watched: Watched,
    state: RecorderState,
    private readonly log: HandLog,
    private readonly profile: UserProfile,
  ) {
    const { signal } = this;
    this.trail = new Trail(watched.trail, (event) => this.emit(event));
    this.#passwords = new Passwords(profile.siteSecrets);
    const onChange = (): void => void log.save().catch(() => {});
    followNavigations(this.trail, { onLoad: (tabId) => this.#writes.noteLoad(tabId), onChange }, signal);
    const hooks = {
      mayEnter: (tabId: number, url: string) =>
        !!this.trail.tab(tabId) && ruleFor(siteOf(url) ?? "", profile.settings().sites) !== "block",
      onReport: (report: Report, source: Source) => {
        this.#hear(report, source);
        return log.save();
      },
    };
    this.documents = new RecordedDocuments(state, watched.heard, hooks, signal);
    const isRecorded = (site: string): boolean => watched.trail.tabs.some(({ url }) => siteOf(url) === site);
    this.#downloads = new RecordedDownloads(
      isRecorded,
      (download) => this.emit({ kind: "download", download }),
      signal,
    );
    if (state.mode === "pause") return;
    const record = (entry: NewEntry): void => void (signal.aborted || log.record(entry));
    const context = { trail: this.trail, writes: this.#writes, redactor: () => this.#redactor, record };
    this.#requests = new RecordedRequests(context, signal);
  }

  get signal(): AbortSignal {
    return this.#stopped.signal;
  }

  emit(event: HandEvent): void {
    if (this.signal.aborted) return;
    // A tool's name is ours, and a control's is the page's.
    const clean = this.#redactor.data(event, (key) => TREATMENT[key] ?? treatNoted(key));
    this.log.record({
      type: "by-hand",
      event: event.kind === "tool" ? ({ ...clean, name: event.name } as HandEvent) : clean,
    });
  }

  /** Resolves once the writes under way have been answered. */
  async answered(): Promise<void> {
    await this.#requests?.answered();
  }

  /** Resolves once all that the pages show now is logged. */
  async flush(): Promise<void> {
    await Promise.all([this.documents.flush(), this.#downloads.check()]);
  }

  stop(): void {
    this.#stopped.abort();
  }

  get #redactor(): Redactor {
    return this.#passwords.addTo(this.profile.redactor()).withCards();
  }

  #hear(report: Report, source: Source): void {
    const { tabId, frameId } = source;
    const isCurrent = tabId === this.trail.state.current;
    if (report.type === "input") this.#hearInput(report, source);
    else if (report.type === "command") this.log.onCommand?.(report.command, tabId);
    else if (report.type === "copied") {
      this.trail.enter(tabId);
      this.emit({ kind: "read", ...report.read, site: siteOf(source.origin) });
    } else if (report.type === "reply") this.#requests?.hearBody(report.route, report.body);
    else if (report.type === "lines") {
      const lines = this.#lines.of(`${tabId}/${frameId}`, report.lines, this.#hasInput && isCurrent);
      if (lines.length && isCurrent) this.emit({ kind: "lines", lines });
      void this.#downloads.check();
    } else if (isCurrent) this.#hearSequel(report, source);
  }

  #hearInput(
    { action: given, mark, inspection, amends, concealed }: Extract<Report, { type: "input" }>,
    source: Source,
  ): void {
    const { tabId, origin } = source;
    const input = inspection && { action: given as InputAction, inspection };
    const text = concealed && this.#passwords.standIn(concealed.value, origin, concealed.signsIn);
    const action = text ? { type: "type" as const, text } : given;
    this.#hasInput = true;
    this.trail.enter(tabId);
    this.#writes.noteInput(input, concealed?.value ?? (given.type === "type" ? given.text : undefined));
    this.#writes.noteActivity(tabId, Date.now());
    this.#downloads.noteInput();
    const consequence = input && judge(input.action, input.inspection);
    this.emit({ kind: "input", action, mark, site: siteOf(origin), consequence, amends });
  }

  /** What follows from the latest input. */
  #hearSequel(report: Report, { tabId, origin }: Source): void {
    const isUsers = report.type === "dialog" || report.type === "files";
    if (isUsers || (report.type === "change" && report.change.how === "direct"))
      this.#writes.noteActivity(tabId, Date.now());
    if (report.type === "withdrawn") this.emit({ kind: "withdrawn" });
    else if (report.type === "change") this.emit({ kind: "happening", happening: { change: report.change } });
    else if (report.type === "files")
      this.emit({ kind: "tool", name: "attach_files", args: { files: report.names, drop: report.drop } });
    else if (report.type === "dialog") this.#hearDialog(report, origin);
  }

  #hearDialog({ kind, message, accepted, reply = "" }: Extract<Report, { type: "dialog" }>, origin: string): void {
    if (kind === "alert")
      this.emit({ kind: "lines", lines: [{ tone: "notice", text: message.slice(0, LONGEST_LINE) }] });
    // The user said no, so the press that brought up the question came to nothing.
    else if (!accepted) this.emit({ kind: "withdrawn" });
    else if (kind === "confirm") this.emit({ kind: "happening", happening: { confirmed: true } });
    else {
      const entered = reply && sensitiveKindNamedBy(message) ? this.#passwords.standIn(reply, origin, true) : reply;
      this.emit({ kind: "happening", happening: { prompted: { message, reply: entered } } });
    }
  }
}
