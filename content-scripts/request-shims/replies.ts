// An error page is HTML too, but many servers send JSON under that type, so the text decides.
const READABLE_TYPE = /^$|json|^text\/(plain|html|javascript)/i;

export function isReadable(contentType: string | null): boolean {
  return READABLE_TYPE.test(contentType ?? "");
}

export function textOf(xhr: XMLHttpRequest): string | undefined {
  if (!isReadable(xhr.getResponseHeader("content-type"))) return undefined;
  if (xhr.responseType === "json") return xhr.response === null ? undefined : JSON.stringify(xhr.response);
  return typeof xhr.response === "string" ? xhr.response : undefined;
}
