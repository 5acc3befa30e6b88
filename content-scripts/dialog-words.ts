// The gate's word lists are larger than all the rest of the content script, and only a dialog after an approved action
// needs them. So they are a script of their own, which the background injects just before such an action.
import { deedAskedIn } from "../src/lexicon/wording.ts";

export interface DialogWords {
  tabhandDeedAskedIn?: typeof deedAskedIn;
}

(globalThis as DialogWords).tabhandDeedAskedIn = deedAskedIn;
