import { z } from "../../base/zod.ts";
import { SentFile } from "../sent-files.ts";
import { command, returns, USER } from "./command.ts";

/** What the extension can't do on the user's disk, and asks the `tabhand` command to. `download` tells one from another. */
export type DiskJob =
  | { do: "give"; name: string }
  | { do: "keep"; download: string; path: string; name: string }
  | { do: "read"; download: string; path: string };

/** A job that finds no file is answered with its id alone. */
export const DiskAnswer = z.object({
  id: z.string(),
  file: SentFile.optional(),
  name: z.string().optional(),
  error: z.string().optional(),
});
export type DiskAnswer = z.infer<typeof DiskAnswer>;

const batch = z.object({ batchId: z.string() });

export const fileCommands = {
  /** Takes the answer to the last job, and waits a while for the next. The first call says that a command is there. */
  nextDiskJob: command({
    params: z.object({ answer: DiskAnswer.optional(), waits: z.boolean() }),
    reply: returns<(DiskJob & { id: string }) | null>(),
    repeatable: true,
    roles: { bridge: true, client: true },
  }),
  /** Stores a file for the batch's rows to upload. They name it by `path`. */
  giveBatchFile: command({
    params: batch.extend({ path: z.string().min(1).max(1000), file: SentFile }),
    repeatable: true,
    roles: USER,
  }),
  /** The paths of the files that the batch was given. */
  batchFiles: command({ params: batch, reply: returns<string[]>(), repeatable: true, roles: USER }),
  /** `folder` lies inside the browser's folder for downloads. */
  setBatchFolder: command({ params: batch.extend({ folder: z.string().max(500) }), repeatable: true, roles: USER }),
};
