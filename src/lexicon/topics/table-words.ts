// The words in a table that are not its data.
import { containsAny, equalsAny } from "../word-table.ts";

/** Words that could also be a record's status, such as "Open" and "Draft", are not among them. */
const ROW_COMMANDS = {
  en: `edit, quick edit, inline edit, change, modify, update, rename, delete, remove, trash, bin, drop, copy, clone, duplicate,
    view, show, preview, details, view details, show details, see details, more, more info, read more, learn more, show more,
    select, manage, download, print, share, export, reply, approve, reject, cancel, restore, resend, browse, actions, options,
    add, add to cart, add to basket, add to bag, buy, buy now, apply now, quick view, compare, save, follow, expand, collapse`,
  nl: "bewerken, bewerk, wijzigen, wijzig, verwijderen, verwijder, kopiëren, bekijken, bekijk, downloaden, lees meer, acties",
  de: "bearbeiten, ändern, löschen, entfernen, kopieren, anzeigen, ansehen, herunterladen, weiterlesen, in den warenkorb",
  fr: "modifier, éditer, supprimer, copier, voir, afficher, télécharger, ajouter au panier",
  es: "editar, modificar, eliminar, borrar, copiar, ver, detalles, descargar, añadir al carrito",
  pt: "alterar, excluir, apagar, remover, visualizar, detalhes, baixar, comprar",
  it: "modifica, elimina, copia, visualizza, dettagli, scarica",
  pl: "edytuj, usuń, kopiuj, pokaż, szczegóły",
  ru: "изменить, редактировать, удалить, копировать, просмотр, подробнее",
  ja: "編集, 削除, 詳細",
  zh: "编辑, 删除, 查看, 详情, 修改",
  ko: "수정, 삭제, 보기",
};
export const isRowCommand = equalsAny(ROW_COMMANDS);
export const mentionsRowCommand = containsAny(ROW_COMMANDS);

export const isActionsHeader = equalsAny({
  en: "action, actions, options, operations, tools, controls, manage",
  nl: "actie, acties, opties",
  de: "aktion, aktionen, optionen",
  es: "acción, acciones, opciones",
  pt: "ação, ações, opções",
  it: "azioni",
  pl: "akcje",
  ru: "действия",
  zh: "操作",
});

export const isDateHeader = containsAny({ en: "date", nl: "datum", de: "datum", es: "fecha", pt: "data", it: "data" });

const LOADING = { en: "loading, fetching, retrieving" };
const isLoadingBeforeNoun = equalsAny({ en: `${LOADING.en}, loading more` });
const isLoadingPhrase = equalsAny({
  en: `${LOADING.en}, loading more, please wait, loading please wait, processing, searching, one moment`,
  nl: "laden, bezig met laden, even geduld",
  de: "lädt, wird geladen, lade, bitte warten",
  fr: "chargement, chargement en cours",
  es: "cargando",
  pt: "carregando, a carregar, aguarde",
  it: "caricamento, caricamento in corso",
  pl: "ładowanie, wczytywanie",
  ru: "загрузка",
  ja: "読み込み中",
  zh: "加载中, 正在加载",
  ko: "로딩 중",
});

/** "Loading orders…" counts only with its ellipsis, since "Loading dock" is data. */
export function saysLoading(text: string): boolean {
  const [, verb = ""] = /^(.*) \S+\s*(…|\.\.\.)$/.exec(text) ?? [];
  return isLoadingPhrase(text) || isLoadingBeforeNoun(verb);
}

/** Words that lead up to a value in a list's item, as in "opened 3 May by Ana". */
export const isLeadIn = equalsAny({
  en: `by, from, to, in, on, at, due, opened, closed, was closed, merged, was merged, created, created by, created on, updated,
    last updated, updated on, posted, posted by, posted on, posted in, published, published on, modified, edited, added, added by,
    joined, joined on, assigned to, written by`,
  nl: "door, van, op, geopend, bijgewerkt, geplaatst, geplaatst op",
  de: "von, am, erstellt, aktualisiert, geöffnet",
  fr: "par, le, créé, publié, publié le, mis à jour",
  es: "por, el, creado, publicado, actualizado",
  pt: "em, criado, aberto, atualizado",
});
