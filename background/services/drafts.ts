import type { DraftChanges } from "../../src/protocol/drafts.ts";
import type { SessionMemory } from "../platform/session-memory.ts";
import type { UiPorts } from "../platform/ui-ports.ts";

// Session storage holds 10 MB for everything, and the runs need their share of it.
const MOST_CHARACTERS = 2_000_000;

/**
 * What the user has typed and not yet sent or saved, by a key that says what it is for. Any of it may be an API key or a
 * password, so it is kept in session memory, which is never on disk or open to content scripts.
 */
export class Drafts {
  constructor(
    private readonly session: Pick<SessionMemory, "contents" | "set">,
    private readonly uiPorts: Pick<UiPorts, "tell">,
  ) {}

  get all(): Record<string, string> {
    return Object.fromEntries(this.session.contents.drafts);
  }

  /** When there is no room left, the drafts that were edited longest ago are dropped. */
  async change(changes: DraftChanges): Promise<undefined> {
    const drafts = this.session.contents.drafts.filter(([key]) => !Object.hasOwn(changes, key));
    for (const [key, text] of Object.entries(changes)) if (text !== null) drafts.push([key, text]);
    while (drafts.reduce((sum, [key, text]) => sum + key.length + text.length, 0) > MOST_CHARACTERS) drafts.shift();
    const stored = this.session.set({ drafts });
    this.uiPorts.tell({ type: "drafts" });
    await stored;
  }
}
