// How a document and the background find each other in order to hold the document's requests.

/** The name of the port that a document opens, and the message that tells it to open one. */
export const REQUEST_PORT = "requests";

/** Documents that load in a run's tab have this entry in their `Server-Timing`, which they can read at their start. */
export const RUN_MARK = "tabhand";

/** Requests with the same route are taken for repeats of each other, since a query often holds a time stamp. */
export function routeOf({ method, url }: { method: string; url: string }): string {
  return `${method} ${url.replace(/[?#].*/s, "")}`;
}
