import { sleep } from "../../src/base/async.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";

const POLL_MS = 1000;

/** `onProgress` gets the share that is sent; at 1 the file is being indexed. */
export async function upload(
  store: string,
  file: File,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<void> {
  onProgress(0);
  const address = await ask("beginUpload", { store, title: file.name, type: file.type, bytes: file.size });
  signal.throwIfAborted();
  let reply = await send(address, file, onProgress, signal);
  onProgress(1);
  for (;;) {
    reply = await ask("followUpload", { reply });
    if (!reply) return;
    await sleep(POLL_MS, signal);
  }
}

/** `fetch` reports no progress of an upload. */
function send(address: string, file: File, onProgress: (share: number) => void, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    request.open("POST", address);
    request.setRequestHeader("x-goog-upload-command", "upload, finalize");
    request.setRequestHeader("x-goog-upload-offset", "0");
    request.upload.onprogress = ({ loaded }) => onProgress(Math.min(loaded / file.size, 0.99));
    request.onloadend = () => {
      if (request.status === 200 && request.response) resolve(request.response);
      else reject(new Error(t("stores_uploadFailed", { reason: request.response?.error?.message ?? "" })));
    };
    signal.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
