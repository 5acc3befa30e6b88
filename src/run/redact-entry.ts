import type { Redactor } from "../gate/secrets/redactor.ts";
import type { NewEntry } from "../schema/log.ts";

/**
 * An entry as the log may hold it. Requests, events, results and reports all follow from the log, so no tool has to
 * remember to redact. Only prose is touched: a placeholder in an id, a site or a step would change what the run does.
 */
export function redactEntry(
  entry: NewEntry,
  { redactor, pageRedactor }: { redactor: Redactor; pageRedactor: Redactor },
): NewEntry {
  switch (entry.type) {
    case "said":
    case "noticed":
      return { ...entry, text: redactor.text(entry.text) };
    case "restarted":
      return { ...entry, summary: redactor.text(entry.summary) };
    case "turn":
      return { ...entry, turn: { ...entry.turn, text: redactor.text(entry.turn.text) } };
    case "interrupted":
      return { ...entry, note: pageRedactor.text(entry.note) };
    case "acting":
      return entry.target ? { ...entry, target: pageRedactor.data(entry.target) } : entry;
    case "acted": {
      // Among sources, `code` is the code of a message.
      const findings = entry.findings?.map((finding) => {
        const spared = finding.kind === "sources" ? ["kind", "code"] : ["kind"];
        return redactor.data(finding, (key) => (spared.includes(key) ? "spare" : "text"));
      });
      return { ...entry, ...(entry.note && { note: pageRedactor.message(entry.note) }), ...(findings && { findings }) };
    }
    case "ended": {
      const { status, stuck, withheld, type, error, conclusion, ...words } = entry;
      return { ...entry, ...redactor.data(words), ...(error && { error: redactor.message(error) }) };
    }
    default:
      return entry;
  }
}
