// The edges of characters, words and paragraphs in plain text.
import type { Direction } from "../../../src/protocol/input.ts";

export type Extent = [start: number, end: number];

const graphemes = new Intl.Segmenter(undefined, { granularity: "grapheme" });
const words = new Intl.Segmenter(undefined, { granularity: "word" });

function segmentAt(segmenter: Intl.Segmenter, text: string, offset: number): Extent {
  const found = segmenter.segment(text).containing(Math.min(offset, text.length - 1));
  return found ? [found.index, found.index + found.segment.length] : [0, 0];
}

export function nextCharacter(text: string, offset: number, direction: Direction): number {
  return direction === "forward" ? segmentAt(graphemes, text, offset)[1] : segmentAt(graphemes, text, offset - 1)[0];
}

const WORD = "[\\p{L}\\p{N}\\p{M}_]";
const GAP = "[^\\p{L}\\p{N}\\p{M}_]";
const PUNCTUATION = "[^\\p{L}\\p{N}\\p{M}_\\s]";
const WORD_AHEAD = new RegExp(`^(?:${GAP}*?${PUNCTUATION}\\n|${GAP}*${WORD}*${PUNCTUATION}*)`, "u");
const WORD_START = new RegExp(`${WORD}+|(?<=\\n)${PUNCTUATION}`, "gu");

/** Where Ctrl and an arrow stop in Firefox: before a word, or after it and the punctuation that it touches. */
export function nextWord(text: string, offset: number, direction: Direction): number {
  if (direction === "forward") return offset + (WORD_AHEAD.exec(text.slice(offset))?.[0].length ?? 0);
  return [...text.slice(0, offset).matchAll(WORD_START)].at(-1)?.index ?? 0;
}

/** What a double click selects. Browsers also break at the dots and colons that Unicode keeps inside a word. */
export function wordAt(text: string, offset: number): Extent {
  const atLineEnd = offset > 0 && (text[offset] ?? "\n") === "\n";
  return segmentAt(words, text.replace(/(?<=\p{L})[.:]/gu, "/"), atLineEnd ? offset - 1 : offset);
}

export function paragraphAt(text: string, offset: number): Extent {
  const end = text.indexOf("\n", offset);
  return [offset ? text.lastIndexOf("\n", offset - 1) + 1 : 0, end < 0 ? text.length : end];
}
