import type { Run } from "../../src/run/run.ts";
import type { RoutineStore } from "../../src/store/routine-store.ts";
import type { UiPorts } from "../platform/ui-ports.ts";
import type { Batches } from "../services/batch/batches.ts";
import type { Clients } from "../services/clients/clients.ts";
import type { Drafts } from "../services/drafts.ts";
import type { FileServices } from "../services/files/run-files.ts";
import type { Pointing } from "../services/hand/pointing.ts";
import type { Recordings } from "../services/hand/recordings.ts";
import type { InPagePopups } from "../services/in-page/popups.ts";
import type { UserProfile } from "../services/profile.ts";
import type { Replays } from "../services/replays.ts";
import type { RunService, Serially } from "../services/run-service.ts";
import type { Runs } from "../services/runs.ts";
import type { Schedules } from "../services/schedules.ts";
import type { Uploads } from "../services/uploads.ts";
import type { Voice } from "../services/voice/voice.ts";

/** What the handlers of commands may use. `Host` builds it. */
export interface Services {
  profile: UserProfile;
  uiPorts: UiPorts;
  runs: Runs;
  runService: RunService;
  routines: RoutineStore;
  replays: Replays;
  batches: Batches;
  schedules: Schedules;
  clients: Clients;
  drafts: Drafts;
  inPage: InPagePopups;
  pointing: Pointing;
  recordings: Recordings;
  uploads: Uploads;
  files: FileServices;
  voice: Voice;
  serially: Serially;
  /** Stops or pauses a run at once, and again after the queued commands, which might have set it going. */
  interrupt(runId: string, act: (run: Run) => void): Promise<Run>;
  /** Makes a change in its turn, and then tells the open pages. */
  changeProfile(change: (profile: UserProfile) => Promise<void>): Promise<undefined>;
  /** Reads the database again, after an import has written to it. */
  reload(): Promise<undefined>;
  removeRun(runId: string): Promise<undefined>;
}
