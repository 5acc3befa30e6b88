import type { WebRequest } from "webextension-polyfill";
import type { SiteRequest } from "../../../src/schema/site-request.ts";

/** A body is read up to this many bytes, and a field's value up to this many characters. */
const LONGEST_BODY = 100_000;
const MOST_FIELDS = 2000;
const URL_ENCODED = /^[\w%.~*+[\]-]+=[^\s&]*(&[^\s&]*)*$/;
const BOUNDARY = /^--([^\r\n]{1,70})\r\n/;

export type RequestContent = Pick<SiteRequest, "fields" | "body">;

/** Reads the body that `webRequest.onBeforeRequest` reports. It never rejects: an unreadable body gives nothing. */
export async function readRequestBody(
  requestBody?: WebRequest.OnBeforeRequestDetailsTypeRequestBodyType | null,
): Promise<RequestContent> {
  const { formData, raw = [] } = requestBody ?? {};
  if (formData) return fromFormData(formData);
  const bytes = new Blob(raw.flatMap(({ bytes }) => (bytes ? [bytes as ArrayBuffer] : [])));
  const text = await bytes.slice(0, LONGEST_BODY).text();
  const boundary = BOUNDARY.exec(text)?.[1];
  if (!boundary) return readBodyText(text);
  const headers = { "content-type": `multipart/form-data; boundary="${boundary}"` };
  return new Response(bytes, { headers }).formData().then(readFields, () => readBodyText(text));
}

/** The content type is not at hand, and pages often state a wrong one, so the text itself says what it is. */
export function readBodyText(text: string): RequestContent {
  if (URL_ENCODED.test(text)) return readFields(new URLSearchParams(text));
  return text && !text.includes("\0") ? { body: text.slice(0, LONGEST_BODY) } : {};
}

function readFields(entries: Iterable<[string, string | File]>): RequestContent {
  const fields = [...entries].slice(0, MOST_FIELDS);
  return {
    fields: fields.map(([name, value]) => [
      name,
      typeof value === "string" ? value.slice(0, LONGEST_BODY) : value.name,
    ]),
  };
}

function fromFormData(formData: Record<string, unknown>): RequestContent {
  const entries = Object.entries(formData).flatMap(([name, values]) =>
    [values].flat().map((value): [string, string] => [name, textOf(value)]),
  );
  // JSON that a page sends under a form's content type is split up as if it were a form.
  if (!/^(\{|\[[[{"\d])/.test(entries[0]?.[0] ?? "")) return readFields(entries);
  return readBodyText(entries.map(([name, value]) => (value ? `${name}=${value}` : name)).join("&"));
}

/** Chromium gives a value that is not UTF-8 as bytes, and Firefox gives none for a name that stands alone. */
function textOf(value: unknown): string {
  return value instanceof ArrayBuffer ? new TextDecoder().decode(value) : String(value ?? "");
}
