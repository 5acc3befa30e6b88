import { english, isCode } from "../../src/base/english.ts";
import type { Message } from "../../src/base/message.ts";

/** A copy of some data with each message as its English, so that a test can compare what a reader would get. */
export function inEnglish<Data>(data: Data): Data {
  if (Array.isArray(data)) return data.map(inEnglish) as Data;
  if (!data || Object.getPrototypeOf(data) !== Object.prototype) return data;
  const { code, sentences } = data as { code?: unknown; sentences?: unknown };
  if (Array.isArray(sentences) || (typeof code === "string" && isCode(code))) return english(data as Message) as Data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, inEnglish(value)])) as Data;
}
