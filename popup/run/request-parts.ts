export type RequestPart = { text: string } | { image: string };

// Matches an image that is a whole JSON string, and not one quoted inside a longer string. Gemini takes a PNG without
// the data URL prefix, so it is recognised by its first bytes.
const IMAGE = /(?<!\\)"((?:data:image\/(?:png|jpeg|webp);base64,|(?<="data": ")iVBORw0KGgo)[A-Za-z0-9+/=]*)"/;

/** A request's JSON, cut where it holds an image. Only embedded images count: nothing is ever fetched. */
export function requestParts(body: unknown): RequestPart[] {
  return JSON.stringify(body, undefined, 2)
    .split(IMAGE)
    .map((piece, index) =>
      index % 2 ? { image: piece.replace(/^(?!data:)/, "data:image/png;base64,") } : { text: spellOutControls(piece) },
    );
}

/** Escapes the control characters that could reorder the JSON on the screen. */
function spellOutControls(json: string): string {
  return json.replace(/\p{Bidi_Control}/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
