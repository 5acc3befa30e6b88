/** A body or a field is described up to this many characters. It is sent whole. */
export const LONGEST_TEXT = 100_000;
const MOST_FIELDS = 2000;

export function fieldsOf(entries: Iterable<[string, string | File]>): [string, string][] {
  const fields = [...entries].slice(0, MOST_FIELDS);
  return fields.map(([name, value]) => [name, typeof value === "string" ? value.slice(0, LONGEST_TEXT) : value.name]);
}
