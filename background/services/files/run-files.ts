// One run's files. Under the `tabhand` command, that does the work on the disk. Otherwise the browser's means must do.

import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import type { Naming, UserFiles } from "../../../src/ports/user-files.ts";
import { finderOf } from "../../../src/routines/files.ts";
import { readFiles } from "../../../src/run/attachments.ts";
import type { Download } from "../../../src/schema/file.ts";
import { MOST_ATTACHED_BYTES } from "../../../src/schema/file-limits.ts";
import type { RunState } from "../../../src/state/state.ts";
import type { BatchFiles } from "../../../src/store/batch-files.ts";
import { type Downloads, itemOf } from "../../computer/downloads.ts";
import type { CommandDisk } from "./command-disk.ts";
import { saveInPlaceOf } from "./save-copy.ts";

const COPY_NUMBER = / ?\(\d+\)(?=(\.\w+){0,2}$)/;

export interface FileServices {
  /** The disk of the client with this id, or else that of the command that started this browser. */
  diskOf(clientId?: string): CommandDisk;
  batchFiles: BatchFiles;
  folderOf(batchId: string): string | undefined;
}

export class RunFiles implements UserFiles {
  /** The last file that was copied in order to name it, which an upload need not fetch again. */
  #copy?: { id: number; blob: Blob };

  constructor(
    private readonly services: FileServices,
    private readonly downloads: Downloads,
    private readonly state: RunState,
  ) {}

  get #disk(): CommandDisk {
    return this.services.diskOf(this.state.config.client?.id);
  }

  async given(name: string, signal: AbortSignal): Promise<File | undefined> {
    const [disk, { batchFiles }] = [this.#disk, this.services];
    const { batch } = this.state.replay ?? {};
    const path = batch && finderOf(await batchFiles.paths(batch))(name);
    if (path) return batchFiles.get(batch, path);
    const { file } = disk.isServed ? await disk.do({ do: "give", name }, signal) : {};
    return file && readFiles([file])[0];
  }

  announce(nameOf: Naming | undefined): void {
    // The command names a file afterwards, in either browser.
    const pathOf = this.#disk.isServed ? (own: string) => own : (own: string) => this.#pathOf(nameOf?.(own) ?? own);
    this.downloads.nameNext(nameOf && pathOf);
  }

  async keep(download: Download, nameOf: Naming, signal: AbortSignal): Promise<string> {
    const path = await pathOnDisk(download);
    const own = path.replace(/.*[\\/]/, "");
    const disk = this.#disk;
    if (disk.isServed) {
      // The browser numbers a file whose name is taken in its own folder, and that number is no part of the site's name.
      const name = nameOf(own.replace(COPY_NUMBER, ""));
      return (await disk.do({ do: "keep", download: keyOf(download), path, name }, signal)).name as string;
    }
    const wanted = this.#pathOf(nameOf(own.replace(COPY_NUMBER, "")));
    if (this.downloads.wasNamed(download) || wanted === own.replace(COPY_NUMBER, "")) return own;
    // Firefox can't name or move a page's download, so a copy takes its place where one can be had.
    const blob = await this.#fetchAgain(download, signal);
    if (!blob) return own;
    // While an extension listens in order to name files, Chromium ignores the names of its own downloads.
    this.downloads.nameNext(() => wanted);
    this.#copy = { id: download.id, blob };
    return saveInPlaceOf(download, blob, wanted, signal);
  }

  async read(download: Download, signal: AbortSignal): Promise<File> {
    const name = download.keptAs || download.name;
    if (download.bytes > MOST_ATTACHED_BYTES)
      throw new MessageError(msg("fileTooLarge", { name: JSON.stringify(name), count: MOST_ATTACHED_BYTES / 1e6 }));
    const disk = this.#disk;
    if (disk.isServed) {
      const job = { do: "read", download: keyOf(download), path: await pathOnDisk(download) } as const;
      const { file } = await disk.do(job, signal);
      if (file) return readFiles([file])[0] as File;
    }
    const blob = this.#copy?.id === download.id ? this.#copy.blob : await this.#fetchAgain(download, signal);
    if (!blob) throw new MessageError(msg("downloadUnreadable", { name: JSON.stringify(name) }));
    return new File([blob], name, { type: blob.type.replace(/;.*/, "") });
  }

  #pathOf(name: string): string {
    const { batch } = this.state.replay ?? {};
    const folder = batch && this.services.folderOf(batch);
    return folder ? `${folder}/${name}` : name;
  }

  /** A reply of another size is not the file, but perhaps a page that asks to sign in. A write is never sent again. */
  async #fetchAgain(download: Download, signal: AbortSignal): Promise<Blob | undefined> {
    const source = await this.downloads.sourceOf(download);
    const item = await itemOf(download);
    if (this.state.writes.all.some(({ method, url }) => method === "GET" && url === item?.url)) return undefined;
    const ask = async (url: string): Promise<Blob | undefined> => {
      const response = await fetch(url, { credentials: "include", signal });
      return response.ok ? response.blob() : undefined;
    };
    const blob = typeof source === "string" ? await ask(source).catch(() => undefined) : source;
    signal.throwIfAborted();
    return blob?.size === download.bytes ? blob : undefined;
  }
}

const keyOf = ({ id, startedAt }: Download): string => `${id} ${startedAt}`;

async function pathOnDisk(download: Download): Promise<string> {
  const item = await itemOf(download);
  if (!item) throw new MessageError(msg("downloadGone", { name: JSON.stringify(download.name) }));
  return item.filename;
}
