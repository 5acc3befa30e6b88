import browser from "webextension-polyfill";
import { Queue } from "../../src/base/async.ts";
import { MessageError } from "../../src/base/english.ts";
import { msg, reasonOf } from "../../src/base/message.ts";
import { HIDDEN } from "../../src/gate/secrets/in-routines.ts";
import { secretsBehind, splitValues } from "../../src/gate/secrets/in-schedules.ts";
import { readWebAddress } from "../../src/gate/sites.ts";
import { movedValues, type Successors } from "../../src/routines/successors.ts";
import { valuesFor } from "../../src/routines/values.ts";
import type { Run } from "../../src/run/run.ts";
import { nextTime } from "../../src/schedules/next-time.ts";
import type { Routine, Values } from "../../src/schema/routine.ts";
import type { NewSchedule, Schedule } from "../../src/schema/schedule.ts";
import type { Database } from "../../src/store/database.ts";
import type { RoutineStore } from "../../src/store/routine-store.ts";
import { closeOwnTabs, openOwnWindow } from "../platform/own-window.ts";
import { notifyOf } from "../platform/page-notices.ts";
import type { SessionMemory } from "../platform/session-memory.ts";
import type { UiPorts } from "../platform/ui-ports.ts";
import type { Replays } from "./replays.ts";
import type { RunService, Serially } from "./run-service.ts";
import { isUnfinished, type Runs } from "./runs.ts";

export const SCHEDULE_ALARM = "schedules";

// A browser that has just started gets a moment to restore its windows before a missed time runs.
const GRACE_MS = 5000;

interface Dependencies {
  runs: Pick<Runs, "summaries">;
  runService: Pick<RunService, "start">;
  replays: Pick<Replays, "start">;
  routines: Pick<RoutineStore, "get">;
  uiPorts: Pick<UiPorts, "tell">;
  serially: Serially;
}

const isOfRoutine = ({ job }: Schedule, routineId: string): boolean =>
  job.kind === "routine" && job.routineId === routineId;

/** Starts routines and tasks at set times. The stored times are the truth, and the one alarm only wakes us. */
export class Schedules {
  #all = new Map<string, Schedule>();
  readonly #queue = new Queue();

  constructor(
    private readonly deps: Dependencies,
    private readonly database: Database,
    private readonly session: SessionMemory,
  ) {}

  /** The browser may drop alarms when it closes or updates the extension, so loading sets the alarm again. */
  async load(): Promise<void> {
    this.#all = new Map((await this.database.getAll("schedules")).map((schedule) => [schedule.id, schedule]));
    if (this.#all.size) await this.#arm();
  }

  all(): Schedule[] {
    return [...this.#all.values()].sort((a, b) => a.createdAt - b.createdAt);
  }

  add({ job, cron }: NewSchedule): Promise<undefined> {
    return this.#change(async () => {
      const routine = await this.#check(job);
      const now = Date.now();
      await this.#putApart({ id: crypto.randomUUID(), createdAt: now, job, cron, next: nextTime(cron, now) }, routine);
    });
  }

  /** A secret that is given as `HIDDEN` stays, unless the schedule now runs another routine. */
  edit(id: string, { job, cron }: NewSchedule): Promise<undefined> {
    return this.#change(async () => {
      const before = this.#stored(id);
      const isSame = job.kind === "routine" && isOfRoutine(before, job.routineId);
      const routine = await this.#check(isSame ? { ...job, values: await this.#valuesOf(id, job.values) } : job);
      const time = nextTime(cron, Date.now());
      const next = before.next && cron !== before.cron ? time : before.next;
      await this.#putApart({ ...before, job, cron, next, missed: undefined }, routine);
    });
  }

  /** Moves the values of the routine's schedules to their parameters' new names, and drops those whose parameter is gone. */
  followEdit(routine: Routine, successors: Successors): Promise<undefined> {
    return this.#change(async () => {
      for (const { job, ...schedule } of this.all()) {
        if (job.kind !== "routine" || job.routineId !== routine.id) continue;
        const values = movedValues(job.values, successors);
        const secrets = movedValues((await this.database.get("scheduleSecrets", schedule.id)) ?? {}, successors);
        await this.#putApart({ ...schedule, job: { ...job, values } }, routine, secrets);
      }
    });
  }

  async removeThoseOf(routineId: string): Promise<void> {
    for (const { id } of this.all().filter((schedule) => isOfRoutine(schedule, routineId))) await this.remove(id);
  }

  /** Hides the values of the routine's parameters that have become secrets since its schedules were added. */
  conceal(routine: Routine): Promise<undefined> {
    return this.#change(async () => {
      for (const schedule of this.all()) if (isOfRoutine(schedule, routine.id)) await this.#putApart(schedule, routine);
    });
  }

  /** Turns a schedule on or off. Times that pass while it is off are skipped. */
  switch(id: string, on: boolean): Promise<undefined> {
    return this.#change(async () => {
      const schedule = this.#stored(id);
      // An imported schedule has come without its secrets.
      const { job } = schedule;
      if (on && job.kind === "routine" && Object.values(job.values).includes(HIDDEN))
        valuesFor(await this.#routine(job.routineId), await this.#valuesOf(id, job.values));
      return this.#put({ ...schedule, next: on ? nextTime(schedule.cron, Date.now()) : undefined });
    });
  }

  remove(id: string): Promise<undefined> {
    return this.#change(async () => {
      const transaction = this.database.transaction(["schedules", "scheduleSecrets"], "readwrite");
      await Promise.all([
        transaction.objectStore("schedules").delete(id),
        transaction.objectStore("scheduleSecrets").delete(id),
        transaction.done,
      ]);
      this.#all.delete(id);
    });
  }

  runNow(id: string): Promise<undefined> {
    return this.#change(() => this.#fire(this.#stored(id)));
  }

  async hold(): Promise<undefined> {
    await this.session.set({ schedulesHeld: true });
  }

  /** However many of a schedule's times have passed, it runs once. */
  runDue(): Promise<undefined> {
    return this.#change(async () => {
      if (this.session.contents.schedulesHeld) return;
      for (const schedule of this.all().filter(({ next = Infinity }) => next <= Date.now())) {
        await this.#fire({ ...schedule, next: nextTime(schedule.cron, Date.now()) });
      }
    });
  }

  /** Closes the window of a scheduled run that has ended. */
  follow({ ended, working, journal, state }: Run): void {
    if (!ended || working || !this.#all.size) return;
    const close = async (): Promise<void> => {
      const schedule = this.all().find(({ run }) => run?.id === journal.id);
      if (!schedule?.run?.tab) return;
      const { tab, ...run } = schedule.run;
      await this.#put({ ...schedule, run });
      if (tab.session === this.session.contents.id)
        await closeOwnTabs([tab.id, ...(state.place?.tabs.map(({ id }) => id) ?? [])]);
    };
    // If closing fails, the window stays for the user to close.
    this.#queue.add(close).catch(() => {});
  }

  /** The time is stored as spent before the run starts, so that no crash makes it run twice. */
  async #fire(schedule: Schedule): Promise<void> {
    const at = Date.now();
    if (this.deps.runs.summaries().some((run) => run.id === schedule.run?.id && isUnfinished(run))) {
      return this.#miss(schedule, { at, cause: "overlap" });
    }
    await this.#put({ ...schedule, missed: { at, cause: "interrupted" } }, "strict");
    let tabId: number | undefined;
    let id: string;
    try {
      tabId = await openOwnWindow(false);
      id = await this.#start(schedule, tabId);
    } catch (error) {
      if (tabId !== undefined) await closeOwnTabs([tabId]);
      return this.#miss(schedule, { at, cause: "error", reason: reasonOf(error) });
    }
    await this.#put({
      ...schedule,
      missed: undefined,
      run: { id, at, tab: { session: this.session.contents.id, id: tabId } },
    });
  }

  async #start({ id, job }: Schedule, tabId: number): Promise<string> {
    const { serially, runService, replays } = this.deps;
    if (job.kind === "task") return (await serially(() => runService.start(job.task, tabId, job.url))).journal.id;
    const values = await this.#valuesOf(id, job.values);
    return (await replays.start({ routine: await this.#routine(job.routineId), values, tabId })).runId;
  }

  async #valuesOf(id: string, shown: Values): Promise<Values> {
    return { ...shown, ...secretsBehind(shown, await this.database.get("scheduleSecrets", id)) };
  }

  /** Throws a sentence if the job could not start. Gives its routine, if it has one. */
  async #check(job: NewSchedule["job"]): Promise<Routine | undefined> {
    if (job.kind === "task") {
      if (!readWebAddress(job.url)) throw new MessageError(msg("startAddress"));
      return undefined;
    }
    const routine = await this.#routine(job.routineId);
    valuesFor(routine, job.values);
    return routine;
  }

  async #miss(schedule: Schedule, missed: NonNullable<Schedule["missed"]>): Promise<void> {
    await this.#put({ ...schedule, missed });
    notifyOf("#schedules", "schedule_newsMissed", missed.reason ?? browser.i18n.getMessage("schedule_overlap"));
  }

  async #routine(id: string): Promise<Routine> {
    const routine = await this.deps.routines.get(id);
    if (!routine) throw new MessageError(msg("routineGone"));
    if (!routine.start) throw new MessageError(msg("sheetScheduleStart"));
    return routine;
  }

  #stored(id: string): Schedule {
    const schedule = this.#all.get(id);
    if (!schedule) throw new MessageError(msg("sheetScheduleGone"));
    return schedule;
  }

  async #put(schedule: Schedule, durability: IDBTransactionDurability = "default"): Promise<void> {
    const transaction = this.database.transaction("schedules", "readwrite", { durability });
    await Promise.all([transaction.store.put(schedule), transaction.done]);
    this.#all.set(schedule.id, schedule);
  }

  /** Stores a schedule, and puts its secret values in a separate store that no page and no export reads. */
  async #putApart(given: Schedule, routine?: Routine, hidden?: Values): Promise<void> {
    const { id, job } = given;
    const { values, secrets } = splitValues(routine, job.kind === "routine" ? job.values : {});
    const schedule = job.kind === "routine" ? { ...given, job: { ...job, values } } : given;
    const all = { ...secretsBehind(values, hidden ?? (await this.database.get("scheduleSecrets", id))), ...secrets };
    const transaction = this.database.transaction(["schedules", "scheduleSecrets"], "readwrite");
    await Promise.all([
      transaction.objectStore("schedules").put(schedule),
      transaction.objectStore("scheduleSecrets").put(all, id),
      transaction.done,
    ]);
    this.#all.set(id, schedule);
  }

  #change(work: () => Promise<void>): Promise<undefined> {
    return this.#queue.add(async () => {
      try {
        await work();
      } finally {
        await this.#arm();
        this.deps.uiPorts.tell({ type: "schedule" });
      }
      return undefined;
    });
  }

  async #arm(): Promise<void> {
    const next = Math.min(...this.all().map(({ next = Infinity }) => next));
    if (next === Infinity || this.session.contents.schedulesHeld) await browser.alarms.clear(SCHEDULE_ALARM);
    else await browser.alarms.create(SCHEDULE_ALARM, { when: next > Date.now() ? next : Date.now() + GRACE_MS });
  }
}
