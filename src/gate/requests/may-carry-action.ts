import { ACTING_NOUNS, ACTING_VERBS } from "../../lexicon/topics/acting-verbs.ts";

const VERB = new RegExp(`(^|[^a-z])(un|de|bulk|do)?(${ACTING_VERBS}|${ACTING_NOUNS}|save|update|set|confirm)`, "i");
const FIELD = /(action\d?|[?&]_?(a|act|do|op|operation|cmd|command|method|task|func)|role\d?|sql\w*|query)=|[?&]new_/i;

/** A quick first look at a GET, so that the many which plainly only read are never delayed. Pages' shims use it too. */
export function mayCarryAction(url: string): boolean {
  const rest = url.replace(/^\w+:\/\/[^/]*|#.*/g, "").replace(/%2f/gi, "/");
  return FIELD.test(rest) || VERB.test(rest.replace(/[A-Z]/g, " $&")) || VERB.test(rest);
}
