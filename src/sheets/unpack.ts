import { type Unzipped, unzipSync } from "fflate";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { checkSize } from "./grid.ts";

/** Unpacks each part into no more than its declared size, so that a small file can't fill the memory. */
export function unpack(bytes: Uint8Array): Unzipped {
  let size = 0;
  const measure = ({ originalSize }: { originalSize: number }): boolean => {
    size += originalSize;
    return false;
  };
  orDamaged(() => unzipSync(bytes, { filter: measure }));
  checkSize(size, true);
  return orDamaged(() => unzipSync(bytes));
}

/** Puts a message for the user in place of a library's error. */
export function orDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new MessageError(msg(/password|encrypt/i.test(String(cause)) ? "sheetPassword" : "sheetDamaged"), { cause });
  }
}
