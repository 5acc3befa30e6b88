// Helpers that compare the text of pages. Content scripts use them too, so this file imports nothing.

/** Strips a label of its colon, its asterisk and any word such as "required". */
export function bareLabel(label: string): string {
  const tidy = label.replace(/\p{Cf}/gu, "").replace(/\s+/g, " ");
  return tidy.replace(/^[ *]+|([ *:：]|\((required|optional)\)){1,9}$/gi, "") || tidy.trim();
}

/** Gives a key under which two names are equal whatever their letter case, spacing, colon or asterisk. */
export function keyOf(name: string): string {
  return bareLabel(name.normalize("NFKC")).toLowerCase();
}

function escapePattern(text: string): string {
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

/** Gives the part of an option before its details: "Paris" in "Paris, France", or "Ada" in "Ada <ada@example.com>". */
export function leadOf(option: string): string {
  return option.split(/\s*[,(<[·|]|\s[-–—]\s/)[0]?.trim() || option;
}
