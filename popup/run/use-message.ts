import { messageDraft, runDrafts } from "../../src/protocol/drafts.ts";
import { draftOf, dropDrafts, keepDrafts, useDraft } from "../ui/drafts.ts";

export interface Message {
  text: string;
  setText(text: string): void;
  /** The user has chosen Change… on this need, or on an earlier one, and has yet to send what they typed there. */
  corrects(needId: string): boolean;
  beginCorrection(needId: string): void;
  clear(): void;
}

/**
 * What the user has yet to tell a run. The run's own box, a pause card and Change… all show it, since one can take
 * another's place in the middle of a sentence. A reply to the model's question is kept apart.
 */
export function useMessage(runId: string, purpose: "message" | "reply" = "message"): Message {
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
