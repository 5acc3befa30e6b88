import { sleep } from "../../src/base/async.ts";
import type { PageRequest } from "../../src/protocol/held-requests.ts";
import type { RequestQueue } from "./queue.ts";

/** Keeps the loads of documents that the page has asked for, and that were cancelled in order to be held. */
export class Navigations {
  /** By the name of the frame that is to load. */
  readonly #held = new Map<string, AbortController>();
  #released?: string;
  #releases = 0;

  constructor(private readonly queue: RequestQueue) {}

  /** As in the browser, a later load of the same frame replaces this one. */
  async hold(request: PageRequest, frame: string, load: () => void): Promise<void> {
    this.#held.get(frame)?.abort();
    const replaced = new AbortController();
    this.#held.set(frame, replaced);
    const earlier = this.queue.decided;
    const [verdict] = await Promise.all([this.queue.add(request, replaced.signal).verdict, earlier]);
    if (verdict === "refused" || replaced.signal.aborted) return;
    // The page's world sends the earlier requests a few microtasks after their verdicts.
    if (earlier) await sleep(0);
    if (frame) load();
    else this.#release(request.url, load);
  }

  /** A page may leave right after a request, which would then be lost with it. So the page stays until `earlier`. */
  async postpone(url: string, earlier: Promise<unknown>, load: () => void): Promise<void> {
    const releases = this.#releases;
    await earlier;
    // The requests that were let go must first be sent, and a held load goes before this one.
    await sleep(0).then(() => sleep(0));
    if (releases === this.#releases) this.#release(url, load);
  }

  /** Whether this load of the document's own frame is the one that has just been let go. It is true only once. */
  takeRelease(url: string): boolean {
    if (this.#released?.split("#")[0] !== url.split("#")[0]) return false;
    this.#released = undefined;
    return true;
  }

  #release(url: string, load: () => void): void {
    this.#releases++;
    this.#released = url;
    load();
  }
}
