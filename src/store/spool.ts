// Chrome silently breaks a blob once its quota for blobs is used up. So a large download is first written to a file in
// the extension's private storage, the spool.

const FOLDER = "spool";
/** A spooled file is kept long enough to write it and to download it. */
export const SPOOL_MINUTES = 10;

/** The background empties the spool at this alarm. An alarm outlasts the page that wrote the file. */
export const SPOOL_ALARM = "spool";

async function openFolder(): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER, { create: true });
}

/** The content as a file in the extension's private storage, until the spool is emptied. */
export async function spool(content: ReadableStream<Uint8Array<ArrayBuffer>>, name: string): Promise<File> {
  // A unique name avoids overwriting an earlier file that may still be downloading.
  const handle = await (await openFolder()).getFileHandle(`${Date.now()}-${name}`, { create: true });
  await content.pipeTo(await handle.createWritable());
  return handle.getFile();
}

export async function emptySpool(): Promise<void> {
  const folder = await openFolder();
  for await (const name of folder.keys()) await folder.removeEntry(name);
}
