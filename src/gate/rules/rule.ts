import type { Consequence } from "../../schema/consequence.ts";
import type { RuleInput } from "../rule-input.ts";

export type Verdict = Consequence | "harmless";

/** Returns a verdict, or undefined to let the next rule decide. */
export type Rule = (input: RuleInput) => Verdict | undefined;
