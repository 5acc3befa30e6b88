import { MessageError } from "../../base/english.ts";
import { joined, msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import {
  DocumentName,
  OperationName,
  type StoredFile,
  type StoreInfo,
  StoreName,
  type Upload,
} from "../../protocol/file-search.ts";
import type { GeminiClient } from "./service.ts";
import { parse } from "./wire.ts";

const DEADLINE_MS = 60_000;
const MOST_PAGES = 500;

const displayName = z.string().optional();
const WireStore = z.object({ name: StoreName, displayName });
const WireDocument = z.object({
  name: DocumentName,
  displayName,
  sizeBytes: z.coerce.number().catch(0),
  state: displayName,
});
const Operation = z.object({
  name: OperationName.optional(),
  done: z.boolean().optional(),
  response: z.unknown().optional(),
  error: z.object({ message: z.string().optional() }).optional(),
});

/** The user's File Search stores. */
export class Stores {
  constructor(private readonly service: GeminiClient) {}

  async list(): Promise<StoreInfo[]> {
    return (await this.#all("fileSearchStores", "fileSearchStores", WireStore)).map(infoOf);
  }

  async create(title: string): Promise<StoreInfo> {
    return infoOf(parse(WireStore, await this.#json("fileSearchStores", { json: { displayName: title } })));
  }

  async files(store: string): Promise<StoredFile[]> {
    const documents = await this.#all(`${store}/documents`, "documents", WireDocument);
    return documents.map((document) => ({
      ...infoOf(document),
      bytes: document.sizeBytes,
      state: document.state === "STATE_PENDING" ? "indexing" : document.state === "STATE_FAILED" ? "failed" : "ready",
    }));
  }

  /** Deletes either a store with all its files, or a single file. */
  async remove(name: string): Promise<undefined> {
    await this.#json(`${name}?force=true`, { method: "DELETE" });
  }

  /**
   * Returns the address to upload the file to. It needs no key, so the popup can send the file itself and show
   * progress.
   */
  async beginUpload({ store, title, type, bytes }: Upload): Promise<string> {
    const headers = {
      "x-goog-upload-protocol": "resumable",
      "x-goog-upload-command": "start",
      "x-goog-upload-header-content-length": String(bytes),
      ...(type ? { "x-goog-upload-header-content-type": type } : {}),
    };
    const json = { displayName: title, mimeType: type || undefined };
    const address = await this.service.request(
      `/upload/v1beta/${store}:uploadToFileSearchStore`,
      { headers, json, signal: AbortSignal.timeout(DEADLINE_MS) },
      async ({ headers }) => headers.get("x-goog-upload-url") ?? "",
    );
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (url?.origin !== new URL(this.service.baseUrl).origin || url.username || url.searchParams.has("key")) {
      throw new MessageError(msg("storeUpload"));
    }
    return url.href;
  }

  /**
   * Polls an upload. Pass the upload's reply or this method's last result; it returns null once the file is indexed.
   */
  async followUpload(reply: unknown): Promise<{ name: string } | null> {
    const name = unfinishedName(reply);
    return name && unfinishedName({ name, ...Object(await this.#json(name)) }) ? { name } : null;
  }

  async #all<Item>(path: string, field: string, Item: z.ZodType<Item>): Promise<Item[]> {
    const items: Item[] = [];
    const query = new URLSearchParams({ pageSize: "20" });
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const page = Object(await this.#json(`${path}?${query}`));
      items.push(...parse(z.array(Item), page[field] ?? []));
      if (!page.nextPageToken) return items;
      query.set("pageToken", page.nextPageToken);
    }
    throw new MessageError(msg("listLong"));
  }

  #json(path: string, init?: RequestInit & { json?: unknown }): Promise<unknown> {
    const signal = AbortSignal.timeout(DEADLINE_MS);
    return this.service.request(`/v1beta/${path}`, { ...init, signal }, (response) =>
      response.json().catch(() => {
        throw new MessageError(msg("geminiAddress"));
      }),
    );
  }
}

function infoOf({ name, displayName }: z.infer<typeof WireStore>): StoreInfo {
  return { name, title: displayName || name.slice(name.lastIndexOf("/") + 1) };
}

function unfinishedName(raw: unknown): string | undefined {
  const { name, done, response, error } = parse(Operation, raw);
  if (error) throw new MessageError(joined(msg("notIndexed"), error.message?.slice(0, 300) ?? ""));
  return done || response ? undefined : parse(OperationName, name);
}
