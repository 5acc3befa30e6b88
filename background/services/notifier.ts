import browser from "webextension-polyfill";
import { Queue } from "../../src/base/async.ts";
import type { Run } from "../../src/run/run.ts";
import { openTabsOf } from "../computer/find-tabs.ts";
import type { SessionMemory } from "../platform/session-memory.ts";
import type { UiPorts } from "../platform/ui-ports.ts";
import type { Runs } from "./runs.ts";

const BADGES = {
  needed: { text: "!", color: "#c2410c" },
  working: { text: "…", color: "#4f46e5" },
  recording: { text: "REC", color: "#b42323" },
  microphone: { text: "MIC", color: "#b42323" },
  microphoneAndNeeded: { text: "MIC!", color: "#b42323" },
  idle: { text: "", color: "#4f46e5" },
};

type News = "waiting" | "hidden" | "completed" | "failed";

const LONGEST_TASK = 120;

/** The badge and the notifications that tell the user when a run needs them. */
export class Notifier {
  #badge?: keyof typeof BADGES;
  #microphone = false;
  #told = new WeakMap<Run, string>();
  readonly #changes = new Queue();

  constructor(
    private readonly runs: Runs,
    private readonly uiPorts: UiPorts,
    private readonly session: SessionMemory,
  ) {}

  follow(run: Run): void {
    const news = newsOf(run);
    const key = `${news} ${run.working} ${run.state.pending?.id}`;
    if (this.#told.get(run) === key) return;
    this.#told.set(run, key);
    this.showBadge();
    const { id } = run.journal;
    this.#inTurn(() => browser.notifications.clear(id));
    const { attended, client } = run.state.config;
    // A client works in a window of its own, so an open popup may well be about another.
    if (!news || (run.working && news !== "hidden") || !attended || (this.uiPorts.popupOpen && !client)) return;
    const content = { title: browser.i18n.getMessage(`news_${news}`), message: run.state.task.slice(0, LONGEST_TASK) };
    this.#inTurn(() => browser.notifications.create(id, { type: "basic", iconUrl: "/icons/128.png", ...content }));
  }

  /** A notification takes a while to appear, and would otherwise outlive the call that clears it. */
  #inTurn(change: () => Promise<unknown>): void {
    // The system may have no notifications to offer; the badge remains.
    this.#changes.add(change).catch(() => {});
  }

  showMicrophone(on: boolean): void {
    if (on === this.#microphone) return;
    this.#microphone = on;
    this.showBadge();
  }

  showBadge(): void {
    const working = this.runs.working();
    const needed =
      working.some((run) => newsOf(run) === "hidden") ||
      this.runs.summaries().some(({ status }) => status === "waiting");
    const ofRuns = needed
      ? "needed"
      : this.session.contents.recording
        ? "recording"
        : working.length
          ? "working"
          : "idle";
    const badge = this.#microphone ? (needed ? "microphoneAndNeeded" : "microphone") : ofRuns;
    if (badge === this.#badge) return;
    this.#badge = badge;
    void browser.action.setBadgeText({ text: BADGES[badge].text });
    void browser.action.setBadgeBackgroundColor({ color: BADGES[badge].color });
    void browser.action.setTitle({ title: browser.i18n.getMessage(this.#microphone ? "app_listening" : "app_name") });
  }

  /** The user clicked a run's notification. */
  async reveal(runId: string): Promise<void> {
    const place = this.runs.summaries().find(({ id }) => id === runId)?.place;
    const tabs = place ? await openTabsOf(place, this.session.contents.id) : [];
    const tab = tabs.find(({ number }) => number === place?.current);
    if (tab) await browser.tabs.update(tab.id, { active: true });
    if (tab) await browser.windows.update(tab.windowId as number, { focused: true });
    // The browser refuses the popup while the window has yet to get the focus. The run's own page can also take the
    // answer, and in a window of its own it does not cover the run's tab.
    await browser.action.openPopup().catch(() => browser.windows.create({ url: `/popup/tab.html#runs/${runId}` }));
  }
}

function newsOf({ activity, state: { status, pending, replay, config, ending } }: Run): News | undefined {
  // A client tells its user for itself how its work ended.
  if (config.client && ending) return undefined;
  if (replay?.batch && status !== "waiting") return undefined;
  if (activity?.kind === "hidden") return "hidden";
  const byTheUser = pending?.kind === "pause" && (pending.reason === "user" || pending.reason === "takeover");
  return byTheUser || status === "running" || status === "cancelled" ? undefined : status;
}
