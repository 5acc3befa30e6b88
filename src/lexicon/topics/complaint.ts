import { containsAny } from "../word-table.ts";

/** Whether a page finds fault with what was entered. "Try again" doesn't count, as the first try may have arrived. */
export const looksLikeError = containsAny({
  en: `invalid, incorrect, wrong, required, must, already, taken, missing, too long, too short, too many, too large,
    too small, not valid, not a valid, not allowed, not accepted, please enter, please fill, please choose,
    please select, please correct, please provide, enter a valid, rejected, refused`,
  nl: "ongeldig, ongeldige, niet geldig, geen geldig*, onjuist, onjuiste, verplicht, verplichte",
  de: "ungültig*, nicht gültig, keine gültige*, erforderlich*, pflichtfeld*",
  fr: "invalide, invalides, non valide*, pas valide*, incorrecte, obligatoire*",
  es: "inválido, inválidos, inválida, inválidas, no válid*, no es válid*, incorrecto*, incorrecta*, obligatorio*, obligatoria*",
  pt: "inválido, inválidos, inválida, inválidas, não é válid*, incorreto*, incorreta*, obrigatório*, obrigatória*",
  it: "non valid*, non è valid*, obbligatori*",
});
