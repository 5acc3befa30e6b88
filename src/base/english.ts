// This file brings the English catalogue with it, so content scripts and the popup's first paint must not import it.
import notices from "../../locales/en/notices.ts";
import { type Message, word } from "./message.ts";

/** A message as the model and the command get it. */
export function english(message: Message): string;
export function english(message: Message | undefined): string | undefined;
export function english(message: Message | undefined): string | undefined {
  return message && word(message, (key) => notices[key as keyof typeof notices]);
}

export function isCode(text: string): boolean {
  return Object.hasOwn(notices, `notice_${text}`);
}

/** An error that a person may read. Its `message` is the English, and `reasonOf` gives it for any language. */
export class MessageError extends Error {
  constructor(
    readonly coded: Message,
    options?: ErrorOptions,
  ) {
    super(english(coded), options);
  }
}
