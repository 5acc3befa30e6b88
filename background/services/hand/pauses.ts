import { sleep } from "../../../src/base/async.ts";
import { trailOf } from "../../../src/routines/hand/trail.ts";
import type { Run } from "../../../src/run/run.ts";
import type { RunSummary, Status } from "../../../src/schema/log.ts";
import type { RunState } from "../../../src/state/state.ts";
import type { SessionMemory } from "../../platform/session-memory.ts";
import type { UserProfile } from "../profile.ts";
import type { Runs } from "../runs.ts";
import type { Caller } from "./documents.ts";
import { HandWatcher } from "./watcher.ts";

const PAUSE_LAG_MS = 200;

/** A model's run has left the page to the user: they paused it or took over, or it asked for their help. */
function isLeftToUser({ status, pending, replay, config }: RunState): boolean {
  const waitsForHands = status === "waiting" && /^(pause|question|gesture)$/.test(pending?.kind ?? "");
  return waitsForHands && !replay && config.attended && !config.readOnly;
}

/** Logs what the user does while a model's run is paused, so that a routine learned from the run has those steps too. */
export class PauseRecorder {
  readonly #watchers = new Map<Run, HandWatcher>();

  constructor(
    private readonly runs: Runs,
    private readonly profile: UserProfile,
    private readonly session: SessionMemory,
  ) {}

  follow(run: Run): void {
    const { place } = run.state;
    const watcher = this.#watchers.get(run);
    const isPaused = isLeftToUser(run.state) && place?.session === this.session.contents.id;
    if (isPaused && !watcher) this.#watch(run);
    if (isPaused || !watcher) return;
    this.#watchers.delete(run);
    // The run goes on in its own tab, so a replay has to come back there.
    const own = place?.tabs.find(({ number }) => number === place.current);
    if (own && !run.ended) watcher.trail.enter(own.id);
    watcher.stop();
  }

  /** Takes the port of a document, and says whether a paused run has its tab. */
  async admit(caller: Caller): Promise<boolean> {
    const tabId = caller.port.sender?.tab?.id;
    const ownerThat = (wanted: Status): RunSummary | undefined =>
      this.runs
        .summaries()
        .find(({ status, place }) => status === wanted && place?.tabs.some(({ id }) => id === tabId));
    // The press that pauses a run is reported by two ways, and this one may be first.
    if (ownerThat("running")) await sleep(PAUSE_LAG_MS);
    // After a restart of the background, a waiting run is loaded only when it is needed.
    const owner = ownerThat("waiting");
    if (owner) this.follow((await this.runs.load(owner.id)).run);
    const watcher = [...this.#watchers.values()].find(({ trail }) => trail.tab(tabId));
    watcher?.documents.admit(caller);
    return !!watcher;
  }

  #watch(run: Run): void {
    const { journal, state } = run;
    const { tabs = [], current = 1 } = state.place ?? {};
    const log = { record: journal.record.bind(journal), save: () => journal.saved() };
    const watcher = new HandWatcher({ trail: trailOf(tabs, current), heard: {} }, { mode: "pause" }, log, this.profile);
    this.#watchers.set(run, watcher);
    for (const { id } of tabs) void watcher.documents.enterAll(id);
  }
}
