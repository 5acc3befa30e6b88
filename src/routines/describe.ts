// A routine in plain English, for errors, the command line and a model.
import type { Place } from "../schema/place.ts";
import type { Condition, Locator, RoutineStep } from "../schema/routine.ts";

const quote = (text: string): string => JSON.stringify(text);

function describeLocator({ role, name, label, hint, within, column, also, result }: Locator): string {
  const words = (role === "generic" && label) || name || label || hint;
  return [
    words ? quote(words) : `the unnamed ${role}`,
    !words && typeof column === "string" && `under ${quote(column)}`,
    within && `beside ${quote(within)}`,
    also && `and ${quote(also.key)}`,
    result && `in the only result for ${quote(result)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeRoutineStep(step: RoutineStep): string {
  switch (step.do) {
    case "open":
      return `open ${step.url}${step.newTab ? " in a new tab" : ""}`;
    case "go":
      return `go ${step.to}`;
    case "switch":
      return `switch to tab ${step.tab}`;
    case "close":
      return `close tab ${step.tab}`;
    case "fill":
      return `fill ${describeLocator(step.target)} with ${quote(step.value)}`;
    case "choose":
      return `choose ${quote(step.value)} for ${describeLocator(step.target)}`;
    case "check":
      return `set ${describeLocator(step.target)} to ${quote(step.value)}`;
    case "click":
      return `${step.button ? `${step.button}-` : step.count ? "double-" : ""}click ${describeLocator(step.target)}`;
    case "hover":
      return `point at ${describeLocator(step.target)}`;
    case "press":
      return `press ${step.keys.join("+")}${step.target ? ` in ${describeLocator(step.target)}` : ""}`;
    case "extract":
      return `extract the table ${quote(step.table.name || step.table.headers.join(", "))}`;
    case "improvise":
      return step.instruction;
    case "read":
      return `read ${quote(step.name)} ${describePlace(step.from)}`;
    case "if":
      return `if ${describeCondition(step.when)}`;
    case "else":
      return "otherwise";
    case "each":
      return `for each ${quote(step.name)} in ${quote(step.list.name || step.list.headers.join(", "))}`;
    case "end":
      return "end";
    case "stop":
      return `stop as ${step.status}: ${quote(step.reason)}`;
    case "upload":
      return `upload ${quote(step.file)} to ${describeLocator(step.target)}`;
    case "download":
      return `download ${quote(step.name)}${step.saveAs ? ` as ${quote(step.saveAs)}` : ""}`;
  }
}

function describePlace({ in: kind, caption = "", record, column = "", before = "", after = "", hint }: Place): string {
  if (kind === "address") return "from the address";
  if (kind === "caption") return `beside ${quote(caption)}`;
  if (kind === "text") return `from ${quote(hint ?? `${before}…${after}`)}`;
  return `under ${quote(column)}${record ? ` beside ${quote(record)}` : ""}`;
}

function describeCondition(when: Condition): string {
  const is = when.not ? "is not" : "is";
  if ("value" in when) return `${quote(when.value)} ${is} ${when.is ? quote(when.is) : "empty"}`;
  return `${"text" in when ? quote(when.text) : describeLocator(when.target)} ${is} there`;
}
