import { chardet } from "jschardet";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";

/** The encodings in which spreadsheet programs save text: the detector's name for each, and then the decoder's. */
const LABELS: Record<string, string> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
  cp1250: "windows-1250",
  cp1251: "windows-1251",
  cp1253: "windows-1253",
  cp1254: "windows-1254",
  cp1255: "windows-1255",
  cp1256: "windows-1256",
  cp1257: "windows-1257",
  cp874: "windows-874",
  cp932: "shift_jis",
  cp949: "euc-kr",
  gb18030: "gb18030",
  big5hkscs: "big5",
  "mac-roman": "macintosh",
};

const BLOCK_BYTES = 1024;

/** A file's text, and the name of the encoding in which it was read. */
export function decode(bytes: Uint8Array): { text: string; encoding: string } {
  const options = { includeEncodings: Object.keys(LABELS), compatNames: false };
  const encoding = LABELS[chardet.detect(sampleOf(bytes), options).encoding ?? ""];
  if (!encoding) throw new MessageError(msg("sheetNoText"));
  try {
    // Node 20.20 decodes Windows-1252 as Latin-1, which has no € or ’, unless it is given a stream.
    const stream = encoding === "windows-1252";
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream }), encoding };
  } catch (cause) {
    throw new MessageError(msg("sheetEncoding", { name: encoding.toUpperCase() }), { cause });
  }
}

/** The detector reads only the start of what it is given, and a large file's first accent may come much later. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  return bytes.subarray(Math.max(Math.floor(first / BLOCK_BYTES) - 1, 0) * BLOCK_BYTES);
}
