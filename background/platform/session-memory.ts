import browser from "webextension-polyfill";
import type { TableDraft } from "../../src/protocol/in-page.ts";
import type { TrailState } from "../../src/routines/hand/trail.ts";
import type { Point } from "../../src/schema/actions.ts";
import type { Entry, RunConfig } from "../../src/schema/log.ts";
import type { ProviderId, Secret } from "../../src/schema/settings.ts";

export interface InPagePopup {
  tabId: number;
  /** The popup proves with this token that we built its frame. Each page gets a new one. */
  token: string;
  /** The one run that it may see. */
  runId?: string;
  /** The table that the user has pointed at, until it is copied. */
  table?: TableDraft;
  corner?: Point;
}

export interface Recording {
  id: string;
  entries: Entry[];
  /** Any tab that the user brings to the front of this window is recorded too. */
  windowId: number;
  trail: TrailState;
  /** By document, the number of its latest report. */
  heard: Record<string, number>;
  /** What Done leads to. "back" is to the tab that was in front `before`. */
  afterwards: "save" | "back" | "nothing";
  before?: number;
  /** The user has moved the bar to the top of the page. */
  up?: boolean;
}

interface Contents {
  /** Identifies this session of the browser. A stored tab id is valid only in the session that it came from. */
  id: string;
  /** These runs continue by themselves if the background dies and starts again. */
  working: string[];
  sessionKeys: Partial<Record<ProviderId, string>>;
  sessionSecrets: Secret[];
  /** By run: the secrets that a replay was given, by the names of their placeholders. */
  givenSecrets: Record<string, Record<string, string>>;
  /** By batch, and then by the parameter's index: each row's secret. */
  rowSecrets: Record<string, Record<number, string[]>>;
  /** No schedule runs, because the `tabhand` command started this browser for one job. */
  schedulesHeld?: boolean;
  /** That command reads and moves files for the runs. */
  commandServesDisk?: boolean;
  /** By run: what its starter chose in place of the settings. */
  options: Record<string, Partial<RunConfig>>;
  popups: InPagePopup[];
  recording?: Recording | null;
  /** The last few recordings that are done, oldest first. */
  recorded: Pick<Recording, "id" | "entries">[];
  /** In the order in which they were last edited. */
  drafts: [key: string, text: string][];
}

/** What outlasts the background but not the browser, nor an update. It is never on disk, or open to content scripts. */
export class SessionMemory {
  private constructor(readonly contents: Readonly<Contents>) {}

  static async open(): Promise<SessionMemory> {
    const fresh: Contents = {
      id: crypto.randomUUID(),
      working: [],
      sessionKeys: {},
      sessionSecrets: [],
      givenSecrets: {},
      rowSecrets: {},
      options: {},
      popups: [],
      recorded: [],
      drafts: [],
    };
    const memory = new SessionMemory({ ...fresh, ...(await browser.storage.session.get()) });
    await memory.set({ id: memory.contents.id });
    return memory;
  }

  set(changes: Partial<Contents>): Promise<void> {
    Object.assign(this.contents, changes);
    return browser.storage.session.set(changes);
  }
}
