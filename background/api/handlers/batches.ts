import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import { withoutSecretExamples } from "../../../src/gate/secrets/in-routines.ts";
import type { batchCommands } from "../../../src/protocol/commands/batches.ts";
import { withKnownNames } from "../../../src/routines/names.ts";
import type { Handlers } from "./handlers.ts";

export const batchHandlers: Handlers<typeof batchCommands> = {
  ledgerOutline: ({ routineId }, { batches }) => batches.ledger.outline(routineId),
  addToLedger: async ({ routineId, schemes, entries }, { batches }) =>
    void (await batches.ledger.add(routineId, schemes, entries)),
  async createBatch(batch, { batches }, _from, outside) {
    if (!batch.url && !batch.routine.start) throw new MessageError(msg("sheetStart"));
    const id = await batches.ledger.create({ ...batch, routine: withoutSecretExamples(withKnownNames(batch.routine)) });
    outside?.client.batchIds.add(id);
    return id;
  },
  addRows: ({ batchId, rows }, { batches }) => batches.addRows(batchId, rows),
  batches: (_, { batches }) => batches.all(),
  batchForTab: ({ tabId }, { batches }) => batches.forTab(tabId),
  batch({ batchId, cleared, pass }, { batches }) {
    if (cleared !== undefined) batches.clear(batchId, cleared, pass);
    return batches.view(batchId);
  },
  batchRows: ({ batchId, from, limit, status }, { batches }) => batches.ledger.rows(batchId, from, limit, status),
  async startBatch({ batchId, ...launch }, { batches }, _from, outside) {
    // Only the user resumes a batch that was paused or stopped.
    if (outside && batches.view(batchId).status !== "ready") throw new MessageError(msg("clientForbidden"));
    await batches.start(batchId, (await outside?.client.confine(launch)) ?? launch);
  },
  pauseBatch: async ({ batchId }, { batches }) => void (await batches.pause(batchId)),
  resendRows: ({ batchId, which }, { batches }) => batches.change(batchId, (ledger) => ledger.resend(batchId, which)),
  confirmRow: ({ batchId, index }, { batches }) => batches.change(batchId, (ledger) => ledger.confirm(batchId, index)),
  acceptUnmatched: ({ batchId }, { batches }) => batches.change(batchId, (ledger) => ledger.acceptUnmatched(batchId)),
  removeBatch: ({ batchId }, { batches }) => batches.remove(batchId),
};
