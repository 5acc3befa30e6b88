// The labels of the controls in a dialog that comes unasked, such as a welcome, a tour or a notice about cookies.
import { containsAny, equalsAny } from "../word-table.ts";

/** It makes the dialog go away, and agrees to nothing. */
export const dismisses = equalsAny({
  symbols: "×, ✕, ✖, x",
  en: `close, close dialog, close modal, close popup, close banner, close this dialog, dismiss, dismiss this notice, got it,
    ok got it, skip, skip tour, skip the tour, skip for now, later, maybe later, remind me later, not now, no thanks,
    no thank you, reject all, reject cookies, reject all cookies, only necessary, necessary only, only necessary cookies,
    essential only, only essential cookies`,
  nl: "sluiten, begrepen, overslaan, later, niet nu, nee bedankt, alles weigeren, alleen noodzakelijke cookies",
  de: "schließen, verstanden, überspringen, später, nicht jetzt, jetzt nicht, nein danke, alle ablehnen, nur notwendige",
  fr: "fermer, compris, jai compris, passer, plus tard, pas maintenant, non merci, tout refuser, continuer sans accepter",
  es: "cerrar, entendido, omitir, más tarde, ahora no, no gracias, rechazar todo, rechazar todas",
  pt: "fechar, entendi, pular, mais tarde, agora não, não obrigado, rejeitar tudo, rejeitar todos",
  it: "chiudi, ho capito, salta, più tardi, non ora, no grazie, rifiuta tutto",
});

/** It only closes a dialog that has no other button. Beside one, it may confirm something. */
export const isAcknowledgement = equalsAny({ en: "ok, okay", nl: "oké" });

/** It answers a question. */
export const isAnswer = equalsAny({
  en: "yes, no, cancel, confirm",
  nl: "ja, nee, annuleren, bevestigen",
  de: "nein, abbrechen, bestätigen",
  fr: "oui, non, annuler, confirmer",
  es: "sí, cancelar, confirmar",
  pt: "sim, não",
  it: "annulla, conferma",
});

/** It leads through a tour, or ends one. */
export const leadsThroughTour = equalsAny({
  en: "next, done, finish, get started, lets go, start",
  nl: "volgende, klaar, aan de slag",
  de: "weiter, fertig, los gehts",
  fr: "suivant, terminer, commencer",
  es: "siguiente, listo, empezar",
  pt: "seguinte, próximo, concluir, começar",
  it: "avanti, fine, inizia",
});

/** The words of a dialog that a site shows to each visitor once. */
export const greets = containsAny({
  en: "welcome, whats new, tour, tip, cookie, cookies",
  nl: "welkom, rondleiding",
  de: "willkommen, rundgang, tipp",
  fr: "bienvenue, nouveautés",
  es: "bienvenido, bienvenida, novedades",
  pt: "bem vindo, boas vindas, novidades",
  it: "benvenuto, novità",
});
