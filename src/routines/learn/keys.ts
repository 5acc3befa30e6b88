// Which of a record's words are its key, and which parameter they follow.

import { isCode, isNumber, isPassing, type Neighbours, neighboursOf } from "../../base/record-keys.ts";
import { keyOf } from "../../base/text.ts";
import { isCommand } from "../../lexicon/topics/commands.ts";
import type { RecordText } from "../../schema/recording.ts";
import type { KnownValue, Parameters } from "./parameters.ts";
import { type Mention, mentionOf } from "./task-words.ts";

/** A shorter value turns up among other words by chance. */
const SHORTEST_DISTINCTIVE = 3;
const QUOTED = /["“„«]([^"“”«»]{3,200})["”“»]/gu;

/** A value that a text has, wholly or between other words. */
export interface Match<Text extends RecordText = RecordText> {
  cell: Text;
  value: KnownValue;
  between?: Neighbours;
}

/** A text, or a part of one, that the task names. */
export interface Named<Text extends RecordText = RecordText> extends Mention {
  cell: Text;
  text: string;
  between?: Neighbours;
}

/** The texts that have one of the values, the likeliest key first. */
export function matchesIn<Text extends RecordText>(cells: Text[], values: KnownValue[]): Match<Text>[] {
  const matches = cells.flatMap((cell) =>
    values.toReversed().flatMap((value): Match<Text>[] => {
      const { text, isKey } = value;
      if (keyOf(text) === keyOf(cell.text)) return isKey || text.length > 1 ? [{ cell, value }] : [];
      const isMarked = cell.text.includes(`#${text}`) && isKey;
      const between = text.length >= SHORTEST_DISTINCTIVE || isMarked ? neighboursOf(cell.text, text) : undefined;
      return between ? [{ cell, value, between }] : [];
    }),
  );
  const rank = ({ value, between }: Match): number => (value.isKey ? 2 : 0) + (between ? 0 : 1);
  return matches.sort((a, b) => rank(b) - rank(a) || (a.between ? b.value.text.length - a.value.text.length : 0));
}

/** The texts that the task names, the likeliest key first. `entered` are the values that the run typed or chose. */
export function namedIn<Text extends RecordText>(cells: Text[], task: string, entered: string[]): Named<Text>[] {
  const parts = [...[...task.matchAll(QUOTED)].map((match) => match[1] as string), ...codesIn(task)];
  const named = cells.flatMap((cell): Named<Text>[] => {
    const whole = cell.text.startsWith("#") ? undefined : mentionOf(task, cell.text);
    if (whole) return [{ ...whole, cell, text: cell.text }];
    const numbers = [...cell.text.matchAll(/#(\d+)/g)].map((match) => match[1] as string);
    return [...parts, ...numbers].flatMap((text) => {
      const [between, mention] = [neighboursOf(cell.text, text), mentionOf(task, text)];
      return between && mention ? { ...mention, cell, text, between } : [];
    });
  });
  // A number may be the row's old amount, which the new one equals by chance.
  const likely = named.filter(
    ({ text, noun, cell }) => !isNumber(text) || (!entered.includes(text) && (noun || cell === cells[0])),
  );
  const rank = ({ isSure, isVerbatim, text, between }: Named): number =>
    (isSure ? 4 : 0) + (isVerbatim ? 2 : 0) + (between ? 0 : 1) - (entered.includes(text) ? 4 : 0);
  return likely.sort((a, b) => rank(b) - rank(a));
}

/** Makes a parameter of a text that the task names. */
export function matchOf<Text extends RecordText>(named: Named<Text>, parameters: Parameters): Match<Text> {
  const { cell, text, noun, between } = named;
  const header = typeof cell.column === "string" && /\p{L}/u.test(cell.column) ? cell.column : undefined;
  return { cell, between, value: parameters.addKey(header ?? noun ?? "Record", text) };
}

/** The text that most likely names the record, and will still do so tomorrow. */
export function steadiestOf<Text extends RecordText>(cells: Text[]): Text | undefined {
  const telling = cells.filter(({ shared, text }) => !shared && !isCommand(text));
  const isId = ({ column, text }: RecordText): boolean =>
    isNumber(text) && /^(id|#|no\.?|nr\.?|number)$/i.test(`${column}`);
  return (
    telling.find(({ text }) => !isPassing(text)) ??
    telling.find(isId) ??
    telling.find(({ text }) => isNumber(text)) ??
    cells.find(({ shared }) => !shared)
  );
}

const codesIn = (task: string): string[] =>
  task
    .split(/[\s,;()"“”]+/)
    .map((word) => word.replace(/[.:!?]+$/, ""))
    .filter(isCode);
