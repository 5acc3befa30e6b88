// Tells the fixed words of an application from the names of its records.
import { containsAny, equalsAny } from "../word-table.ts";

const MOST_COMMAND_WORDS = 4;

const beginsWithVerb = containsAny({
  en: `^add, ^apply, ^approve, ^archive, ^assign, ^attach, ^back, ^browse, ^cancel, ^change, ^clear, ^clone, ^close,
    ^comment, ^compose, ^configure, ^confirm, ^continue, ^copy, ^create, ^delete, ^deploy, ^disable, ^download,
    ^duplicate, ^edit, ^enable, ^export, ^filter, ^find, ^forward, ^go, ^hide, ^import, ^insert, ^lock, ^log, ^manage,
    ^mark, ^merge, ^modify, ^move, ^new, ^next, ^open, ^pay, ^preview, ^previous, ^print, ^publish, ^quick edit,
    ^refresh, ^reject, ^remove, ^rename, ^reopen, ^reply, ^reset, ^restore, ^save, ^search, ^select, ^send, ^set,
    ^share, ^show, ^sign, ^sort, ^submit, ^trash, ^unlock, ^unwatch, ^update, ^upload, ^view, ^watch`,
  nl: "bewerken$, verwijderen$, openen$, toevoegen$, opslaan$, bekijken$, sluiten$, wijzigen$, zoeken$, ^nieuw, ^nieuwe",
  de: "bearbeiten$, löschen$, öffnen$, hinzufügen$, speichern$, anzeigen$, schließen$, ändern$, suchen$, ^neu, ^neue*",
  fr: "^modifier, ^supprimer, ^ouvrir, ^ajouter, ^enregistrer, ^voir, ^afficher, ^fermer, ^rechercher, ^nouveau",
  es: "^editar, ^eliminar, ^borrar, ^abrir, ^añadir, ^guardar, ^ver, ^cerrar, ^buscar, ^nuevo, ^nueva",
  pt: "^apagar, ^excluir, ^remover, ^adicionar, ^salvar, ^fechar, ^pesquisar, ^novo, ^nova",
  it: "^modifica, ^elimina, ^apri, ^aggiungi, ^salva, ^visualizza, ^chiudi, ^cerca, ^nuovo",
});

const namesPage = equalsAny({
  en: `actions, more, more actions, menu, options, tools, settings, preferences, details, overview, home, dashboard,
    profile, help, history, admin, administration, properties, file, ok, yes, no, pdf, csv`,
  nl: "acties, meer, instellingen, overzicht",
  de: "aktionen, mehr, einstellungen, übersicht",
  fr: "plus, paramètres, détails",
  es: "acciones, más, ajustes, detalles",
  pt: "ações, mais, definições, configurações, detalhes",
  it: "azioni, altro, impostazioni, dettagli",
});

/** Whether the words say what a control does or which part of the application it opens, as "Edit" and "Settings" do. */
export function isCommand(words: string): boolean {
  return (
    !/\d/.test(words) && words.split(" ").length <= MOST_COMMAND_WORDS && (beginsWithVerb(words) || namesPage(words))
  );
}

/** The header over the fields of a form that is laid out as a table. Its rows name fields, and not records. */
export const isValueHeader = equalsAny({
  en: "value, values, new value",
  nl: "waarde",
  de: "wert",
  fr: "valeur",
  es: "valor",
  it: "valore",
});

/** The header over the fields' names in such a form. */
export const namesFields = equalsAny({
  en: "column, field, option, property, attribute, setting",
  nl: "kolom, veld",
  de: "spalte, feld",
  fr: "colonne, champ",
  es: "columna, campo",
  pt: "coluna",
});
