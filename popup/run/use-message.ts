import { messageDraft, runDrafts } from "../../src/protocol/drafts.ts";
import { draftOf, dropDrafts, keepDrafts, useDraft } from "../ui/drafts.ts";

export interface UnsentMessage {
  text: string;
  setText(text: string): void;
  /** The user has chosen Change… on this need, or on an earlier one, and has yet to send what they typed there. */
  corrects(needId: string): boolean;
  beginCorrection(needId: string): void;
  clear(): void;
}

/**
 * Holds the message that the user is typing to a run. The composer, a pause card and Change… share it, because one can
 * replace another in mid-sentence. A reply to the model's question has its own draft.
 */
export function useMessage(runId: string, purpose: "message" | "reply" = "message"): UnsentMessage {
  const key = purpose === "message" ? messageDraft(runId) : `${runDrafts(runId)}/reply`;
  const [text, setText] = useDraft(key);
  const correcting = draftOf(`${key}/corrects`);
  return {
    text,
    setText,
    corrects: (needId) => correcting === needId || (!!correcting && !!text),
    beginCorrection: (needId) => keepDrafts({ [`${key}/corrects`]: needId }),
    clear: () => dropDrafts(key),
  };
}
