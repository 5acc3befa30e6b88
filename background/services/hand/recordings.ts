// A recording lives in the session's memory. So it outlasts the background, and never reaches the disk unless the user
// saves its routine.
import browser from "webextension-polyfill";
import { sleep } from "../../../src/base/async.ts";
import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import { readWebAddress, ruleFor, siteOf } from "../../../src/gate/sites.ts";
import type { BarCommand, RecordingStatus } from "../../../src/protocol/recording.ts";
import { trailOf } from "../../../src/routines/hand/trail.ts";
import { learn } from "../../../src/routines/learn/learn.ts";
import type { Entry, NewEntry } from "../../../src/schema/log.ts";
import type { Routine } from "../../../src/schema/routine.ts";
import { listen, tabById } from "../../platform/browser.ts";
import { openPage } from "../../platform/page-notices.ts";
import type { Recording, SessionMemory } from "../../platform/session-memory.ts";
import type { UiPorts } from "../../platform/ui-ports.ts";
import type { UserProfile } from "../profile.ts";
import { isUnfinished, type Runs } from "../runs.ts";
import { barWords } from "./bar-words.ts";
import type { Caller } from "./documents.ts";
import type { Pointing } from "./pointing.ts";
import { bringToFront, frontTab, tabFor } from "./tabs.ts";
import { HandWatcher } from "./watcher.ts";

const MOST_KEPT = 3;
// A routine has far fewer steps, and the session's memory is small.
const MOST_ENTRIES = 5000;
const LONGEST_REPLY_WAIT_MS = 10_000;
// The page needs a moment to show its answer to a write.
const ANSWER_MS = 400;
const SHOWING_DELAY_MS = 100;

interface Dependencies {
  profile: UserProfile;
  runs: Runs;
  pointing: Pointing;
  uiPorts: UiPorts;
}

interface Start {
  tabId?: number;
  url?: string;
  reuse?: boolean;
  afterwards: Recording["afterwards"];
}

/** The recording under way, of which there is at most one, and the last few that are done. */
export class Recordings {
  #watcher?: HandWatcher;
  #finishing?: Promise<void>;
  #showing?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly services: Dependencies,
    private readonly session: SessionMemory,
    /** Called when a recording begins or ends. */
    private readonly onChange: () => void,
  ) {}

  get active(): boolean {
    return !!this.#watcher;
  }

  /** Takes up the recording that the last background left. */
  async reconcile(): Promise<void> {
    const { recording } = this.session.contents;
    if (!recording) return;
    const tabs = await browser.tabs.query({});
    const watcher = this.#watch(recording);
    // A document may still send again what led its tab elsewhere, which has to be logged first.
    void sleep(SHOWING_DELAY_MS).then(() => {
      for (const { id, url } of [...recording.trail.tabs]) {
        const now = tabs.find((tab) => tab.id === id)?.url;
        if (now === undefined) watcher.trail.closed(id);
        else if (url === watcher.trail.tab(id)?.url) watcher.trail.arrived(id, now, { by: "page" });
        void watcher.documents.enterAll(id);
      }
      void this.#save(recording);
    });
  }

  async start({ tabId: given, url: typed, reuse, afterwards }: Start): Promise<string> {
    const { profile } = this.services;
    if (this.active) throw new MessageError(msg("handRecording"));
    const address = typed === undefined ? undefined : readWebAddress(typed)?.href;
    if (typed !== undefined && !address) throw new MessageError(msg("startAddress"));
    const isBlocked = (url = ""): boolean => ruleFor(siteOf(url) ?? "", profile.settings().sites) === "block";
    if (isBlocked(address)) throw new MessageError(msg("startBlocked", { site: siteOf(address ?? "") ?? "" }));
    const before = await frontTab();
    const opens = given === undefined && !reuse && !!address;
    const tabId = given ?? (opens ? (await browser.tabs.create({ url: "about:blank" })).id : await tabFor(address));
    const tab = await tabById(tabId as number);
    if (tab?.id === undefined) throw new MessageError(msg("tabGone"));
    if (this.#isDriven(tab.id)) throw new MessageError(msg("handTabTaken"));
    const destination = opens || given !== undefined ? address : undefined;
    const url = profile.redactor().text(destination ?? (siteOf(tab.url ?? "") ? (tab.url as string) : (address ?? "")));
    const site = siteOf(url);
    if (!site) throw new MessageError(msg("handPageClosed"));
    if (isBlocked(url)) throw new MessageError(msg("startBlocked", { site }));

    const task = browser.i18n.getMessage("hand_name").replace("{site}", () => new URL(url).host);
    const config = profile.configWith({}, false);
    const recording: Recording = {
      id: crypto.randomUUID(),
      windowId: tab.windowId as number,
      afterwards,
      before,
      entries: [{ type: "started", at: Date.now(), task, config, url, site }],
      trail: { ...trailOf([{ id: tab.id, number: 1, url }], 1), untouched: true },
      heard: {},
    };
    await this.session.set({ recording });
    const watcher = this.#watch(recording);
    await bringToFront(tab.id);
    if (destination) await browser.tabs.update(tab.id, { url: destination });
    else if (!(await watcher.documents.enterAll(tab.id)) && tab.status === "complete" && tab.url === url) {
      await this.discard();
      throw new MessageError(msg("handPageClosed"));
    }
    return recording.id;
  }

  /** Takes the port of a document, and says whether its tab is recorded. */
  admit(caller: Caller): boolean {
    if (!this.#watcher?.trail.tab(caller.port.sender?.tab?.id)) return false;
    this.#watcher.documents.admit(caller);
    return true;
  }

  status(id?: string): RecordingStatus | undefined {
    const { recording } = this.session.contents;
    const wanted = id ?? recording?.id ?? "";
    const entries = this.entries(wanted);
    return (
      entries && { id: wanted, status: wanted === recording?.id ? "recording" : "done", routine: routineOf(entries) }
    );
  }

  /** The recording as the log of a completed run. */
  entries(id: string): Entry[] | undefined {
    const { recording, recorded } = this.session.contents;
    const entries = recording?.id === id ? recording.entries : recorded.find((each) => each.id === id)?.entries;
    return entries && [...entries, { type: "ended", at: entries.at(-1)?.at ?? 0, status: "completed" }];
  }

  /** Has the user point at a value or a table, and logs that the routine reads it. */
  async read(mode: "value" | "table", tabId?: number): Promise<void> {
    const watcher = this.#watcher;
    const { tabs = [], current } = watcher?.trail.state ?? {};
    const wanted = [tabId ?? (await frontTab()), current];
    // The tab in front may be Tabhand's own.
    const pages = tabs.filter(({ url }) => siteOf(url));
    const front = wanted.map((id) => pages.find((tab) => tab.id === id)).find(Boolean) ?? pages.at(-1);
    if (!watcher || !front) return;
    await watcher.flush();
    const onBrowse = (browsing: boolean): void => watcher.documents.show({ suspended: browsing ? "bar" : "input" });
    onBrowse(false);
    const pointed = await this.services.pointing.point(front.id, { mode }, onBrowse).catch(() => undefined);
    watcher.documents.show({ suspended: undefined });
    if (!pointed || "control" in pointed) return;
    watcher.trail.enter(front.id);
    if ("value" in pointed) watcher.emit({ kind: "read", ...pointed.value, site: siteOf(pointed.url) });
    else {
      const { role, name, headers, shape } = pointed.table;
      watcher.emit({ kind: "table", recipe: { role, name, headers, shape, allPages: true } });
    }
  }

  finish(): Promise<void> {
    this.#finishing ??= this.#finish().finally(() => (this.#finishing = undefined));
    return this.#finishing;
  }

  async discard(): Promise<void> {
    const { recording } = this.session.contents;
    if (recording) await this.#end(recording, false);
  }

  async #finish(): Promise<void> {
    const [watcher, { recording }] = [this.#watcher, this.session.contents];
    if (!watcher || !recording) return;
    this.services.pointing.cancel();
    await watcher.flush();
    await Promise.race([watcher.answered(), sleep(LONGEST_REPLY_WAIT_MS)]);
    const replied = recording.entries.findLast(({ type }) => type === "write-update")?.at ?? 0;
    await sleep(Math.max(replied + ANSWER_MS - Date.now(), 0));
    await watcher.flush();
    if (watcher.signal.aborted) return;
    await this.#end(recording, true);
    const isEmpty = this.status(recording.id)?.routine?.steps.length === 0;
    if (recording.afterwards === "save" && !isEmpty) await openPage(`#routines/run.${recording.id}`).catch(() => {});
  }

  async #end({ id, entries, afterwards, before }: Recording, keeps: boolean): Promise<void> {
    this.#watcher?.stop();
    this.#watcher = undefined;
    this.services.pointing.cancel();
    const recorded = [...this.session.contents.recorded, ...(keeps ? [{ id, entries }] : [])].slice(-MOST_KEPT);
    // If the session's memory is full, the routine can still be saved while this background lives.
    await this.session.set({ recording: null, recorded }).catch(() => {});
    this.onChange();
    this.services.uiPorts.tell({ type: "recording" });
    if (afterwards === "back") await bringToFront(before);
  }

  #watch(recording: Recording): HandWatcher {
    const record = (entry: NewEntry): void => {
      if (recording.entries.push({ ...entry, at: Date.now() } as Entry) >= MOST_ENTRIES) void this.finish();
      this.#show();
    };
    const onCommand = (command: BarCommand, tabId: number): void => {
      if (command === "done") void this.finish();
      else if (command === "value" || command === "table") void this.read(command, tabId);
      else {
        recording.up = command === "up";
        watcher.documents.show({ up: recording.up });
      }
    };
    const state = { mode: "recording" as const, up: recording.up, ...barWords(this.status()?.routine) };
    const log = { record, save: () => this.#save(recording), onCommand };
    const watcher = new HandWatcher(recording, state, log, this.services.profile);
    this.#watcher = watcher;
    listen(watcher.signal, browser.tabs.onActivated, async ({ tabId, windowId }) => {
      if (windowId !== recording.windowId || watcher.trail.tab(tabId) || this.#isDriven(tabId)) return;
      watcher.trail.join(tabId, "");
      const joined = watcher.trail.tab(tabId);
      const { url = "" } = (await tabById(tabId)) ?? {};
      if (joined) joined.url ||= url;
      await Promise.all([this.#save(recording), watcher.documents.enterAll(tabId)]);
    });
    this.onChange();
    this.#show();
    return watcher;
  }

  /** With its last tab the recording ends, and what it has so far is offered for saving. */
  async #save(recording: Recording): Promise<void> {
    if (this.session.contents.recording !== recording) return;
    if (!recording.trail.tabs.some(({ number }) => number)) void this.finish();
    await this.session.set({ recording }).catch(() => {});
  }

  /** One input makes several entries, which are shown together. */
  #show(): void {
    this.#showing ??= setTimeout(() => {
      this.#showing = undefined;
      const { recording } = this.session.contents;
      if (!recording) return;
      void this.#save(recording);
      this.#watcher?.documents.show(barWords(this.status()?.routine));
      this.services.uiPorts.tell({ type: "recording" });
    }, SHOWING_DELAY_MS);
  }

  #isDriven(tabId: number): boolean {
    const places = this.services.runs.summaries().flatMap((run) => (isUnfinished(run) && run.place) || []);
    return places.some(
      ({ session, tabs }) => session === this.session.contents.id && tabs.some(({ id }) => id === tabId),
    );
  }
}

/** Gives nothing if the recording is too long to be a routine. */
function routineOf(entries: Entry[]): Routine | undefined {
  try {
    return learn(entries);
  } catch {
    return undefined;
  }
}
