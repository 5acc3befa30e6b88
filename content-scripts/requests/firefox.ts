import { holdLoads } from "./loads.ts";
import { RequestQueue } from "./queue.ts";

let queue: RequestQueue | undefined;

/** In Firefox the background holds what scripts send, and a document holds only what would make it leave. */
export function holdLoadsInFirefox(): void {
  if (!queue) {
    queue = new RequestQueue();
    holdLoads(queue);
  }
  queue.connect();
}
