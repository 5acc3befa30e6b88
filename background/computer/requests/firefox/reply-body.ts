import browser from "webextension-polyfill";
import { sleep } from "../../../../src/base/async.ts";
import type { BodyReader } from "../replies.ts";

const MOST_BYTES = 1_000_000;
// The last of a body reaches its filter a little after the request is reported as complete.
const LONGEST_LAG_MS = 1000;
const MARKUP_OR_BINARY = /^\s*<|[\0\uFFFD]/;

/** Copies a reply on its way to the page, which gets each part at once and unchanged. The request must not have left. */
export function copyReply(requestId: string): BodyReader {
  const filter = browser.webRequest.filterResponseData(requestId);
  const parts: ArrayBuffer[] = [];
  let size = 0;
  const { promise: whole, resolve } = Promise.withResolvers<boolean>();
  const end = (isWhole: boolean): void => {
    resolve(isWhole);
    filter.disconnect();
  };
  filter.ondata = ({ data }) => {
    filter.write(data);
    parts.push(data);
    size += data.byteLength;
    if (size > MOST_BYTES) end(false);
  };
  filter.onstop = () => end(true);
  filter.onerror = () => resolve(false);
  return async () => {
    if (!(await Promise.race([whole, sleep(LONGEST_LAG_MS)]))) return undefined;
    const text = await new Blob(parts).text();
    return MARKUP_OR_BINARY.test(text) ? undefined : text;
  };
}
