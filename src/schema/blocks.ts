// A routine's steps are one flat list, so nothing that looks for sites, secrets or commits can miss a nested step.
// An `if` or an `each` opens a block, and an `end` closes it.

import { type Message, msg } from "../base/message.ts";

interface Marked {
  do: string;
  id?: string;
}

/** The indices of a block's markers. */
export interface Block {
  start: number;
  otherwise?: number;
  end: number;
}

export const opensBlock = (step?: Marked): boolean => step?.do === "if" || step?.do === "each";

/** Whether the step only shapes a block, and does nothing to the page. */
export const isMarker = (step?: Marked): boolean => opensBlock(step) || step?.do === "else" || step?.do === "end";

/** Every block that is closed, in the order in which they open. */
export function blocksOf(steps: readonly Marked[]): Block[] {
  const open: Omit<Block, "end">[] = [];
  const blocks: Block[] = [];
  for (const [index, step] of steps.entries()) {
    const innermost = open.at(-1);
    if (opensBlock(step)) open.push({ start: index });
    else if (innermost && step.do === "else") innermost.otherwise = index;
    else if (innermost && step.do === "end") blocks.push({ ...(open.pop() as Block), end: index });
  }
  return blocks.sort((a, b) => a.start - b.start);
}

/** The block of which this step is the `if`, `each`, `else` or `end`. */
export function blockMarkedBy(steps: readonly Marked[], index: number): Block | undefined {
  return blocksOf(steps).find(({ start, otherwise, end }) => [start, otherwise, end].includes(index));
}

/** The loop that holds this step. Its `each` and its `end` count as inside it. */
export function loopAround(steps: readonly Marked[], index: number): Block | undefined {
  return blocksOf(steps).find(({ start, end }) => steps[start]?.do === "each" && start <= index && index <= end);
}

/** For each step, how many blocks it lies in. A block's own markers lie outside it. */
export function depthsOf(steps: readonly Marked[]): number[] {
  const blocks = blocksOf(steps);
  return steps.map(
    (_, at) => blocks.filter((each) => each.start < at && at < each.end && at !== each.otherwise).length,
  );
}

/** The first marker that is out of place. */
export function misplacedMarker(steps: readonly Marked[]): { index: number; problem: Message } | undefined {
  const open: { index: number; verb: string }[] = [];
  for (const [index, { do: verb }] of steps.entries()) {
    const innermost = open.at(-1);
    if (verb === "each" && open.some((each) => each.verb === "each")) return { index, problem: msg("loopInLoop") };
    if (verb === "if" || verb === "each") open.push({ index, verb });
    else if (verb === "else" && innermost?.verb === "if") innermost.verb = "else";
    else if (verb === "else" || (verb === "end" && !open.pop())) return { index, problem: msg("blockUnopened") };
  }
  return open[0] && { index: open[0].index, problem: msg("blockUnclosed") };
}

/** Gives an id to each step that has none, or has that of an earlier step. The same steps always get the same ids. */
export function withIds<Step extends Marked>(steps: readonly Step[]): Step[] {
  const taken = new Set(steps.map(({ id }) => id));
  const seen = new Set<string>();
  let number = Math.max(0, ...steps.map(({ id = "" }) => Number(/^s(\d{1,9})$/.exec(id)?.[1] ?? 0)));
  return steps.map((step) => {
    let { id } = step;
    if (!id || seen.has(id)) {
      do id = `s${++number}`;
      while (taken.has(id));
    }
    seen.add(id);
    return id === step.id ? step : { ...step, id };
  });
}
