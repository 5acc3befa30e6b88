/**
 * Sends a text body as a `Blob`. While a run watches its pages' requests, Chromium hands it a copy of every body that
 * is text, also of our own requests with their megabyte of screenshots.
 */
export function fetchWithBlob(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  return fetch(input, typeof init?.body === "string" ? { ...init, body: new Blob([init.body]) } : init);
}
