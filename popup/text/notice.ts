import browser from "webextension-polyfill";
import { type Message, word } from "../../src/base/message.ts";

/** An error or a note in the user's language. */
export function notice(message: Message): string {
  return word(message, (key) => browser.i18n.getMessage(key));
}
