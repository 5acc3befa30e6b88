import { namesNewAccount } from "../../src/lexicon/topics/new-account.ts";
import { fieldNamesOf } from "../controls/field-names.ts";
import { nameOf } from "../controls/names.ts";
import { BUTTON, TEXT_FIELD } from "../controls/selectors.ts";
import { isDrawn } from "../controls/visibility.ts";
import { everywhere } from "../dom/everywhere.ts";
import { groupOf } from "../inspect/group.ts";

/** A sign-in may ask for a company or a code, besides a name and a password. */
const MOST_FIELDS = 3;

/** Whether the document shows a form that signs in. One that makes an account or sets a password has such fields too. */
export function showsSignIn(): boolean {
  return everywhere("input[type=password], input[autocomplete~=username]").filter(isDrawn).some(signsIn);
}

export function signsIn(field: Element): boolean {
  const group = groupOf(field);
  const fields = group.fields.filter((each) => each.matches(TEXT_FIELD) && isDrawn(each));
  const passwords = fields.filter((each) => each.matches("[type=password]"));
  if (fields.length > MOST_FIELDS || passwords.length > 1) return false;
  if (passwords.some((each) => namesNewAccount(fieldNamesOf(each)[0] ?? ""))) return false;
  // Sign-ins also say "new-password", to keep browsers from filling them in, so the button decides.
  const buttons = group.buttons.filter((each) => each.matches(BUTTON) && isDrawn(each));
  const button =
    buttons.find((each) => each.matches("[type=submit]")) ?? buttons.find((each) => each.matches("button:not([type])"));
  return !(button ? namesNewAccount(nameOf(button)) : buttons.length > 0 && buttons.map(nameOf).every(namesNewAccount));
}
