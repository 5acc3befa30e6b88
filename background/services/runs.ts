import { MessageError } from "../../src/base/english.ts";
import { msg } from "../../src/base/message.ts";
import { ClientDriver } from "../../src/clients/driver.ts";
import { GivenSecrets } from "../../src/gate/secrets/given-secrets.ts";
import { Journal, type Store } from "../../src/run/journal.ts";
import { Run } from "../../src/run/run.ts";
import type { Entry, RunSummary } from "../../src/schema/log.ts";
import type { Replay } from "../../src/schema/replay.ts";
import type { Values } from "../../src/schema/routine.ts";
import type { RunStore } from "../../src/store/run-store.ts";
import { TabComputer } from "../computer/tab-computer.ts";
import { crashSendsHeldRequests } from "../platform/browser.ts";
import type { SessionMemory } from "../platform/session-memory.ts";
import { environmentOf } from "./environment.ts";
import { type FileServices, RunFiles } from "./files/run-files.ts";
import type { UserProfile } from "./profile.ts";

export interface Hosted {
  run: Run;
  computer: TabComputer;
  /** Set if a client drives the run. */
  driver?: ClientDriver;
}

/** The run of a batch's row lives in memory alone: the ledger holds all of it that must outlast a crash. */
function unstored(): Store {
  const kept = new Map<string, Blob>();
  return {
    async append({ files = [] }) {
      for (const [id, file] of files) kept.set(id, file);
    },
    image: async () => undefined,
    file: async (_, id) => kept.get(id),
  };
}

export const isUnfinished = ({ status }: RunSummary): boolean => status === "running" || status === "waiting";

/** Only the user may resume a halted run, even if the halt has not been stored yet. */
function isHalted({ state: { status, pending } }: Run): boolean {
  return status === "cancelled" || status === "failed" || pending?.kind === "pause";
}

/** The runs in memory, which are only a cache of the stored ones. */
export class Runs {
  readonly live = new Map<string, Hosted>();

  constructor(
    readonly store: RunStore,
    private readonly profile: UserProfile,
    private readonly session: SessionMemory,
    private readonly files: FileServices,
    private readonly onChange: (run: Run) => void,
    /** A parameter of a replay has turned out to fill a password or card field. */
    private readonly onConceal: (replay: Replay, parameterName: string) => Promise<void>,
  ) {}

  /** Newest first. */
  summaries(): RunSummary[] {
    const all = new Map(this.store.summaries);
    for (const [id, { run }] of this.live) all.set(id, run.journal.summary());
    return [...all.values()].sort((a, b) => b.startedAt - a.startedAt);
  }

  working(): Run[] {
    return [...this.live.values()].map(({ run }) => run).filter((run) => run.working);
  }

  create(entries: Entry[]): Hosted {
    return this.#host(crypto.randomUUID(), entries);
  }

  async load(id: string): Promise<Hosted> {
    const summary = this.store.summaries.get(id);
    if (!summary && !this.live.has(id)) throw new MessageError(msg("runGone"));
    const entries = this.live.has(id) ? [] : await this.store.entries(id);
    return this.live.get(id) ?? this.#host(id, entries, summary);
  }

  /** A replay's secrets are kept in memory until the browser closes, or the run is deleted. */
  giveSecrets(run: Run, secrets: Values): Promise<void> {
    run.given.restore(secrets);
    return this.#keepSecrets(run);
  }

  async forgetSecrets(id: string): Promise<void> {
    const { [id]: known, ...givenSecrets } = this.session.contents.givenSecrets;
    if (known) await this.session.set({ givenSecrets });
  }

  /** The run of a batch's row ends with the background, so its secrets need not be kept. */
  async #keepSecrets({ journal, state, given }: Run): Promise<void> {
    if (state.replay?.batch || !Object.keys(given.values).length) return;
    await this.session.set({ givenSecrets: { ...this.session.contents.givenSecrets, [journal.id]: given.values } });
  }

  /** Forgets the runs that have ended and are wholly stored. */
  unloadEnded(): void {
    for (const [id, { run }] of this.live) {
      if (run.ended && !run.working && run.journal.stored === run.journal.entries.length) this.live.delete(id);
    }
  }

  /**
   * Takes up what the last background left. A run goes on unasked only if it was at work in this very session of the
   * browser; the log alone would not do, since a Stop may have failed to reach a full disk.
   */
  async reconcile(): Promise<void> {
    const { working } = this.session.contents;
    if (crashSendsHeldRequests) await this.#reportEscapedWrites();
    for (const { id } of this.summaries().filter((summary) => summary.client && isUnfinished(summary))) {
      // Its client's connection went with the last background, so nobody would hear what became of it.
      (await this.load(id).catch(() => undefined))?.run.end({ status: "failed", error: msg("clientLost") });
    }
    for (const { id } of this.summaries().filter(({ status }) => status === "running")) {
      // One damaged run must not keep the others, or the settings, out of reach.
      const hosted = await this.load(id).catch(() => undefined);
      if (working.includes(id)) hosted?.run.go();
      else hosted?.run.pause("restart");
    }
  }

  /** An update, a reload and a restart each begin a new session, so only a crash leaves a write held within one. */
  async #reportEscapedWrites(): Promise<void> {
    for (const { id, status, place } of this.summaries()) {
      if (!/^(running|waiting)$/.test(status) || place?.session !== this.session.contents.id) continue;
      (await this.load(id).catch(() => undefined))?.run.reportEscapedWrites();
    }
  }

  #host(id: string, entries: Entry[], stored?: RunSummary): Hosted {
    const changed = (): void => {
      const working = [...this.live].flatMap(([id, { run }]) => (isHalted(run) ? [] : id));
      if (String(working) !== String(this.session.contents.working)) void this.session.set({ working });
      this.onChange(run);
    };
    const isRow = entries[0]?.type === "started" && !!entries[0].replay?.batch;
    const computer = new TabComputer(this.session.contents.id);
    const journal = new Journal(id, entries, isRow ? unstored() : this.store, changed, stored);
    const files = new RunFiles(this.files, computer.downloads, journal.state);
    const { client } = journal.state.config;
    const driver = client?.drives && new ClientDriver();
    const run = new Run(journal, computer, environmentOf(this.profile, files, client?.id, driver), changed);
    run.given = new GivenSecrets({ ...this.session.contents.givenSecrets[id] }, async (parameterName) => {
      await this.#keepSecrets(run);
      await this.onConceal(run.state.replay as Replay, parameterName);
    });
    const hosted = { run, computer, driver };
    this.live.set(id, hosted);
    return hosted;
  }
}
