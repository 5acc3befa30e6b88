import { msg } from "../../base/message.ts";
import { asIssue } from "../../base/message-schema.ts";
import { z } from "../../base/zod.ts";
import { DocumentName, type StoredFile, type StoreInfo, StoreName, Upload } from "../file-search.ts";
import { command, none, returns, USER } from "./command.ts";

export const fileSearchCommands = {
  fileStores: command({ params: none, reply: returns<StoreInfo[]>(), roles: USER }),
  createFileStore: command({
    params: z.object({
      title: z
        .string()
        .trim()
        .min(1, asIssue(msg("nameStore")))
        .max(512),
    }),
    reply: returns<StoreInfo>(),
    roles: USER,
  }),
  storedFiles: command({ params: z.object({ store: StoreName }), reply: returns<StoredFile[]>(), roles: USER }),
  /** Removes one file, or a store with all its files. */
  removeStored: command({ params: z.object({ name: z.union([StoreName, DocumentName]) }), roles: USER }),
  /** Gives the address to which the page sends the bytes. */
  beginUpload: command({ params: Upload, reply: returns<string>(), roles: USER }),
  /** Call it with the upload's response, and then with each of its own replies. Null means that the file is indexed. */
  followUpload: command({
    params: z.object({ reply: z.unknown() }),
    reply: returns<{ name: string } | null>(),
    roles: USER,
  }),
};
