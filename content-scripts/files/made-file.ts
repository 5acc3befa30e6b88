// A page that makes a file in a script often revokes its address right after the click, so it is read during the click.

import { MOST_ATTACHED_BYTES } from "../../src/schema/file-limits.ts";
import { listen } from "../dom/bridge.ts";

let latest: Promise<Blob | undefined> | undefined;
let watching: AbortSignal | undefined;

export function watchMadeFiles(signal: AbortSignal): void {
  if (watching === signal) return;
  watching = signal;
  const onClick = (event: Event): void => {
    const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
    if (link?.hasAttribute("download")) read(link.href);
  };
  window.addEventListener("click", onClick, { capture: true, signal });
  // The page's world reports a link that is in no document.
  listen("download", (url) => typeof url === "string" && read(url), signal);
}

export async function takeMadeFile(): Promise<{ type: string; data: string } | null> {
  const reading = latest;
  latest = undefined;
  const file = await reading;
  if (!file || file.size > MOST_ATTACHED_BYTES) return null;
  // Firefox lets a content script read a page's bytes only through a reader of its own.
  const reader = new FileReader();
  const loaded = new Promise((resolve) => reader.addEventListener("loadend", resolve));
  reader.readAsDataURL(file);
  await loaded;
  return { type: file.type, data: String(reader.result).replace(/^.*,/s, "") };
}

function read(url: string): void {
  if (!/^(blob|data):/.test(url)) return;
  latest = fetch(url)
    .then((response) => response.blob())
    .catch(() => undefined);
}
