// What a page says when it has accepted a form, or is still working on it.
import { normalisedClauses } from "../phrases.ts";
import { containsAny } from "../word-table.ts";
import { deniesSuccess } from "./denial.ts";

const hasSuccessWord = containsAny({
  symbols: "✓, ✔",
  en: `thank, thanks, thankyou, success, successful, successfully, saved, autosaved, created, added, sent, resent,
    submitted, resubmitted, received, updated, deleted, removed, confirmed, confirmation, complete$, is complete,
    completed, registered, booked, placed, done`,
  nl: "bedankt, opgeslagen, verzonden, succes, succesvol",
  de: "danke, dankeschön, vielen dank, erfolg, erfolgreich*, gespeichert",
  fr: "merci, succès, enregistré, enregistrés, enregistrée, enregistrées, confirmé, confirmée",
  es: "gracias, guardad*, éxito, confirmad*, completad*",
  pt: "obrigado, obrigada, sucesso, salvo, salvos, salva, salvas",
  it: "grazie, successo, salvato, salvata, salvati, salvate, completat*",
  ru: "успех*, успешн*, спасибо",
  zh: "成功",
  ja: "完了",
  ko: "완료",
});

const hasProgressWord = containsAny({ en: "^loading, ^saving, ^sending, ^please wait" });

/** Each clause is judged alone, so "Saved, but no email could be sent" is a success and "Not saved" is none. */
export function looksLikeSuccess(text: string): boolean {
  return normalisedClauses(text).some((clause) => hasSuccessWord(clause) && !deniesSuccess(clause));
}

export function looksLikeProgress(text: string): boolean {
  return /(…|\.\.\.)$/.test(text) || hasProgressWord(text);
}
