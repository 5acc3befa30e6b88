// Whether a control or a row is still the same one, judged by its texts. Counters tick and statuses change meanwhile.

/** A number counts only as part of a name, as in "#12", "A7" or "INV-204". */
function steady(text: string): string {
  return (
    text.replace(/(?<![\p{L}\d#]|\p{L}-)\d+/gu, "").replace(/[^\p{L}\d]+/gu, "") || text.replace(/[\d\s.,:]+/g, "")
  );
}

const steadyTexts = (texts: string[]): string[] => texts.map(steady).filter(Boolean);

function countShared(some: string[], others: string[]): number {
  return some.filter((text) => others.includes(text)).length;
}

export function isSameControl(before: string[], now: string[]): boolean {
  const [earlier, later] = [steadyTexts(before), steadyTexts(now)];
  return earlier.length ? countShared(earlier, later) * 2 >= earlier.length : !later.length;
}

/** The texts of a row, and of each of the rows beside it. */
export interface RowTexts {
  texts: string[];
  others: string[][];
}

export function isSameRow(before: RowTexts, now: RowTexts): boolean {
  const kept = countShared(before.texts, now.texts);
  const cameFromElsewhere = before.others.some((other) => countShared(other, now.texts) > kept);
  const wentElsewhere = now.others.some((other) => countShared(before.texts, other) > kept);
  // One row may come to read like another, as when both are "Done". It is the same while it keeps what set it apart.
  const apart = before.texts.filter((text) => !before.others.some((other) => other.includes(text)));
  const keptApart = apart.length > 0 && countShared(apart, now.texts) === apart.length;
  if ((cameFromElsewhere || wentElsewhere) && !keptApart) return false;
  const common = new Set(before.others.flatMap(steadyTexts));
  const names = steadyTexts(before.texts).filter((text) => !common.has(text));
  return !names.length || countShared(names, steadyTexts(now.texts)) > 0;
}
