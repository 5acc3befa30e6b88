import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import type { Routine } from "../schema/routine.ts";
import type { Database } from "./database.ts";

export class RoutineStore {
  constructor(private readonly database: Database) {}

  /** Returns the routines sorted by name. */
  async all(): Promise<Routine[]> {
    return (await this.database.getAll("routines")).sort((a, b) => a.name.localeCompare(b.name));
  }

  async get(id: string): Promise<Routine> {
    const routine = await this.database.get("routines", id);
    if (!routine) throw new MessageError(msg("routineGone"));
    return routine;
  }

  async put(routine: Routine): Promise<void> {
    await this.database.put("routines", routine);
  }

  /** Changes the routine in one transaction, so that no edit in between is lost. Does nothing if it is not stored. */
  async change(id: string, change: (stored: Routine) => Routine): Promise<void> {
    const { store, done } = this.database.transaction("routines", "readwrite");
    await Promise.all([store.get(id).then((stored) => stored && store.put(change(stored))), done]);
  }

  remove(id: string): Promise<void> {
    return this.database.delete("routines", id);
  }
}
