import type { PlanRequest } from "../../ports/planner.ts";
import type { Observation } from "../../schema/turn.ts";
import type { ConversationItem } from "../../state/state.ts";
import { partsOfImage } from "../shared/conversation.ts";
import { GREY_PIXEL } from "../shared/grey-pixel.ts";
import { firstKeptImage } from "../shared/image-budget.ts";
import { fromTabhand, reportOf } from "../shared/report.ts";
import { isPredefined } from "./actions.ts";
import type { Content, ContentPart } from "./wire.ts";

// PNGs are larger than the JPEGs that other providers take, and the model should see more than one.
const MOST_IMAGE_BYTES = 2_000_000;
const NO_IMAGE = "The image with this reply is a stand-in. Go by the latest screenshot.";

type ResultMessage = Extract<ConversationItem, { kind: "result" }>;
type PendingCall = { id?: string; name: string };

/**
 * Builds the whole conversation. The model's parts go back unchanged, and an earlier content only ever loses an image.
 */
export async function contentsOf({ conversation, image }: PlanRequest, hasComputer: boolean): Promise<Content[]> {
  const firstKept = firstKeptImage(conversation, undefined, MOST_IMAGE_BYTES);
  const lastTurn = conversation.findLastIndex((message) => message.kind === "turn" && message.turn.items.length);
  const contents: Content[] = [];
  let asked: PendingCall[] = [];
  let latest: Observation | undefined;

  // All the function replies of one turn go in one content, which may hold nothing else.
  let open: { kind: "replies" | "words"; parts: unknown[] } | undefined;
  function add(kind: "replies" | "words", ...parts: unknown[]): void {
    if (open?.kind !== kind) {
      open = { kind, parts: [] };
      contents.push({ role: "user", parts: open.parts });
    }
    open.parts.push(...parts);
  }

  for (const [index, message] of conversation.entries()) {
    const observation = "observation" in message ? message.observation : undefined;
    const picture = observation?.shot && index >= firstKept ? await image(observation.shot.id) : undefined;
    latest = observation ?? latest;
    if (message.kind === "turn") {
      const parts = message.turn.items as ContentPart[];
      asked = parts.flatMap(({ functionCall }) => functionCall ?? []);
      if (!parts.length) continue;
      contents.push({ role: "model", parts });
      open = undefined;
    } else if (message.kind === "result") {
      const call = asked.shift() as PendingCall;
      // Gemini refuses a reply to a predefined function that has no page address, and the newest reply if it has no
      // PNG.
      const url = hasComputer && isPredefined(call.name) ? latest?.url || "about:blank" : undefined;
      const lacksImage = !!url && index > lastTurn && !picture?.startsWith("data:image/png");
      const result = lacksImage ? { ...message, notes: [...message.notes, NO_IMAGE] } : message;
      add("replies", replyTo(call, result, url, lacksImage ? GREY_PIXEL : picture));
    } else if (message.kind === "observation") {
      add("words", { text: fromTabhand(reportOf([], observation)) }, ...(picture ? [inline(picture)] : []));
    } else {
      add("words", { text: message.kind === "user" ? message.text : fromTabhand(message.text) });
    }
  }
  return contents;
}

function replyTo(
  { id, name }: PendingCall,
  { call, notes, observation }: ResultMessage,
  url?: string,
  picture?: string,
): unknown {
  const response = {
    url,
    output: reportOf(notes, observation),
    // A call with safety checks has a result only once the user has approved them, so they can be acknowledged.
    safety_acknowledgement: call.checks.length ? "true" : undefined,
  };
  return { functionResponse: { id, name, response, parts: picture ? [inline(picture)] : undefined } };
}

function inline(dataUrl: string): unknown {
  const { type, data } = partsOfImage(dataUrl);
  return { inlineData: { mimeType: type, data } };
}
