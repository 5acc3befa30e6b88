import { Queue } from "../src/base/async.ts";
import type { Run } from "../src/run/run.ts";
import { BatchFiles } from "../src/store/batch-files.ts";
import { type Database, openDatabase } from "../src/store/database.ts";
import { RoutineStore } from "../src/store/routine-store.ts";
import { RunStore } from "../src/store/run-store.ts";
import { serveClients } from "./api/client-port.ts";
import type { Services } from "./api/services.ts";
import { setBusy } from "./platform/lifetime.ts";
import { SessionMemory } from "./platform/session-memory.ts";
import type { UiPorts } from "./platform/ui-ports.ts";
import { Batches } from "./services/batch/batches.ts";
import { Clients } from "./services/clients/clients.ts";
import { concealParameter } from "./services/conceal-parameter.ts";
import { Drafts } from "./services/drafts.ts";
import { CommandDisk } from "./services/files/command-disk.ts";
import type { FileServices } from "./services/files/run-files.ts";
import { type Caller, post } from "./services/hand/documents.ts";
import { PauseRecorder } from "./services/hand/pauses.ts";
import { Pointing } from "./services/hand/pointing.ts";
import { Recordings } from "./services/hand/recordings.ts";
import { InPagePopups } from "./services/in-page/popups.ts";
import { Notifier } from "./services/notifier.ts";
import { UserProfile } from "./services/profile.ts";
import { Replays } from "./services/replays.ts";
import { RunService, type Serially } from "./services/run-service.ts";
import { isUnfinished, Runs } from "./services/runs.ts";
import { Schedules } from "./services/schedules.ts";
import { Uploads } from "./services/uploads.ts";
import { Voice } from "./services/voice/voice.ts";

/** Builds the services each time the background starts, and tells each of them when a run changes. */
export class Host implements Services {
  readonly runs: Runs;
  readonly runService: RunService;
  readonly notifier: Notifier;
  readonly drafts: Drafts;
  readonly inPage: InPagePopups;
  readonly pointing: Pointing;
  readonly recordings: Recordings;
  readonly uploads: Uploads;
  readonly files: FileServices;
  readonly batches: Batches;
  readonly schedules: Schedules;
  readonly replays: Replays;
  readonly voice: Voice;
  readonly clients: Clients;
  readonly #pauses: PauseRecorder;
  readonly #queue = new Queue();

  private constructor(
    readonly profile: UserProfile,
    readonly uiPorts: UiPorts,
    readonly routines: RoutineStore,
    store: RunStore,
    session: SessionMemory,
    database: Database,
  ) {
    const serially: Serially = (job) => this.serially(job);
    const interrupt: Services["interrupt"] = (runId, act) => this.interrupt(runId, act);
    const disk = new CommandDisk(session);
    this.files = {
      diskOf: (clientId) => this.clients.withId(clientId)?.disk ?? disk,
      batchFiles: new BatchFiles(database),
      folderOf: (batchId) => this.batches.ledger.batches.get(batchId)?.downloadFolder,
    };
    const runs = new Runs(
      store,
      profile,
      session,
      this.files,
      (run) => this.#changed(run),
      (replay, name) =>
        concealParameter(replay, name, { routines, batches: this.batches, schedules: this.schedules, uiPorts }),
    );
    const runService = new RunService(runs, profile, session);
    const replays = new Replays({ profile, runs, runService, serially });
    this.runs = runs;
    this.runService = runService;
    this.replays = replays;
    this.drafts = new Drafts(session, uiPorts);
    this.inPage = new InPagePopups(runs, uiPorts, session, this.drafts);
    this.pointing = new Pointing(profile);
    const { pointing } = this;
    this.recordings = new Recordings({ profile, runs, pointing, uiPorts }, session, () => this.#recordingChanged());
    this.#pauses = new PauseRecorder(runs, profile, session);
    this.uploads = new Uploads(profile);
    this.batches = new Batches({ runs, replays, routines, uiPorts }, database, session, () => this.#keepAlive());
    this.schedules = new Schedules({ runs, runService, replays, routines, uiPorts, serially }, database, session);
    const { batches } = this;
    this.clients = new Clients({ profile, runs, runService, batches, uiPorts, serially }, database, (port, closed) =>
      serveClients(port, closed, false, Promise.resolve(this)),
    );
    this.notifier = new Notifier(runs, uiPorts, session);
    this.voice = new Voice({ profile, runs, runService, serially, interrupt }, () => this.#voiceChanged());
  }

  static async open(uiPorts: UiPorts): Promise<Host> {
    const [database, session] = await Promise.all([openDatabase(), SessionMemory.open()]);
    const host = new Host(
      new UserProfile(database, session),
      uiPorts,
      new RoutineStore(database),
      new RunStore(database),
      session,
      database,
    );
    await Promise.all([host.profile.load(), host.runs.store.load(), host.schedules.load(), host.batches.ledger.load()]);
    await host.runs.reconcile();
    await host.batches.reconcile();
    await host.recordings.reconcile();
    await host.clients.load();
    host.notifier.showBadge();
    host.#keepAlive();
    return host;
  }

  serially<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.#queue.add(job);
  }

  interrupt(runId: string, act: (run: Run) => void): Promise<Run> {
    const live = this.runs.live.get(runId);
    if (live) act(live.run);
    return this.serially(async () => {
      const { run } = await this.runs.load(runId);
      act(run);
      return run;
    });
  }

  /** A document offers what the user does in it. It is told to stop unless its tab is recorded. */
  async admitRecorder(caller: Caller): Promise<void> {
    const isRecorded = this.recordings.admit(caller) || (await this.#pauses.admit(caller).catch(() => false));
    if (!isRecorded) post(caller.port, { type: "stop" });
  }

  async stopAll(): Promise<void> {
    void this.recordings.finish();
    this.voice.stop();
    this.batches.stopAll();
    const unfinished = this.runs.summaries().filter(isUnfinished);
    await Promise.all(unfinished.map(({ id }) => this.interrupt(id, (run) => run.stop())));
  }

  async changeProfile(change: (profile: UserProfile) => Promise<void>): Promise<undefined> {
    await this.serially(() => change(this.profile));
    this.uiPorts.tell({ type: "profile" });
  }

  reload(): Promise<undefined> {
    return this.changeProfile(async (profile) => {
      await Promise.all([profile.load(), this.runs.store.load(), this.schedules.load(), this.batches.ledger.load()]);
      await this.runs.store.trim();
      for (const type of ["routines", "schedule", "batch"] as const) this.uiPorts.tell({ type });
    });
  }

  async removeRun(runId: string): Promise<undefined> {
    await this.serially(async () => {
      const run = this.runs.live.get(runId)?.run;
      run?.stop();
      await run?.journal.saved().catch(() => {});
      await this.runs.store.remove(runId);
      this.runs.live.delete(runId);
      await this.runs.forgetSecrets(runId);
    });
    this.notifier.showBadge();
    this.uiPorts.tell({ type: "run", runId });
  }

  #keepAlive(): void {
    const isHolding = [...this.runs.live.values()].some(({ run }) => run.holding);
    const isActive = [this.voice, this.batches, this.recordings].some(({ active }) => active);
    setBusy(this.runs.working().length > 0 || isHolding || isActive);
  }

  #recordingChanged(): void {
    this.#keepAlive();
    this.notifier.showBadge();
  }

  #voiceChanged(): void {
    this.#keepAlive();
    this.notifier.showMicrophone(this.voice.microphoneOn);
    this.uiPorts.tell({ type: "voice" });
  }

  #changed(run: Run): void {
    this.#keepAlive();
    this.clients.follow(run);
    this.voice.follow(run);
    this.notifier.follow(run);
    this.inPage.follow(run);
    this.#pauses.follow(run);
    this.uploads.follow(run);
    this.replays.follow(run);
    this.batches.follow(run);
    this.schedules.follow(run);
    this.uiPorts.tellOfRun(run.journal.id, run.working);
    if (!run.ended || run.working) return;
    const tidy = (): Promise<void> => {
      this.runs.unloadEnded();
      return this.runs.store.trim();
    };
    // If tidying fails, it is tried again when the next run ends.
    this.serially(tidy).catch(() => {});
  }
}
