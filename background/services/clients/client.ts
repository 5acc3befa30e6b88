import browser from "webextension-polyfill";
import { MessageError } from "../../../src/base/english.ts";
import { type Message, msg } from "../../../src/base/message.ts";
import { choosableIn } from "../../../src/clients/options.ts";
import { siteOf } from "../../../src/gate/sites.ts";
import type { Hello } from "../../../src/protocol/client-link.ts";
import type { ClientContext } from "../../../src/protocol/commands/command.ts";
import type { Run } from "../../../src/run/run.ts";
import type { RunClient } from "../../../src/schema/client.ts";
import { grantsSomething } from "../../../src/schema/granting.ts";
import type { RunConfig } from "../../../src/schema/log.ts";
import { tabById } from "../../platform/browser.ts";
import type { Batches } from "../batch/batches.ts";
import { CommandDisk } from "../files/command-disk.ts";
import type { UserProfile } from "../profile.ts";
import type { RunService, Serially } from "../run-service.ts";
import type { Runs } from "../runs.ts";
import { Browsing, type Driven } from "./browsing.ts";
import { OwnTab } from "./own-tab.ts";

type Options = Partial<RunConfig>;

const NEEDS_APPROVAL = "Waiting for the user to approve this in Tabhand, in their browser.";
const NEEDS_VIEW = "Waiting for the user to bring the tab to the front, since a hidden one can't be captured.";

export interface ClientDependencies {
  profile: Pick<UserProfile, "setClientCredentials">;
  runs: Pick<Runs, "live">;
  runService: Pick<RunService, "start">;
  batches: Pick<Batches, "pause">;
  serially: Serially;
}

/** The client's end of its connection. */
export interface Connection {
  /** Says what the client's commands wait for, or with nothing that they no longer do. */
  tellWaiting(reason?: string): void;
  close(): void;
}

/** One connection of an outside program, with all that it has started. */
export class Client implements ClientContext {
  readonly id: string = crypto.randomUUID();
  readonly name: string;
  readonly isLaunched: boolean;
  readonly runIds = new Set<string>();
  readonly batchIds = new Set<string>();
  /** The routines that it has saved, and may therefore replace. */
  readonly routineIds = new Set<string>();
  readonly disk = new CommandDisk();
  readonly tab: OwnTab;
  readonly browsing: Browsing;
  readonly #unfinished = new Set<Run>();
  /** The sites that the user has granted to its runs so far, which hold for its next one too. */
  #grants: string[] = [];
  #handedRun?: Run;
  #hasLeft = false;

  constructor(
    readonly hello: Hello,
    readonly connection: Connection,
    private readonly deps: ClientDependencies,
  ) {
    this.name = hello.name;
    this.isLaunched = !!hello.launched;
    this.tab = new OwnTab(hello.launched?.tabId);
    this.browsing = new Browsing({
      start: (usedReferences, handedTabId) => this.#startDriven(usedReferences, handedTabId),
      onIdle: () => {
        this.#grants = [];
      },
    });
  }

  get waitingRunId(): string | undefined {
    return [...this.#unfinished].find(({ state }) => state.pending)?.journal.id;
  }

  async freeTab(): Promise<number> {
    await this.browsing.leave();
    return this.tab.take();
  }

  /** A task, a replay or a batch works in the client's own tab, whichever it names, and under the user's rules. */
  async confine<Params extends { options?: Options }>(params: Params): Promise<Params & { tabId: number }> {
    const tabId = await this.freeTab();
    return { ...params, tabId, options: this.#options(choosableIn(params.options), this.#grants) };
  }

  /** Called whenever one of its runs has changed. */
  follow(run: Run): void {
    const { pending, config } = run.state;
    const driver = this.browsing.current?.run === run ? this.browsing.current.driver : undefined;
    this.runIds.add(run.journal.id);
    if (!run.ended) this.#unfinished.add(run);
    else if (this.#unfinished.delete(run)) this.#noteEnd(run);
    driver?.follow(run);
    const asks = !!pending && grantsSomething(pending);
    if (asks && !config.attended && !run.working) {
      if (driver) run.abandon(msg("clientNoWindow"));
      else run.end({ status: "failed", error: msg("clientNoWindow") });
    } else
      this.connection.tellWaiting(asks ? NEEDS_APPROVAL : run.activity?.kind === "hidden" ? NEEDS_VIEW : undefined);
  }

  /** The user has closed a tab. A run that has lost its last one is over. */
  noteClosedTab(tabId: number): void {
    const { run } = this.browsing.current ?? {};
    if (run?.state.place?.tabs.every(({ id }) => id === tabId)) run.stop();
  }

  /** Ends all of its work. What waits for approval is never sent. */
  leave(reason: Message): void {
    this.#hasLeft = true;
    for (const id of this.batchIds) void this.deps.batches.pause(id, "stopped");
    this.browsing.end(reason);
    // A row that is being sent may finish, which its batch sees to.
    for (const run of this.#unfinished) if (!run.state.replay?.batch) run.end({ status: "failed", error: reason });
    this.#forgetIfDone();
  }

  /** It has left, and none of its runs goes on. */
  get isGone(): boolean {
    return this.#hasLeft && !this.#unfinished.size;
  }

  #forgetIfDone(): void {
    if (this.isGone) this.deps.profile.setClientCredentials(this.id);
  }

  #noteEnd(run: Run): void {
    const { status, grants } = run.state;
    // What the user allowed in their own tab does not hold in the client's.
    if (run !== this.#handedRun) {
      this.#grants = status === "cancelled" ? [] : [...new Set([...this.#grants, ...grants])];
      this.tab.noteEnd(run);
    }
    this.#forgetIfDone();
  }

  #options(chosen: Options, grants: string[], drives?: RunClient["drives"]): Options {
    const { approveAll = false, attended = true } = this.hello.launched ?? {};
    const refusesWrites = this.hello.readOnly || chosen.refusesWrites;
    return { ...chosen, approveAll, attended, refusesWrites, client: { id: this.id, name: this.name, grants, drives } };
  }

  async #startDriven(usedReferences: number, handedTabId?: number): Promise<Driven> {
    const tabId = handedTabId ?? (await this.tab.take());
    const handedSite = handedTabId !== undefined && siteOf((await tabById(tabId))?.url ?? "");
    const options = this.#options({ textOnly: true }, handedSite ? [handedSite] : this.#grants, { usedReferences });
    const title = browser.i18n.getMessage("clients_runTitle").replace("{name}", () => this.name);
    const run = await this.deps.serially(() => this.deps.runService.start(title, tabId, undefined, options));
    if (handedTabId !== undefined) this.#handedRun = run;
    if (!this.#hasLeft) return this.deps.runs.live.get(run.journal.id) as Driven;
    run.stop();
    throw new MessageError(msg("clientLeft"));
  }
}
