// Events as a person reads them.

import { english } from "../src/base/english.ts";
import { describeAction, describeStep } from "../src/run/describe.ts";
import type { Consequence } from "../src/schema/consequence.ts";
import { isInput } from "../src/schema/is-input.ts";
import type { Finding } from "../src/schema/turn.ts";
import type { ApprovalEvent, ResultEvent, RunEvent } from "./events.ts";

const LONGEST_NOTE = 400;
const OUTCOMES = { done: "", refused: "not done: ", unknown: "perhaps done: " };
const DEEDS: Record<Consequence, string> = {
  pay: "makes the payment",
  order: "places the order",
  send: "sends this",
  post: "posts this",
  delete: "deletes this",
  sign: "signs this",
  subscribe: "changes the subscription",
  share: "shares this",
  grant: "grants access",
  security: "changes a security setting",
  upload: "uploads the files",
  submit: "submits this",
};

// Escape sequences, and the marks that reorder text, would let a page rewrite what the terminal shows.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "");
}

/** Ends in a line break, unless it is a prompt. */
export function wordingOf(event: RunEvent): string {
  return printable(rawWordingOf(event));
}

function rawWordingOf(event: RunEvent): string {
  switch (event.type) {
    case "started":
      return `Task: ${oneLine(event.task)}\n`;
    case "message":
      return `  > ${oneLine(event.text)}\n`;
    case "step":
      return `  - ${oneLine(`${OUTCOMES[event.outcome]}${event.text}${event.remark ? ` (${clipped(event.remark)})` : ""}`)}\n`;
    case "findings":
      return event.findings
        .flatMap(linesOf)
        .map((line) => `    ${oneLine(line)}\n`)
        .join("");
    case "table":
      return `  Wrote ${event.rows} rows to ${oneLine(event.file)}.${event.complete ? "" : " Some may be missing."}
`;
    case "notice":
      return `  ! ${oneLine(event.text)}\n`;
    case "row": {
      const { row, status, reason, left, secondsLeft } = event;
      const time = secondsLeft
        ? `, about ${secondsLeft < 90 ? `${secondsLeft} s` : `${Math.round(secondsLeft / 60)} min`}`
        : "";
      return `  - Row ${row}: ${status}${reason ? `. ${oneLine(english(reason))}` : ""}${left ? ` (${left} to go${time})` : ""}\n`;
    }
    case "routine":
      return [`Sites: ${event.sites.join(", ")}`, ...event.commits.map((step) => `Commits: ${step}`)]
        .map((line) => `${oneLine(line)}\n`)
        .join("");
    case "saved":
      return `${oneLine(`Saved ${event.file}. Its parameters: ${event.parameters.join(", ") || "none"}.`)}\n`;
    case "check":
      return `\n${event.report}\n`;
    case "approval":
      return `\nTabhand needs your approval.\n${detailsOf(event).join("")}Approve? [y/N] `;
    case "waiting":
      if (event.kind === "question") return `\nThe model asks: ${oneLine(event.text)}\nYour reply: `;
      return `\n${oneLine(event.text)}\nGo on? [Y/n] `;
    case "result":
      return `\n${endingOf(event)}\n`;
  }
}

/** Each line of foreign text has a bar before it, so that none can pass for one of ours. */
function linesOf(finding: Finding): string[] {
  const barred = (text?: string): string[] =>
    text
      ? text
          .trimEnd()
          .split("\n")
          .map((line) => `| ${line}`)
      : [];
  if (finding.kind === "code") {
    return ["Code:", ...barred(finding.code), ...(finding.output ? ["Output:", ...barred(finding.output)] : [])];
  }
  const { text, sources, queries, suggestions } = finding;
  return [
    ...barred(text),
    ...sources.map(({ kind, title, url, detail }) => {
      const words = [title, url !== title && url, detail && `(${english(detail).trim().slice(0, 200)})`];
      return `${kind === "place" ? "Google Maps" : "Source"}: ${words.filter(Boolean).join(" ")}`;
    }),
    // A terminal can't show Google's markup, so each suggestion is a link to the same search.
    ...queries.map((query) =>
      suggestions
        ? `Google Search: ${query} https://www.google.com/search?${new URLSearchParams({ q: query })}`
        : `Searched for: ${query}`,
    ),
  ];
}

function detailsOf({
  actions,
  checks,
  site,
  newSites,
  values,
  details = [],
  omitted,
  checksOnly,
  target,
  destination,
  consequence,
  rows: covered,
}: ApprovalEvent): string[] {
  const aimed = actions.find(
    (action) => action.type !== "tool" && action.type !== "visit" && action.type !== "skip" && isInput(action),
  );
  const steps = actions.map((action) => {
    if (action.type === "visit") return `let the model see and use ${action.site}`;
    if (action.type === "skip")
      return `skip ${action.done} already done and ${action.unknown} unknown, and enter the other rows`;
    if (action.type === "tool") return describeStep({ tool: action });
    return describeAction(action, action === aimed ? target : undefined);
  });
  const rows: [string, string | undefined][] = [
    ...checks.map(({ id, code, message }): [string, string] => ["Warning", message ?? code ?? id]),
    ...steps.map((step, index): [string, string] => [index ? "Then" : "Action", step]),
    ["Kind", consequence],
    ["Site", site],
    ["Goes to", destination],
    ["Under", target?.context && !details.includes(target.context) ? target.context : undefined],
    ...details.map((line, index): [string, string] => [index ? "" : "Page", `| ${line}`]),
    ["", more(omitted?.details, "lines")],
    ...values.flatMap(({ label, value, omitted: cut }): [string, string | undefined][] => [
      ["Sends", `${label}: ${value}`],
      ["", more(cut, "characters")],
    ]),
    ["", more(omitted?.values, "values")],
    ["Covers", covered && covered > 1 ? `this step in all ${covered} rows that are left` : undefined],
    ["Allows", newSites.join(", ")],
    ["Note", checks.length ? effectOf(checksOnly, consequence) : undefined],
  ];
  return rows.flatMap(([label, text]) => (text ? [`  ${label.padEnd(9)}${oneLine(text)}\n`] : []));
}

function more(count: number | undefined, what: string): string | undefined {
  return count ? `and ${count} more ${what}; a change to them also voids the approval` : undefined;
}

function effectOf(checksOnly: boolean | undefined, consequence: Consequence | undefined): string {
  if (checksOnly) return "Approving only accepts the warning. Each step is then judged as usual.";
  return `Approving accepts the warning, and also ${consequence ? DEEDS[consequence] : "carries out the action"}.`;
}

function endingOf({ status, text, data, error }: ResultEvent): string {
  if (data !== undefined) return JSON.stringify(data, null, 2);
  if (status === "completed") return text || "Done.";
  return status === "cancelled" ? "Cancelled." : `Failed: ${english(error)}`;
}

/** Keeps a page's text on one line, so that no page can print a line that passes for one of ours. */
function oneLine(text: string): string {
  return text.replace(/\s*[\n\u2028\u2029]\s*/g, " ");
}

/** A page's message can be long. */
function clipped(text: string): string {
  return text.length > LONGEST_NOTE ? `${text.slice(0, LONGEST_NOTE).toWellFormed()}…` : text;
}
