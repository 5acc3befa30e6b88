import { type Message, msg } from "../../src/base/message.ts";
import { innermost } from "../page/page.ts";
import type { InputContext } from "./context.ts";
import { clearToType, unlessGone } from "./send.ts";

/** Text is sent in small pieces, so that we can tell roughly how far typing got if the page goes away. */
const CHARACTERS_PER_MESSAGE = 250;

/** The text may hold a secret, so it goes to one document only, and no note repeats it. */
export async function typeText(text: string, context: InputContext): Promise<void> {
  const route = await clearToType(context);
  const { frame } = innermost(route);
  const all = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  let [sent, lost] = [0, 0];
  let detail: Message = "";
  while (sent < all.length) {
    context.signal.throwIfAborted();
    const characters = all.slice(sent, sent + CHARACTERS_PER_MESSAGE);
    const typed = await unlessGone(frame.call("type", { characters }));
    if (!typed) {
      return context.note(msg("changedTyping", { least: sent, most: sent + characters.length, count: all.length }));
    }
    [sent, lost, detail] = [sent + typed.sent, lost + typed.lost, typed.why ?? detail];
    if (typed.left) {
      return context.note(msg("focusLeft", { done: sent, count: all.length }));
    }
  }
  if (!lost) return;
  context.note(lost === sent ? msg("nothingTyped", { detail }) : msg("partlyTyped", { lost, count: sent, detail }));
}

/** Makes the text the focused field's whole value. The caller must read the value back to check it. */
export async function enterText(text: string, context: InputContext): Promise<void> {
  const route = await clearToType(context);
  await unlessGone(innermost(route).frame.call("enter", { text }));
}
