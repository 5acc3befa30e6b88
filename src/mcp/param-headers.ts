// A tool's schema can mark arguments that the client must repeat as headers. The SDK leaves them out wherever
// `window` and `document` exist, as in Firefox's background page, so they are built here.
// https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const PLAIN_VALUE = /^[!-~]([ -~]*[!-~])?$/;

/** The `Mcp-Param-*` headers for a call. Only arguments that are reached through `properties` alone can have one. */
export function paramHeaders(schema: unknown, value: unknown): Record<string, string> {
  const { "x-mcp-header": name, properties } = Object(schema);
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") {
    return typeof name === "string" && HEADER_NAME.test(name) ? { [`Mcp-Param-${name}`]: encode(String(value)) } : {};
  }
  const nested = Object.entries(value ?? {}).map(([key, inner]) => paramHeaders(properties?.[key], inner));
  return Object.assign({}, ...nested);
}

function encode(text: string): string {
  if (PLAIN_VALUE.test(text) && !/^=\?base64\?.*\?=$/.test(text)) return text;
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return `=?base64?${btoa(bytes.join(""))}?=`;
}
