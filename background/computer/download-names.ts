import browser, { type Downloads, type Events } from "webextension-polyfill";
import { listen } from "../platform/browser.ts";

interface NamingApi {
  onDeterminingFilename: Events.Event<(item: Downloads.DownloadItem, suggest: (suggestion?: object) => void) => void>;
}

/** Names the files that a run's pages download. Only Chromium lets an extension do that. */
export class DownloadNames {
  /** What the next download is to be called, as a path inside the browser's folder for downloads. */
  pathOf?: (own: string) => string;
  readonly named = new Set<number>();
  #listeningUntil?: AbortSignal;

  constructor(private readonly isFromRun: (url: string) => boolean) {}

  /** The listener stays until the run detaches, since a download that begins while it is being replaced goes unnamed. */
  listen(signal: AbortSignal): void {
    if (!this.pathOf || __BROWSER__ !== "chrome" || this.#listeningUntil === signal) return;
    this.#listeningUntil = signal;
    const { onDeterminingFilename } = browser.downloads as unknown as NamingApi;
    listen(signal, onDeterminingFilename, ({ id, url, filename, byExtensionId }, suggest) => {
      const isOurCopy = byExtensionId === browser.runtime.id && url.startsWith("data:");
      if (!this.pathOf || !(isOurCopy || this.isFromRun(url))) return suggest();
      this.named.add(id);
      suggest({ filename: this.pathOf(filename), conflictAction: "uniquify" });
    });
  }
}
