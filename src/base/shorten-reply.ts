export const LONGEST_REPLY = 4000;

/** Cuts a server's reply to at most `limit` characters. JSON stays valid, and keeps its outer fields the longest. */
export function shortenReply(text: string, limit: number = LONGEST_REPLY): string {
  if (text.length <= limit) return text;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return text.slice(0, limit);
  }
  for (let room = 512; room >= 1; room /= 2) {
    const short = JSON.stringify(pruned(value, room));
    if (short.length <= limit) return short;
  }
  return "null";
}

/** Each level of nesting gets a quarter of the room of the one around it. Messages keep a sentence's length. */
function pruned(value: unknown, room: number): unknown {
  if (typeof value === "string") return value.slice(0, Math.max(room, 120));
  if (typeof value !== "object" || value === null) return value;
  const inner = Math.floor(room / 4);
  if (Array.isArray(value)) return value.slice(0, Math.ceil(room / 16)).map((item) => pruned(item, inner));
  const entries = Object.entries(value).slice(0, room);
  return Object.fromEntries(entries.map(([name, item]) => [name, pruned(item, inner)]));
}
