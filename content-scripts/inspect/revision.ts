const known = new WeakMap<Element, Map<string, { parts: string[]; revision: number }>>();

/**
 * A number that rises when the parts differ from those of the last call for this element and name. It lets an approval
 * cover a password or a card number, which stay in the page: unlike a hash, a count can't be turned back by guessing.
 * Parts that differ still count as the same if `simplify` makes them so.
 */
export function revisionOf(element: Element, name: string, parts: string[], simplify = (part: string) => part): number {
  const entries = known.get(element) ?? new Map<string, { parts: string[]; revision: number }>();
  const last = entries.get(name);
  const matches = (old: string, now = ""): boolean => old === now || simplify(old) === simplify(now);
  const same = last?.parts.length === parts.length && last.parts.every((old, index) => matches(old, parts[index]));
  const revision = (last?.revision ?? 0) + (same ? 0 : 1);
  known.set(element, entries.set(name, { parts, revision }));
  return revision;
}
