import type { BatchView } from "../../src/schema/batch.ts";
import { ask } from "../link.ts";
import { type Loaded, useWatched } from "../ui/hooks.ts";

export const batchLink = (id: string): string => `#batches/${id}`;

/** Follows a batch. Events of runs count too, because a row's run may begin to wait for the user. */
export function useBatch(batchId: string): Loaded<BatchView> {
  return useWatched(
    () => ask("batch", { batchId }),
    ({ type }) => type === "batch" || type === "run",
  );
}
