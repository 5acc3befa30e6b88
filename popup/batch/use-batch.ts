import type { BatchView } from "../../src/schema/batch.ts";
import { ask } from "../link.ts";
import { type Loaded, useWatched } from "../ui/hooks.ts";

export const batchLink = (id: string): string => `#batches/${id}`;

/** A row's run tells when it begins to wait for the user. */
export function useBatch(batchId: string): Loaded<BatchView> {
  return useWatched(
    () => ask("batch", { batchId }),
    ({ type }) => type === "batch" || type === "run",
  );
}
