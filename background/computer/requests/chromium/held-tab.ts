import type { DocumentsTab } from "../documents/document-requests.ts";
import type { Blocker } from "./blocker.ts";

/** What the parts that hold one tab's requests share. */
export interface HeldTab extends DocumentsTab {
  blocker: Blocker;
}
