// Events as a person reads them.

import { english } from "../src/base/english.ts";
import { describeAction, describeStep } from "../src/run/describe.ts";
import type { Consequence } from "../src/schema/consequence.ts";
import { isInput } from "../src/schema/is-input.ts";
import type { Finding } from "../src/schema/turn.ts";
import type { Allow, ApprovalEvent, ResultEvent, RunEvent, TrialEvent, WaitingEvent } from "./events.ts";
import { describeWrite, KINDS } from "./writes.ts";

/** A row without text is left out. */
type Row = [label: string, text: string | undefined];

/** What a person types to approve a change and allow its kind. */
export const ALLOW_KEYS: Record<Allow, string> = { task: "t", site: "a" };
const ALLOW_SPANS: Record<Allow, string> = { task: "for the rest of the task", site: "always on this site" };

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
  submit: "makes this change",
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
      return `Task: ${oneLine(event.task)}\n${event.readOnly ? "Read-only: every change is refused.\n" : ""}`;
    case "message":
      return `  > ${oneLine(event.text)}\n`;
    case "step":
      return `  - ${oneLine(`${OUTCOMES[event.outcome]}${event.text}${event.remark ? ` (${clipped(event.remark)})` : ""}`)}\n`;
    case "write":
      return `  - ${oneLine(clipped(describeWrite(event)))}\n`;
    case "trial":
      return `Step ${event.step} would send this:\n${tableOf(trialRows(event))}`;
    case "findings":
      return event.findings
        .flatMap(linesOf)
        .map((line) => `    ${oneLine(line)}\n`)
        .join("");
    case "value":
      return `  ${oneLine(event.name)}: ${oneLine(event.value)}\n`;
    case "record":
      return `${oneLine(event.record)}: ${event.status}${event.reason ? `. ${oneLine(event.reason)}` : ""}\n`;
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
    case "recorded":
      return `  ${event.step}. ${oneLine(event.text)}\n`;
    case "saved":
      return `${oneLine(`Saved ${event.file}. Its parameters: ${event.parameters.join(", ") || "none"}.`)}\n`;
    case "check":
      return `\n${event.report}\n`;
    case "approval":
      return `\nTabhand needs your approval.\n${tableOf(detailsOf(event))}Approve? [y/N] `;
    case "waiting":
      if (event.kind === "question") return `\nThe model asks: ${oneLine(event.text)}\nYour reply: `;
      return `\n${oneLine(event.text)}\n${tableOf(unheldRows(event))}Go on? [Y/n] `;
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
  carried = [],
  checksOnly,
  target,
  destination,
  consequence,
  rows: covered,
  records,
  writes,
  mayAllow = [],
}: ApprovalEvent): Row[] {
  const aimed = actions.find(
    (action) =>
      action.type !== "tool" &&
      action.type !== "visit" &&
      action.type !== "skip" &&
      action.type !== "resend" &&
      isInput(action),
  );
  const steps = actions.map((action) => {
    if (action.type === "visit") return `let the model see and use ${action.site}`;
    if (action.type === "resend")
      return `enter the rows, although they may repeat ${action.unmatched} sent earlier, with other parameters or from another profile`;
    if (action.type === "skip")
      return `skip ${action.done} already done and ${action.unknown} unknown, and enter the other rows`;
    if (action.type === "tool") return describeStep({ tool: action });
    return describeAction(action, action === aimed ? target : undefined);
  });
  // A request that is held can no longer change.
  const more = (count: number | undefined, what: string): string | undefined =>
    count ? `and ${count} more ${what}${writes ? "" : "; a change to them also voids the approval"}` : undefined;
  const isAutosave = writes?.some((write) => write.autosave && write.consequence === "submit");
  return [
    ...checks.map(({ id, code, message }): Row => ["Warning", message ?? code ?? id]),
    ...steps.map((step, index): Row => [index ? "Then" : writes ? "Done" : "Action", step]),
    ["Kind", consequence && KINDS[consequence]],
    ["Site", site],
    ["Goes to", writes ? undefined : destination],
    ["Under", target?.context && !details.includes(target.context) ? target.context : undefined],
    ...details.map((line, index): Row => [index ? "" : "Page", `| ${line}`]),
    ["", more(omitted?.details, "lines")],
    ...carried.map(
      ({ text = "what was copied", from, unsure }): Row => [
        "Gives",
        `${text} (${unsure ? "probably seen" : "seen"} on ${from})`,
      ],
    ),
    ...values.flatMap(({ label, value, omitted: cut }): Row[] => [
      ["Sends", `${label}: ${value}`],
      ["", more(cut, "characters")],
    ]),
    ["", more(omitted?.values, "values")],
    ...(writes ?? []).map(({ method, url }): Row => ["Request", `${method} ${url}`]),
    ["Covers", records && records > 1 ? `this step for all ${records} records that are left` : undefined],
    ["Covers", covered && covered > 1 ? `this step in all ${covered} rows that are left` : undefined],
    ["Allows", newSites.join(", ")],
    ["Note", checks.length ? effectOf(checksOnly, consequence) : undefined],
    ["Note", writes && "The page waits to send this. If you decline, nothing is sent."],
    ["", isAutosave ? "It saves as you type. Approving lets it go on saving during this task." : undefined],
    ...mayAllow.map((span): Row => [`Type ${ALLOW_KEYS[span]}`, `to approve, and allow this ${ALLOW_SPANS[span]}`]),
  ];
}

function trialRows({ site, target, values, details = [], omitted, writes }: TrialEvent): Row[] {
  return [
    ["Control", target?.name],
    ["Site", site],
    ...details.map((line, index): Row => [index ? "" : "Page", `| ${line}`]),
    ...values.map(({ label, value }): Row => ["Value", `${label}: ${value}`]),
    ["", omitted?.values ? `and ${omitted.values} more values` : undefined],
    ...writes.map(({ method, url }): Row => ["Request", `${method} ${url}`]),
    ["Note", writes.length ? undefined : "It was not pressed, as what it sends might not have been held back."],
  ];
}

function unheldRows({ write, values = [] }: WaitingEvent): Row[] {
  return [
    ...values.map(({ label, value }): Row => ["Sent", `${label}: ${value}`]),
    ["Request", write && `${write.method} ${write.url}`],
  ];
}

function tableOf(rows: Row[]): string {
  return rows.map(([label, text]) => (text ? `  ${label.padEnd(9)}${oneLine(text)}\n` : "")).join("");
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
