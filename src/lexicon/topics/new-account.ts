// Tells a form that signs in from one that makes an account or sets a password.
import { containsAny } from "../word-table.ts";

export const namesNewAccount = containsAny({
  en: "new, create, add, register, sign up, invite, save, set, change, reset",
  nl: "nieuw, nieuwe, aanmaken, toevoegen, registreren, opslaan, wijzigen",
  de: "neu, neues, anlegen, erstellen, hinzufügen, registrieren, speichern, ändern",
  fr: "nouveau, créer, ajouter, enregistrer, modifier",
  es: "nueva, nuevo, crear, añadir, guardar, cambiar",
  pt: "nova, novo, criar, adicionar, salvar, guardar, alterar",
  it: "nuova, nuovo, crea, aggiungi, salva, cambia",
});
