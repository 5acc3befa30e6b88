import type { InputAction } from "../schema/actions.ts";
import type { Consequence } from "../schema/consequence.ts";
import type { Inspection } from "../schema/inspection.ts";
import { ruleInputOf } from "./rule-input.ts";
import * as context from "./rules/context.ts";
import * as keys from "./rules/keys.ts";
import * as kinds from "./rules/kinds.ts";
import * as labels from "./rules/labels.ts";
import type { Rule } from "./rules/rule.ts";

export { consequenceOfText } from "../lexicon/wording.ts";

/** The first rule with a verdict decides. */
const RULES: Rule[] = [
  keys.bareShortcut,
  keys.drop,
  keys.sendChord,
  keys.enterInEditor,
  keys.enterInLine,
  kinds.inert,
  kinds.fileChooser,
  kinds.cookieBanner,
  kinds.setting,
  kinds.link,
  kinds.item,
  kinds.query,
  labels.committing,
  labels.deleteRequest,
  labels.price,
  labels.cancelling,
  labels.harmless,
  context.weightyFields,
  labels.developerWords,
  context.notice,
  context.chosenOptions,
  context.continueWords,
  context.assent,
  context.unknownWords,
  context.finishedDraft,
  context.failSafe,
];

/** What the action would commit the user to, if anything. */
export function judge(action: InputAction, { signals, destination }: Inspection): Consequence | undefined {
  if (!signals) return;
  const input = ruleInputOf(action, signals, destination);
  for (const rule of RULES) {
    const verdict = rule(input);
    if (verdict) return verdict === "harmless" ? undefined : verdict;
  }
}
