import type { Run } from "../../src/run/run.ts";
import { uploadsToDiscard } from "../../src/state/uploads.ts";
import type { UserProfile } from "./profile.ts";

/** Deletes the screenshots that a run has put on servers, once it has ended. */
export class Uploads {
  /** Settles once every deletion that has begun is over. */
  discarded: Promise<unknown> = Promise.resolve();
  readonly #endings = new WeakSet<object>();

  constructor(private readonly profile: UserProfile) {}

  follow({ state: { ending, imported }, journal }: Run): void {
    if (!ending || imported || this.#endings.has(ending)) return;
    this.#endings.add(ending);
    const jobs = uploadsToDiscard(journal.entries).map(async ({ config, uploads }) =>
      this.profile.planner(config).discard?.(uploads),
    );
    this.discarded = Promise.allSettled([this.discarded, ...jobs]).then(() => {});
  }
}
