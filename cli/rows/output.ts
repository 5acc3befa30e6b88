import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { dirname, extname } from "node:path";
import { SHEET_FORMATS, type Sheet, writeSheet } from "../../src/sheets/write.ts";

/** Tells why the results could not be written to this path. Call it before any row runs. */
export function problemWithOut(path: string, inputs: string[]): string | undefined {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    const isSame = (input: string): boolean => {
      const other = statSync(input, { throwIfNoEntry: false });
      return !!existing && other?.ino === existing.ino && other.dev === existing.dev;
    };
    if (inputs.some(isSame))
      return "is a file that this command reads. Name another, so that the input is not overwritten.";
    if (!path || existing?.isDirectory() || /[\\/]$/.test(path)) return "is a folder. Name a file.";
    if (existing) accessSync(path, constants.W_OK);
    if (!existing || existing.isFile()) accessSync(dirname(path), constants.W_OK);
    return undefined;
  } catch (error) {
    return `can't be written (${(error as NodeJS.ErrnoException).code}). Name a file in a folder that exists.`;
  }
}

/** Writes the results in the format of the file's extension, or else as CSV. A file is replaced whole or not at all. */
export async function writeOut(path: string, results: Sheet): Promise<void> {
  const format = SHEET_FORMATS.find((each) => `.${each}` === extname(path).toLowerCase()) ?? "csv";
  const bytes = new Uint8Array(await (await writeSheet(results, format)).arrayBuffer());
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) return writeFile(path, bytes);
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.part`;
  await writeFile(draft, bytes, { mode: existing?.mode, flush: true });
  await rename(draft, target);
}
