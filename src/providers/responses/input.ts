import type { Observation } from "../../schema/turn.ts";
import type { ConversationItem } from "../../state/state.ts";
import { GREY_PIXEL } from "../shared/grey-pixel.ts";
import { firstKeptImage, MOST_LOCAL_IMAGES } from "../shared/image-budget.ts";
import { fromTabhand, reportOf } from "../shared/report.ts";
import type { Dialect } from "./dialect.ts";
import type { WireItem } from "./output.ts";

// A computer call's output must hold an image, so a dropped screenshot becomes one grey pixel.
const DROPPED_IMAGE = { image_url: GREY_PIXEL };

export type Image = { image_url: string } | { file_id: string };

/** Gives undefined for a screenshot that was dropped to make room for newer ones. */
export type ImageSource = (shotId: string) => Promise<Image | undefined>;

type ResultMessage = Extract<ConversationItem, { kind: "result" }>;

/** Converts messages to input items. An earlier item changes only when its screenshot is dropped. */
export async function inputItems(
  messages: readonly ConversationItem[],
  dialect: Dialect,
  source: ImageSource,
): Promise<WireItem[]> {
  const native = dialect !== "function";
  const firstKept = firstKeptImage(messages, native ? undefined : MOST_LOCAL_IMAGES);
  // Beside the computer tool, the service takes one image in messages; images in outputs don't count.
  const lastLook = messages.findLastIndex(({ kind }) => kind === "observation");
  const part = (image: Image): WireItem => ({
    type: "input_image",
    ...image,
    detail: dialect === "computer" ? "original" : "auto",
  });
  const items: WireItem[] = [];
  let afterOutputs: WireItem[] = [];
  for (const [index, message] of messages.entries()) {
    const observation: Observation | undefined = "observation" in message ? message.observation : undefined;
    const kept = observation && index >= firstKept && (message.kind === "result" || index === lastLook);
    const image = kept && observation.shot ? await source(observation.shot.id) : undefined;
    const parts = image ? [part(image)] : [];
    if (message.kind === "turn")
      items.push(...(message.turn.items as WireItem[]).map((item) => replayed(item, dialect)));
    else if (message.kind === "user") items.push(userMessage([words(message.text)]));
    else if (message.kind === "notice") items.push(userMessage([ours(message.text)]));
    else if (message.kind === "observation") items.push(userMessage([ours(reportOf([], observation)), ...parts]));
    else {
      const { id: call_id, kind } = message.call;
      const report = reportOf(message.notes, observation);
      const last = messages[index + 1]?.kind !== "result";
      if (native && kind === "actions") {
        items.push(computerOutput(message, image, dialect));
        // A computer call's output can hold no text, so the notes go in a message after the turn's last output.
        afterOutputs.push(
          ours(last && messages[index - 1]?.kind !== "result" ? report : `After ${call_id}:\n${report}`),
        );
      } else {
        // llama.cpp refuses an image in a function's output, so there it follows the turn's last output.
        const output = native && image ? [words(report), ...parts] : report;
        items.push({ type: "function_call_output", call_id, output });
        if (!native && image) afterOutputs.push(ours(`The screenshot after ${call_id}:`), ...parts);
      }
      if (!last || !afterOutputs.length) continue;
      items.push(userMessage(afterOutputs));
      afterOutputs = [];
    }
  }
  return items;
}

const words = (text: string): WireItem => ({ type: "input_text", text });
const ours = (text: string): WireItem => words(fromTabhand(text));
const userMessage = (content: WireItem[]): WireItem => ({ type: "message", role: "user", content });

function computerOutput({ call }: ResultMessage, image: Image | undefined, dialect: Dialect): WireItem {
  const detail = dialect === "computer" ? { detail: "original" } : {};
  return {
    type: "computer_call_output",
    call_id: call.id,
    output: { type: "computer_screenshot", ...(image ?? DROPPED_IMAGE), ...detail },
    // A call with safety checks has a result only once the user has approved them, so they can be acknowledged.
    ...(call.checks.length ? { acknowledged_safety_checks: call.checks } : {}),
  };
}

/** Converts an output item to the form in which the API accepts it as input. */
function replayed({ created_by: _, ...item }: WireItem, dialect: Dialect): WireItem {
  if (item.type !== "computer_call") return item;
  const { action, actions: batch, pending_safety_checks: checks, ...call } = item;
  const actions = [batch ?? action].flat() as ({ type?: unknown } | null)[];
  if (dialect === "preview") return { ...call, action: action ?? actions[0], pending_safety_checks: checks ?? [] };
  // The API refuses a screenshot action in a list with other actions, though models do write such lists.
  const others = actions.filter((each) => each?.type !== "screenshot");
  return { ...call, actions: others.length ? others : actions.slice(0, 1) };
}
