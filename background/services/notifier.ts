import browser from "webextension-polyfill";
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
    // The system may have no notifications to offer; the badge remains.
    browser.notifications.clear(id).catch(() => {});
    if (!news || (run.working && news !== "hidden") || !run.state.config.attended || this.uiPorts.popupOpen) return;
    const content = { title: browser.i18n.getMessage(`news_${news}`), message: run.state.task.slice(0, LONGEST_TASK) };
    browser.notifications.create(id, { type: "basic", iconUrl: "/icons/128.png", ...content }).catch(() => {});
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
    // The browser rejects this call if the popup is open already.
    await browser.action.openPopup().catch(() => {});
  }
}

function newsOf({ activity, state: { status, pending, replay } }: Run): News | undefined {
  if (replay?.batch && status !== "waiting") return undefined;
  if (activity?.kind === "hidden") return "hidden";
  const byTheUser = pending?.kind === "pause" && (pending.reason === "user" || pending.reason === "takeover");
  return byTheUser || status === "running" || status === "cancelled" ? undefined : status;
}
