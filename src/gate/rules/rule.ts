import type { Consequence } from "../../schema/consequence.ts";
import type { RuleInput } from "../rule-input.ts";

/** "pass" lets the input go, and leaves it to the second stage to judge what it sends. */
type Verdict = Consequence | "pass";

/** Returns a verdict, or undefined to let the next rule decide. */
export type Rule = (input: RuleInput) => Verdict | undefined;
