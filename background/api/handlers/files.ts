import { safeFolder } from "../../../src/base/file-names.ts";
import type { fileCommands } from "../../../src/protocol/commands/files.ts";
import { readFiles } from "../../../src/run/attachments.ts";
import type { Handlers } from "./handlers.ts";

export const fileHandlers: Handlers<typeof fileCommands> = {
  nextDiskJob: ({ answer, waits }, { files }, _from, outside) => files.diskOf(outside?.client.id).next(answer, waits),
  giveBatchFile: ({ batchId, path, file }, { batches, files }) =>
    batches.change(batchId, () => files.batchFiles.put(batches.view(batchId).id, path, readFiles([file])[0] as File)),
  batchFiles: ({ batchId }, { files }) => files.batchFiles.paths(batchId),
  setBatchFolder: ({ batchId, folder }, { batches }) =>
    batches.change(
      batchId,
      async (ledger) => void (await ledger.update(batchId, { downloadFolder: safeFolder(folder) })),
    ),
};
