import type { Consequence } from "../../schema/consequence.ts";
import type { RuleInput } from "../rule-input.ts";

export type Verdict = Consequence | "harmless";

/** Gives a verdict, or leaves the scene to the next rule. */
export type Rule = (input: RuleInput) => Verdict | undefined;
