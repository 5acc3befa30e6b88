import browser from "webextension-polyfill";
import { MessageError } from "../../src/base/english.ts";
import { checkSchema } from "../../src/base/json-schema.ts";
import { msg } from "../../src/base/message.ts";
import { withoutUndefined } from "../../src/base/without-undefined.ts";
import { readWebAddress, ruleFor, siteOf } from "../../src/gate/sites.ts";
import type { SentFiles } from "../../src/protocol/sent-files.ts";
import { addAttachments, readFiles } from "../../src/run/attachments.ts";
import { carryOver, fallbackFor } from "../../src/run/carry-over.ts";
import type { Run } from "../../src/run/run.ts";
import { sitesGrantedBy } from "../../src/schema/granting.ts";
import type { RunConfig, RunSummary, RunTabs } from "../../src/schema/log.ts";
import type { Answer } from "../../src/schema/pending.ts";
import type { CommitHooks, Replay } from "../../src/schema/replay.ts";
import type { Values } from "../../src/schema/routine.ts";
import { allowancesOffered } from "../../src/state/writes.ts";
import { openTabsOf } from "../computer/find-tabs.ts";
import { tabById } from "../platform/browser.ts";
import type { SessionMemory } from "../platform/session-memory.ts";
import type { UserProfile } from "./profile.ts";
import { type Hosted, isUnfinished, type Runs } from "./runs.ts";

/** Runs a job after the earlier ones have ended. Every call that changes a run or the profile goes through it. */
export type Serially = <Result>(job: () => Promise<Result>) => Promise<Result>;

type Options = Partial<RunConfig>;
type Replaying = { replay?: Replay; hooks?: CommitHooks; secrets?: Values };

/** Starts and resumes runs, at most one in each window. Calls must not overlap, so make them through `Serially`. */
export class RunService {
  constructor(
    private readonly runs: Runs,
    private readonly profile: UserProfile,
    private readonly session: SessionMemory,
  ) {}

  async start(
    task: string,
    tabId: number,
    address?: string,
    options?: Options,
    sent?: SentFiles,
    { replay, hooks, secrets }: Replaying = {},
  ): Promise<Run> {
    const files = readFiles(sent);
    const tab = await tabById(tabId);
    if (!tab) throw new MessageError(msg("tabGone"));
    const destination = address === undefined ? undefined : readWebAddress(address)?.href;
    if (address !== undefined && !destination) throw new MessageError(msg("startAddress"));
    const site = siteOf(destination ?? tab.url ?? "");
    if (site && ruleFor(site, this.profile.settings().sites) === "block") {
      throw new MessageError(msg("startBlocked", { site }));
    }
    await this.#claim(tab.windowId);

    const { client } = options ?? {};
    const clean = (text: string): string => this.profile.redactor(client?.id).text(text);
    const url = clean(destination ?? tab.url ?? "");
    const place = { session: this.session.contents.id, tabs: [{ number: 1, id: tabId, url }], current: 1 };
    const chosen = withoutUndefined(options);
    if (chosen.schema) checkSchema(chosen.schema);
    const config = this.profile.configWith(chosen, !replay && !client?.drives);
    const { run, computer } = this.runs.create([
      { type: "started", at: Date.now(), task: clean(task), config, url, site: client ? undefined : site, replay },
      { type: "placed", at: Date.now(), place },
    ]);
    run.hooks = hooks;
    if (secrets) await this.runs.giveSecrets(run, secrets);
    addAttachments(run.journal, files, run.redactor);
    if (!replay?.batch) await this.#remember(run, { ...chosen, provider: config.provider });
    // A routine opens its page as its first step.
    computer.next = { url: replay ? undefined : destination };
    run.go();
    return run;
  }

  async say(runId: string, text: string, sent?: SentFiles): Promise<Run> {
    const { run } = await this.#wake(runId);
    const { config } = this.#nextConfig(run);
    addAttachments(run.journal, readFiles(sent, run.state.attachments.length), run.redactor);
    run.say(text, config);
    return run;
  }

  async answer(runId: string, answer: Answer, always = false): Promise<Run> {
    const goesOn = answer.approve || !!answer.text?.trim();
    const { run } = await (goesOn ? this.#wake(runId) : this.runs.load(runId));
    const { pending } = run.state;
    const isApproved = answer.approve && pending?.id === answer.id;
    const lasting = always && isApproved ? sitesGrantedBy(pending) : [];
    const unruled = lasting.filter((site) => !ruleFor(site, this.profile.settings().sites));
    if (unruled.length) await this.profile.setSiteRules(unruled.join(" "), "allow");
    const allowed = answer.allow === "site" && isApproved ? allowancesOffered(run.state) : [];
    if (allowed.length) await this.profile.allowWrites(allowed);
    run.answer(answer);
    return run;
  }

  async resume(runId: string, spareTabId?: number, options?: Options): Promise<Run> {
    const { run, computer } = await this.#wake(runId, spareTabId);
    const { config, chosen } = this.#nextConfig(run, withoutUndefined(options));
    if (!run.working) computer.next = { spareTabId };
    run.resume(config);
    await this.#remember(run, chosen);
    return run;
  }

  /** The user's own click has opened the window that a run was waiting for. */
  async followPopup(sourceTabId: number, id: number, url: string): Promise<void> {
    const owner = this.runs.summaries().find((run) => run.status === "waiting" && this.#owns(run, sourceTabId));
    const run = owner && (await this.runs.load(owner.id)).run;
    if (run?.state.pending?.kind !== "gesture") return;
    const place = run.state.place as RunTabs;
    const number = Math.max(...place.tabs.map((tab) => tab.number)) + 1;
    const tabs = [...place.tabs, { number, id, url: run.redactor.text(url) }];
    run.journal.record({ type: "placed", place: { ...place, tabs, current: number } });
    run.answer({ id: run.state.pending.id, approve: true });
  }

  async moveToWindow(runId: string): Promise<void> {
    const { place } = (await this.runs.load(runId)).run.state;
    const tabs = place ? await openTabsOf(place, this.session.contents.id) : [];
    const current = tabs.find(({ number }) => number === place?.current);
    if (!current) throw new MessageError(msg("runTabGone"));
    const { width, height } = await browser.windows.get(current.windowId as number);
    const { id: windowId } = await browser.windows.create({ tabId: current.id, width, height });
    const others = tabs.filter((tab) => tab !== current).map(({ id }) => id);
    if (others.length) await browser.tabs.move(others, { windowId, index: -1 });
  }

  /**
   * `known` is the run that the caller dealt with last. Only a run under way in the tab's window is preferred to it.
   */
  async runForTab(tabId: number, known?: string): Promise<string | null> {
    const windowId = (await tabById(tabId))?.windowId;
    const unfinished = await this.#unfinished();
    const all = this.runs.summaries();
    const run =
      unfinished.find(({ windows }) => windows.includes(windowId)) ??
      all.find(({ id }) => id === known) ??
      all.find((summary) => this.#owns(summary, tabId)) ??
      unfinished.find(({ windows }) => !windows.length);
    return run?.id ?? null;
  }

  async #wake(runId: string, spareTabId?: number): Promise<Hosted> {
    const hosted = await this.runs.load(runId);
    const { place } = hosted.run.state;
    if (!place) throw new MessageError(msg("imported"));
    if (hosted.driver && hosted.run.ended) throw new MessageError(msg("ended"));
    const [own] = await openTabsOf(place, this.session.contents.id);
    const tab = own ?? (spareTabId === undefined ? undefined : await tabById(spareTabId));
    if (tab && (hosted.run.ended || !own)) await this.#claim(tab.windowId, runId);
    return hosted;
  }

  async #claim(windowId: number | undefined, runId?: string): Promise<void> {
    const taken = (await this.#unfinished()).some(({ id, windows }) => id !== runId && windows.includes(windowId));
    if (taken) throw new MessageError(msg("windowTaken"));
  }

  #unfinished(): Promise<{ id: string; windows: (number | undefined)[] }[]> {
    const located = this.runs
      .summaries()
      .filter(isUnfinished)
      .map(async ({ id, place }) => {
        const tabs = place ? await openTabsOf(place, this.session.contents.id) : [];
        return { id, windows: tabs.map(({ windowId }) => windowId) };
      });
    return Promise.all(located);
  }

  #owns({ place }: RunSummary, tabId: number): boolean {
    return place?.session === this.session.contents.id && place.tabs.some(({ id }) => id === tabId);
  }

  #nextConfig({ journal: { id }, state }: Run, fresh: Options = {}): { config: RunConfig; chosen: Options } {
    if (fresh.schema) checkSchema(fresh.schema);
    const chosen = carryOver(state.config, this.session.contents.options[id] ?? {}, fresh);
    return {
      config: this.profile.configWith(
        { ...fallbackFor(state.config, chosen, this.profile.settings()), ...chosen },
        !state.replay && !state.config.client?.drives,
      ),
      chosen,
    };
  }

  /** Keeps the run's options until the browser closes. */
  #remember({ journal: { id } }: Run, { schema: _inLog, ...chosen }: Options): Promise<void> {
    return this.session.set({ options: { ...this.session.contents.options, [id]: chosen } });
  }
}
