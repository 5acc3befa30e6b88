import { MessageError } from "../base/english.ts";
import type { Redactor } from "../gate/secrets/redactor.ts";
import { type SentFiles, TOO_MANY } from "../protocol/sent-files.ts";
import type { Attachment, Download } from "../schema/file.ts";
import { MOST_ATTACHMENTS } from "../schema/file-limits.ts";
import type { RunState } from "../state/state.ts";
import type { Journal } from "./journal.ts";

/** Throws before anything has changed, where the files can't be attached. */
export function readFiles(sent: SentFiles = [], attached = 0): File[] {
  if (attached + sent.length > MOST_ATTACHMENTS) throw new MessageError(TOO_MANY);
  return sent.map(({ name, type, data }) => new File([Uint8Array.fromBase64(data)], name, { type }));
}

export function addAttachments(journal: Journal, files: File[], redactor: Redactor, namedBy?: string): void {
  for (const file of files) {
    const taken = journal.state.attachments.map(({ name }) => name);
    const id = crypto.randomUUID();
    const name = labelOf(redactor.text(file.name), taken);
    journal.keepFile(id, file);
    journal.record({ type: "attached", file: { id, name, type: file.type, bytes: file.size, namedBy } });
  }
}

/** A file that a run may give to a page, under a name that none of the others has. */
export type Givable = { name: string; bytes: number } & ({ attachment: Attachment } | { download: Download });

export function givableFiles({ attachments, downloads }: Pick<RunState, "attachments" | "downloads">): Givable[] {
  const files: Givable[] = attachments.map((attachment) => ({ ...attachment, attachment }));
  for (const download of downloads.filter(({ state }) => state === "complete")) {
    const taken = files.map(({ name }) => name);
    files.push({ name: labelOf(download.keptAs || download.name, taken), bytes: download.bytes, download });
  }
  return files;
}

/** Gives a name that a model can type back and a person can't misread. The page still gets the file's real name. */
export function labelOf(name: string, taken: string[]): string {
  const plain =
    name
      .normalize("NFC")
      .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
      .replace(/\s+/g, " ")
      .trim() || "file";
  let label = plain;
  for (let copy = 2; taken.includes(label); copy++)
    label = plain.replace(/(?<=.)(\.[^.]*)?$/, (ending) => ` (${copy})${ending}`);
  return label;
}
