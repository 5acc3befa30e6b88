/** Only a screenshot is this long, as a rule. */
const LONG_TEXT = 20_000;

/** The long texts of the latest body, with their JSON. */
let encoded: { text: string; json: Blob }[] = [];

/**
 * Encodes a request's body. Each request repeats the screenshots of the last, so their JSON is kept and not made again.
 * It is a `Blob` because, while a run watches its pages' requests, Chromium hands it a copy of every body that is text.
 */
export function jsonBody(body: unknown): Blob {
  const mark = crypto.randomUUID();
  const long: typeof encoded = [];
  const frame = JSON.stringify(body, (_, text: unknown) => {
    if (typeof text !== "string" || text.length < LONG_TEXT) return text;
    long.push(encoded.find((each) => each.text === text) ?? { text, json: new Blob([JSON.stringify(text)]) });
    return mark;
  });
  encoded = long;
  return new Blob(frame.split(`"${mark}"`).flatMap((part, index) => [part, long[index]?.json ?? ""]));
}
