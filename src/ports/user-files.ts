import type { Download } from "../schema/file.ts";

/** The files on the user's disk that one run may touch: those that the user gave, and its own downloads. */
export interface UserFiles {
  /** Gives nothing unless the user gave a file of this name. The name comes from a cell, so it is untrusted. */
  given(name: string, signal: AbortSignal): Promise<File | undefined>;
  /** Tells what the coming download is to be called, since a browser can name a file only as it begins. */
  announce(nameOf: Naming | undefined): void;
  /** Puts a finished download in the chosen folder, over no other file. Gives the name that it has there. */
  keep(download: Download, nameOf: Naming, signal: AbortSignal): Promise<string>;
  /** Rejects with a sentence where the file can't be read. */
  read(download: Download, signal: AbortSignal): Promise<File>;
}

/** From the name that the site gave a file to the one that it is to have. */
export type Naming = (own: string) => string;
