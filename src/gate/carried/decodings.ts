// A model may encode what it carries, so a text is also judged as it reads once decoded.

const MOST_LAYERS = 3;
const BASE64 = /[\w+/-]{8,}/g;
const HEX = /(?:[\da-f]{2}){5,}/gi;
const ESCAPES = /(?:%[\da-f]{2})+/gi;

/** The text without URL-encoding, and then whatever in it is base64 or hex for readable text. */
export function decodingsOf(text: string, layers: number = MOST_LAYERS): string[] {
  const plain = unescaped(text);
  if (layers === 0) return [plain];
  // A slash is a digit of base64, and also parts the segments of a path.
  const runs = new Set((plain.match(BASE64) ?? []).flatMap((run) => [run, ...run.split("/")]));
  const hidden = [...[...runs].map(fromBase64), ...(plain.match(HEX) ?? []).map(fromHex)];
  return [plain, ...hidden.flatMap((each) => (each ? decodingsOf(each, layers - 1) : []))];
}

function unescaped(text: string): string {
  const once = text.replace(ESCAPES, (run) => new TextDecoder().decode(bytesOfHex(run.replaceAll("%", ""))));
  return once === text ? text : unescaped(once);
}

function fromBase64(run: string): string | undefined {
  if (run.length < 8 || run.length % 4 === 1) return undefined;
  const binary = atob(run.replaceAll("-", "+").replaceAll("_", "/"));
  return readable(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
}

const fromHex = (run: string): string | undefined => readable(bytesOfHex(run));

function bytesOfHex(run: string): Uint8Array {
  return Uint8Array.from(run.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

function readable(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  return /\uFFFD|[^\P{Cc}\s]/u.test(text) ? undefined : text;
}
