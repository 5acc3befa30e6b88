import type { Bridge } from "../cli/launcher/bridge.ts";
import { inputFrom } from "../cli/rows/input.ts";
import { EXAMPLE_FILE, EXAMPLE_ID, EXAMPLE_ROWS, exampleRoutine } from "../practice/example.ts";
import { type Send, storeBatch } from "../src/batch/prepare.ts";

/** Puts the example in the profile, in place of the last one, and opens it: in front, unless there is a key. */
export async function offerExample(bridge: Bridge, site: string): Promise<void> {
  const send: Send = bridge.send.bind(bridge);
  for (const { id, routine } of await send("batches", {})) {
    if (routine.id.startsWith(EXAMPLE_ID)) await send("removeBatch", { batchId: id });
  }
  for (const { id } of await send("routines", {})) if (id.startsWith(EXAMPLE_ID)) await send("removeRoutine", { id });

  const routine = exampleRoutine(site);
  const rows = await inputFrom(new Blob([EXAMPLE_ROWS]), routine);
  await send("putRoutine", { routine });
  const batchId = await storeBatch(send, { routine, file: EXAMPLE_FILE }, rows);
  const { keys } = await send("profile", {});
  await bridge.openPage(`/popup/tab.html#batches/${batchId}`, !keys.length);
}
