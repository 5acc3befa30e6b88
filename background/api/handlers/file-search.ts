import type { fileSearchCommands } from "../../../src/protocol/commands/file-search.ts";
import type { Handlers } from "./handlers.ts";

export const fileSearchHandlers: Handlers<typeof fileSearchCommands> = {
  fileStores: (_, { profile }) => profile.fileStores().list(),
  createFileStore: ({ title }, { profile }) => profile.fileStores().create(title),
  storedFiles: ({ store }, { profile }) => profile.fileStores().files(store),
  removeStored: ({ name }, { profile }) => profile.fileStores().remove(name),
  beginUpload: (upload, { profile }) => profile.fileStores().beginUpload(upload),
  followUpload: ({ reply }, { profile }) => profile.fileStores().followUpload(reply),
};
