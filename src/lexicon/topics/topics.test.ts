// The examples are model-labelled.
import { expect, test } from "vitest";
import { looksLikeError } from "./complaint.ts";
import { isCancelLabel, saysGoBack } from "./going-back.ts";
import { isMoreLabel, isNextLabel, isPreviousLabel, wordsOf } from "./pager.ts";
import { sensitiveKindNamedBy } from "./sensitive-fields.ts";
import { looksLikeSuccess } from "./success.ts";
import { isTotalLabel } from "./totals.ts";
import { isNo, isYes } from "./yes-no.ts";

const split = (texts) => texts.split(/\|\s*/);
const onWords = (isLabel) => (label) => isLabel(wordsOf(label));

test.each([
  [
    "a success",
    looksLikeSuccess,
    `Changes saved|Thank you, Ada!|Registration complete|Saved, but the email was not sent|Erfolgreich gespeichert|
      Contact enregistré|保存成功|✔️`,
    `Unsaved changes|Incomplete form|3 items present|Unconfirmed|Cart abandoned|Consent|Misplaced|Complete your profile|
      Please confirm|Not saved|It couldn't be sent|Nothing was deleted|Unsuccessful|Erfolglos|Niet opgeslagen|
      Enregistrer|Commercial|No se guardó con éxito|保存不成功|未完了`,
  ],
  [
    "a complaint",
    looksLikeError,
    `Ungültige E-Mail-Adresse|Ongeldige waarde|Name is required|Verplichte velden|Champs obligatoires|Datos inválidos|
      Campos obrigatórios|Email non valida`,
    "Try again|Mustard|Cache invalidated|Geldige waarde|Saved",
  ],
  ["a yes", isYes, "yes| TRUE |1|Sí|si|✓|x", "no|-1|yes?|1.0|yesterday|"],
  ["a no", isNo, "No|0|Não|", "-|?|n/a|none|yes"],
  ["a way back", saysGoBack, "‹ Back|Zurück zur Übersicht|Edit address", "Feedback|Credit"],
  ["a cancel button", isCancelLabel, "Cancel|Abbrechen", "Cancel order|Close"],
  ["a row of totals", isTotalLabel, "Total:|Sub-total|合計", "Total Energies|Summer"],
  ["the next page", onWords(isNextLabel), "Next 20 ›|Go to the next page|Nächste Seite|下一页", "Next day delivery|›"],
  ["the previous page", onWords(isPreviousLabel), "« Prev|Página anterior", "Preview"],
  ["more rows", onWords(isMoreLabel), "Load more|Show 20 more orders|Ver más", "More|See more about us"],
])("tells %s from words that only resemble it", (_, holds, yes, no) => {
  expect(split(yes).filter((text) => !holds(text))).toEqual([]);
  expect(split(no).filter((text) => holds(text))).toEqual([]);
});

test.each([
  ["card", "cc-number|billing[cardNumber]|CVV2|MM / YY|Kreditkartennummer|Número do cartão|Số thẻ|信用卡号"],
  ["code", "one-time-code|PIN|OTP code|Código de verificación|인증 번호"],
  ["new-password", "new-password|user_newPwd"],
  ["password", "userpassword|Contraseña|Şifreniz|Пароль|รหัสผ่าน"],
  [undefined, "PIN code|Shipping|Discard notes|Passenger|Phone time|A note so the courier finds you"],
])("fields of the kind %s are known by their names", (kind, names) => {
  expect(split(names).filter((name) => sensitiveKindNamedBy(name) !== kind)).toEqual([]);
});
