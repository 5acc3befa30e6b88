// How much of a page an approval shows. What lies past these limits is counted, and is still compared.

export const MOST_VALUES = 200;
export const LONGEST_VALUE = 50_000;
export const MOST_LINES = 60;
export const LONGEST_LINE = 900;

/** Stands for a password, a card's number or a code. */
export const DOTS = "••••••••";
