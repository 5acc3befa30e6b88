// Names for files that are made of a page's or a spreadsheet's words. They are valid on Windows, macOS and Linux.

const FORBIDDEN = /[\\/:*?"<>|\p{Cc}]/gu;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;
const EXTENSION = /(?<=.)(\.tar)?\.[a-z\d]{1,10}$/i;
/** File systems allow 255 bytes, and a number may be added. */
const MOST_BYTES = 200;

export function splitExtension(name: string): [stem: string, extension: string] {
  const [extension = ""] = EXTENSION.exec(name) ?? [];
  return [name.slice(0, name.length - extension.length), extension];
}

/** One name, which leads into no other folder and hides no file. It is empty if nothing of the words is left. */
function safeName(words: string): string {
  const plain = words
    .toWellFormed()
    .normalize()
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .replace(FORBIDDEN, "_");
  const characters = [...plain.replace(/^[ .~]+/, "")].slice(0, MOST_BYTES);
  while (new TextEncoder().encode(characters.join("")).length > MOST_BYTES) characters.pop();
  return characters
    .join("")
    .replace(/[ .]+$/, "")
    .replace(DEVICE, "_$&");
}

/** A safe name that ends as the site's own does, so that no words can turn a document into a program. */
export function fileNameOf(words: string, own: string): string {
  const [stem, extension] = splitExtension(own);
  const hasExtension = !!extension && words.toLowerCase().endsWith(extension.toLowerCase());
  const wanted = safeName(hasExtension ? words.slice(0, -extension.length) : words) || safeName(stem) || "download";
  return extension ? wanted + extension : wanted.replaceAll(".", "_");
}

/** A folder inside another, with each of its parts made safe. */
export function safeFolder(path: string): string {
  return path.split(/[\\/]/).map(safeName).filter(Boolean).join("/");
}
