import type { PageRequest } from "../../src/protocol/held-requests.ts";
import { fieldsOf, LONGEST_TEXT } from "../requests/fields.ts";

export type Content = Pick<PageRequest, "fields" | "body">;

/** The browser takes a body as it is at the call, so what the page does to it while it is held must not count. */
export function copyBody(body: unknown): unknown {
  if (body instanceof URLSearchParams) return new URLSearchParams(body);
  if (body instanceof ArrayBuffer) return body.slice(0);
  if (ArrayBuffer.isView(body)) return new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice();
  if (body instanceof Document) return body.cloneNode(true);
  if (!(body instanceof FormData)) return body;
  const copy = new FormData();
  for (const [name, value] of body) copy.append(name, value);
  return copy;
}

/** Reads a body without using it up. It gives a promise only for a blob. */
export function readBody(body: unknown): Content | Promise<Content> {
  if (body === undefined || body === null || body instanceof ReadableStream) return {};
  if (body instanceof FormData || body instanceof URLSearchParams) return { fields: fieldsOf(body) };
  if (body instanceof Blob) return body.slice(0, LONGEST_TEXT).text().then(readBody);
  if (body instanceof ArrayBuffer || body instanceof Uint8Array)
    return { body: new TextDecoder().decode(body.slice(0, LONGEST_TEXT)) };
  const text = body instanceof Document ? new XMLSerializer().serializeToString(body) : String(body);
  return { body: text.slice(0, LONGEST_TEXT) };
}

export async function readBodyOf(request: Request): Promise<Content> {
  if (!request.body) return {};
  const copy = request.clone();
  if (request.headers.get("content-type")?.startsWith("multipart/form-data")) return readBody(await copy.formData());
  // A stream may never end, and a body of any other kind comes in one or a few chunks.
  const reader = (copy.body as ReadableStream<Uint8Array>).getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {});
  return readBody(value);
}
