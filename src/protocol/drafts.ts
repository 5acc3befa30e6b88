// A draft's key is a path that says what its text is for, such as "new/task" or "run/ID/message".

/** The new text by key. Null drops a draft, while an empty text is a field that the user has emptied. */
export type DraftChanges = Record<string, string | null>;

export const LONGEST_DRAFT = 1_000_000;

export const NEW_TASK = "new";

/** All of a run's drafts lie under this key. */
export const runDrafts = (runId: string): string => `run/${runId}`;

/** Gives the key of the user's unsent message to a run. All of the run's text boxes share it. */
export const messageDraft = (runId: string): string => `${runDrafts(runId)}/message`;
