// A routine in plain English, for errors, the command line and a model.
import type { Locator, RoutineStep } from "../schema/routine.ts";

const quote = (text: string): string => JSON.stringify(text);

function describeLocator({ role, name, label, hint, within }: Locator): string {
  const words = (role === "generic" && label) || name || label || hint;
  return `${words ? quote(words) : `the unnamed ${role}`}${within ? ` beside ${quote(within)}` : ""}`;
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
  }
}
