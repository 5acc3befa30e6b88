// Tells a form that signs in from one that makes an account or sets a password.
import { containsAny, equalsAny } from "../word-table.ts";

export const saysSignIn = equalsAny({
  en: "sign in, signin, log in, login, log on",
  nl: "inloggen",
  de: "einloggen",
  fr: "se connecter, connexion",
  es: "iniciar sesión, acceder",
  pt: "entrar, iniciar sessão",
  it: "accedi",
});

export const namesNewAccount = containsAny({
  en: "new, create, add, register, sign up, invite, save, set, change, reset",
  nl: "nieuw, nieuwe, aanmaken, toevoegen, registreren, opslaan, wijzigen",
  de: "neu, neues, anlegen, erstellen, hinzufügen, registrieren, speichern, ändern",
  fr: "nouveau, créer, ajouter, enregistrer, modifier",
  es: "nueva, nuevo, crear, añadir, guardar, cambiar",
  pt: "nova, novo, criar, adicionar, salvar, guardar, alterar",
  it: "nuova, nuovo, crea, aggiungi, salva, cambia",
});
