import browser from "webextension-polyfill";
import type { Redactor } from "../../../src/gate/secrets/redactor.ts";
import type { Run } from "../../../src/run/run.ts";
import type { RunSummary } from "../../../src/schema/log.ts";
import type { RunState } from "../../../src/state/state.ts";
import type { Tasks } from "../../../src/voice/functions.ts";
import type { UserProfile } from "../profile.ts";
import type { RunService, Serially } from "../run-service.ts";
import { isUnfinished, type Runs } from "../runs.ts";

export interface TaskDependencies {
  profile: Pick<UserProfile, "redactor">;
  runs: Pick<Runs, "load" | "summaries">;
  runService: Pick<RunService, "start" | "runForTab">;
  serially: Serially;
  interrupt(runId: string, act: (run: Run) => void): Promise<Run>;
}

export async function tabInFront(): Promise<browser.Tabs.Tab | undefined> {
  return (await browser.tabs.query({ active: true, lastFocusedWindow: true }))[0];
}

/** The run that a conversation is about: the one under way in the user's window, else the last that it dealt with. */
export class SpokenTasks implements Tasks {
  #runId?: string;
  #told?: string;

  constructor(private readonly deps: TaskDependencies) {}

  async start(task: string): Promise<void> {
    const { serially, runService } = this.deps;
    const front = await tabInFront();
    // A run would navigate away from our own page, which may be the one that holds the microphone.
    const usable = front && !front.url?.startsWith(`${location.origin}/`);
    const { id } = usable ? front : await browser.tabs.create({ url: "about:blank" });
    this.#runId = (await serially(() => runService.start(task, id as number))).journal.id;
  }

  async current(): Promise<RunState> {
    return (await this.deps.runs.load((await this.#find()).id)).run.state;
  }

  async stop(): Promise<string> {
    const run = await this.#find();
    if (!isUnfinished(run)) throw new Error("The task has ended already.");
    await this.deps.interrupt(run.id, (live) => live.stop());
    return run.task;
  }

  redactor(): Redactor {
    return this.deps.profile.redactor();
  }

  /** Gives what the voice model must be told about a run that changed, leaving out what the user did themselves. */
  newsOf({ journal, state: { status, pending, updatedAt }, working }: Run): string | undefined {
    if (journal.id !== this.#runId || working || status === "running" || status === "cancelled") return undefined;
    const key = pending?.id ?? `${status} ${updatedAt}`;
    if (key === this.#told || (pending?.kind === "pause" && pending.reason === "user")) return undefined;
    this.#told = key;
    return pending ? "The task waits for the user." : `The task has ${status}.`;
  }

  async #find(): Promise<RunSummary> {
    const tabId = (await tabInFront())?.id;
    const id = tabId === undefined ? this.#runId : await this.deps.runService.runForTab(tabId, this.#runId);
    const run = this.deps.runs.summaries().find((each) => each.id === id);
    if (!run) throw new Error("There is no task.");
    this.#runId = run.id;
    return run;
  }
}
