import { type SensitiveKind, sensitiveKindNamedBy } from "../../src/lexicon/topics/sensitive-fields.ts";
import { adjacentCaptionOf, cellCaptionOf } from "./captions.ts";
import { statedLabelOf } from "./field-names.ts";
import { explicitNameOf } from "./names.ts";

const TYPED_FIELD = /^(text|password|tel|number|month)$/;

/** Whether the element holds a password, a card's number, code or expiry, or a one-time code. */
export function isSensitiveField(element: Element): boolean {
  return sensitiveKindOf(element) !== undefined;
}

export function sensitiveKindOf(element: Element): SensitiveKind | undefined {
  const isTyped = element instanceof HTMLInputElement && TYPED_FIELD.test(element.type);
  if (!isTyped && !element.matches("select[autocomplete*=cc-exp], select[name*=exp_ i], select[name*=expir i]")) return;
  const attributes = ["type", "autocomplete", "name", "id"].map((name) => element.getAttribute(name)?.slice(0, 100));
  // Looser captions are left out, since a sentence that mentions a password may stand above any field.
  const caption = explicitNameOf(element) ? "" : cellCaptionOf(element);
  return sensitiveKindNamedBy([...attributes, statedLabelOf(element) || adjacentCaptionOf(element), caption].join(" "));
}
