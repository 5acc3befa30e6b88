import type { Frame } from "../page/frame.ts";

const FETCH_DEADLINE_MS = 1500;
const MAX_SHEETS = 30;
const MAX_CHARACTERS = 4_000_000;

/** A document can't read the `:hover` rules of another origin's sheets, so they are fetched for it. */
export async function provideStyleSheets(frame: Frame, urls: string[], signal: AbortSignal): Promise<void> {
  const sheets = await Promise.all(urls.slice(0, MAX_SHEETS).map((url) => fetchSheet(url, signal).catch(() => [])));
  await frame.call("provideStyleSheets", sheets.flat());
}

// The page chooses the address, so the request carries no cookies, and only CSS is accepted in reply.
async function fetchSheet(url: string, stop: AbortSignal): Promise<{ url: string; text: string }[]> {
  if (!/^https?:/.test(url)) return [];
  const signal = AbortSignal.any([stop, AbortSignal.timeout(FETCH_DEADLINE_MS)]);
  const response = await fetch(url, { credentials: "omit", cache: "force-cache", signal });
  if (!response.ok || !response.headers.get("content-type")?.startsWith("text/css")) return [];
  const text = await response.text();
  return text.length <= MAX_CHARACTERS && /:hover|:focus/.test(text) ? [{ url, text }] : [];
}
