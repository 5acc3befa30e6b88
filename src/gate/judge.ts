// The gate's first stage, which judges an input before it is given. It asks only where plain words tell of a deed, since
// that deed may go by WebSocket or stay in the page. Everything else is judged by what it sends, in `requests/`.
import type { InputAction } from "../schema/actions.ts";
import type { Consequence } from "../schema/consequence.ts";
import type { Inspection } from "../schema/inspection.ts";
import { ruleInputOf } from "./rule-input.ts";
import * as keys from "./rules/keys.ts";
import * as kinds from "./rules/kinds.ts";
import type { Rule } from "./rules/rule.ts";
import * as words from "./rules/words.ts";

export { consequenceOfText } from "../lexicon/wording.ts";

/** The first rule with a verdict decides. */
const RULES: Rule[] = [
  keys.bareShortcut,
  keys.drop,
  keys.terminal,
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
  words.command,
  words.price,
  words.credentials,
  words.answer,
  words.finishedMessage,
];

/** What the action plainly commits the user to. Nothing means that its requests will tell, not that it is harmless. */
export function judge(action: InputAction, { signals, destination }: Inspection): Consequence | undefined {
  if (!signals) return;
  const input = ruleInputOf(action, signals, destination);
  for (const rule of RULES) {
    const verdict = rule(input);
    if (verdict) return verdict === "pass" ? undefined : verdict;
  }
}
