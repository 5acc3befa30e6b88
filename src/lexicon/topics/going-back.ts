// The labels of controls that return to an earlier page of a form, or leave a dialog.
import { containsAny, equalsAny } from "../word-table.ts";

export const saysGoBack = containsAny({
  en: "back, previous, prev, edit, change",
  nl: "terug, vorige",
  de: "zurück",
  fr: "retour, précédent, précédente",
  es: "atrás, anterior",
  pt: "voltar, anterior",
});

export const isCancelLabel = equalsAny({
  en: "cancel",
  nl: "annuleren",
  de: "abbrechen",
  fr: "annuler",
  es: "cancelar",
  pt: "cancelar",
});

export const isCloseLabel = equalsAny({
  symbols: "×, ✕",
  en: "close, dismiss",
  nl: "sluiten",
  de: "schließen",
  fr: "fermer",
  pt: "fechar",
});
