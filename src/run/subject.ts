import { statesTotal } from "../lexicon/currency.ts";
import type { Consequence } from "../schema/consequence.ts";
import type { Inspection } from "../schema/inspection.ts";
import type { Proposal } from "../schema/pending.ts";

type Subject = Pick<Proposal, "details" | "omitted" | "revision" | "readAt">;

/** What a step is about, besides its control and its values. `clean` takes the secrets out of a line. */
export function subjectOf(
  { record, amounts, omittedValues = 0, revision }: Inspection,
  consequence: Consequence | undefined,
  clean: (text: string) => string,
): Subject {
  // Prices elsewhere on the page have nothing to do with a comment or a deletion.
  const costs = consequence === "pay" || consequence === "order" || consequence === "subscribe";
  const mayCost = consequence === "submit" || consequence === "sign" || consequence === "send";
  const bill = costs || (mayCost && amounts?.lines.some(statesTotal)) ? amounts : undefined;
  const [own, billed] = [record?.lines ?? [], bill?.lines ?? []];
  const details = billed.every((line) => own.includes(line))
    ? own
    : [...billed, ...own.filter((line) => !billed.includes(line))];
  const lines = Math.max(record?.omitted ?? 0, bill?.omitted ?? 0);
  return {
    details: details.length ? details.map(clean) : undefined,
    omitted: omittedValues || lines ? { values: omittedValues, details: lines } : undefined,
    revision: [revision, record?.revision, bill?.revision].join("/"),
    readAt: Date.now(),
  };
}
