import { abortable } from "../../base/async.ts";
import { joined, msg } from "../../base/message.ts";
import { z } from "../../base/zod.ts";
import { type Access, PlannerError, type PlanRequest } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import type { UploadedShot } from "../../schema/turn.ts";
import { PROVIDERS } from "../descriptors.ts";
import { OpenAiClient } from "../shared/openai-client.ts";
import { LONGEST_SILENCE_MS } from "../shared/silence.ts";
import { apiRootOf } from "./dialect.ts";
import type { Image, ImageSource } from "./input.ts";

// This is the shortest lifetime that the API allows for a file.
const FILE_SECONDS = 3600;
const DELETE_MS = 10_000;

/** Gets screenshots to the model: inside the request, as the provider's files, or as links to the user's own server. */
export class Screenshots {
  /** The server that screenshots are uploaded to. It is undefined when they are sent inline. */
  readonly #server: string | undefined;

  constructor(
    private readonly config: RunConfig,
    private readonly access: Access,
  ) {
    if (config.screenshots === "url") this.#server = config.uploadUrl;
    if (config.screenshots === "file" && PROVIDERS[config.provider].options.screenshots.includes("file"))
      this.#server = apiRootOf(config);
  }

  /** Gives each screenshot in the form that an earlier request used, and uploads nothing. */
  sent({ image, remote }: PlanRequest): ImageSource {
    return async (shot) => {
      if (this.#server) return imageOf(remote?.uploads[shot]);
      const url = await image(shot);
      return url ? { image_url: url } : undefined;
    };
  }

  /** Gives each screenshot for a new request, and uploads it if the server lacks it or its copy will soon expire. */
  sending(request: PlanRequest, service: OpenAiClient, signal: AbortSignal): ImageSource {
    const server = this.#server;
    if (!server) return this.sent(request);
    return async (shot) => {
      const known = request.remote?.uploads[shot];
      if (known?.server === server && (known.expires ?? Infinity) > Date.now() + LONGEST_SILENCE_MS)
        return imageOf(known);
      const dataUrl = await request.image(shot);
      if (!dataUrl) return imageOf(known);
      const blob = await (await fetch(dataUrl)).blob();
      const file = new File([blob], `${crypto.randomUUID()}.${blob.type.split("/")[1]}`, { type: blob.type });
      const sending = this.config.screenshots === "url" ? this.#put(server, file) : host(service, file);
      // Stop lets an upload finish, because only the upload's reply names the file that must then be deleted.
      const recorded = sending.then(async (place) => {
        const upload = { shot, server, ...place };
        if (signal.aborted) await this.discard([upload]);
        else request.remote?.record({ type: "uploaded", upload });
        return imageOf(upload);
      });
      return abortable(recorded, signal);
    };
  }

  /** Deletes uploaded screenshots. Each deletion is tried once, and a failure is ignored. */
  async discard(uploads: UploadedShot[]): Promise<void> {
    const remove = async ({ kind, name, server }: UploadedShot): Promise<unknown> => {
      const signal = AbortSignal.timeout(DELETE_MS);
      if (kind === "url") return fetch(await this.#writable(server, name), { method: "DELETE", signal });
      return (await OpenAiClient.open(this.config, apiRootOf(this.config), this.access)).client.files.delete(name, {
        signal,
      });
    };
    await Promise.allSettled(uploads.map(remove));
  }

  async #put(server: string, file: File): Promise<Pick<UploadedShot, "kind" | "name">> {
    const name = `${server.replace(/\/+$/, "")}/${file.name}`;
    const response = await fetch(await this.#writable(server, name), {
      method: "PUT",
      body: file,
      // Azure Blob Storage demands this header, and other servers ignore it.
      headers: { "x-ms-blob-type": "BlockBlob" },
      redirect: "error",
      signal: AbortSignal.timeout(LONGEST_SILENCE_MS),
    }).catch(() => undefined);
    if (response?.ok) return { kind: "url", name };
    const { host } = new URL(server);
    const cure = msg("uploadAdvice");
    if (!response) throw new PlannerError(joined(msg("uploadUnreachable", { host }), cure), "unreachable");
    const fault = response.status >= 500 || response.status === 429 ? "passing" : "setup";
    throw new PlannerError(joined(msg("uploadRefused", { host, status: response.status }), cure), fault);
  }

  async #writable(server: string, link: string): Promise<string> {
    return link + ((await this.access.uploadQuery?.(server)) ?? "");
  }
}

async function host(service: OpenAiClient, file: File): Promise<Pick<UploadedShot, "kind" | "name" | "expires">> {
  const expires = Date.now() + FILE_SECONDS * 1000;
  try {
    const created = await service.client.files.create(
      { file, purpose: "vision", expires_after: { anchor: "created_at", seconds: FILE_SECONDS } },
      { timeout: LONGEST_SILENCE_MS },
    );
    return { kind: "file", name: z.string().parse(created.id), expires };
  } catch (error) {
    const { coded, fault, retryAfterMs } = service.explain(error);
    const failed = msg("uploadFile");
    throw new PlannerError(joined(failed, coded), fault === "overflow" ? "setup" : fault, retryAfterMs);
  }
}

function imageOf(upload: UploadedShot | undefined): Image | undefined {
  return upload && (upload.kind === "file" ? { file_id: upload.name } : { image_url: upload.name });
}
