// Comparing what pages write. Content scripts use this too, so it imports nothing.

/** A label without its colon, its asterisk or its word on being required. */
export function bareLabel(label: string): string {
  const tidy = label.replace(/\p{Cf}/gu, "").replace(/\s+/g, " ");
  return tidy.replace(/^[ *]+|([ *:：]|\((required|optional)\)){1,9}$/gi, "") || tidy.trim();
}

/** Names are the same whatever their letter case, their spacing and a label's decoration. */
export function keyOf(name: string): string {
  return bareLabel(name.normalize("NFKC")).toLowerCase();
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** Matches the words where they stand whole: not "INV-7" in "INV-70", nor in "INV-7-B". */
export function wholeWords(words: string): RegExp {
  const letter = String.raw`[\p{L}\p{N}]`;
  return new RegExp(`(?<!${letter}[-.]?)${escapePattern(words)}(?![-.]?${letter})`, "iu");
}

export function hasWords(text: string, words: string): boolean {
  return !!keyOf(words) && wholeWords(keyOf(words)).test(keyOf(text));
}

/** What an option says before its details, as in "Paris, France" or "Ada <ada@example.com>". */
export function leadOf(option: string): string {
  return option.split(/\s*[,(<[·|]|\s[-–—]\s/)[0]?.trim() || option;
}
