// The labels of buttons whose requests change nothing that lasts.
import { containsAny, equalsAny } from "../word-table.ts";

/** These show what a form would do. */
export const isPreviewLabel = equalsAny({
  en: "preview, show preview, preview changes, show changes",
  nl: "voorbeeld, voorvertoning",
  de: "vorschau, vorschau zeigen, änderungen zeigen",
  fr: "aperçu, prévisualiser, voir les modifications",
  es: "vista previa, previsualizar, mostrar cambios",
  pt: "pré-visualizar, prévia",
  it: "anteprima",
  pl: "podgląd",
  ru: "предпросмотр, предварительный просмотр",
  ja: "プレビュー",
  zh: "预览, 預覽",
  ko: "미리보기, 미리 보기",
});

const isBrowsingLabel = equalsAny({
  en: `refresh, reload, load more, show more, view more, see more, next page, previous page, first page, last page,
    previous, back, go back, sort, apply filter, apply filters, clear filter, clear filters, reset filter, reset filters,
    update results, show results, calculate, recalculate, check availability, export, download, print, view report,
    run report`,
  nl: "vernieuwen, meer laden, volgende pagina, vorige, terug, sorteren, filters toepassen",
  de: "neu laden, mehr laden, nächste seite, zurück, sortieren, filter anwenden",
  fr: "actualiser, voir plus, page suivante, précédent, retour, trier, appliquer les filtres",
  es: "ver más, cargar más, página siguiente, anterior, volver, aplicar filtros",
  pt: "ver mais, carregar mais, próxima página, voltar",
  it: "mostra altro, pagina successiva, indietro, applica filtri",
  pl: "wstecz",
  ru: "назад",
  ja: "戻る",
  zh: "刷新",
});

/** A label that is one of these and no more. Searching and filtering have cues in every language besides. */
export const isReadingLabel = (label: string): boolean => isPreviewLabel(label) || isBrowsingLabel(label);

/** These open a record, unless they finish a form. */
export const isOpeningLabel = equalsAny({
  en: "edit, view, show, details, view details, show details",
  nl: "bewerken, bekijken",
  de: "bearbeiten, anzeigen, ansehen",
  fr: "modifier, voir, afficher",
  es: "editar, ver, detalles",
  pt: "detalhes",
  it: "modifica, visualizza",
});

export const saysSignIn = containsAny(
  {
    en: "^sign in, ^signin, ^log in, ^login, ^log on, ^logon, ^sign out$, ^log out$, ^logout$",
    nl: "inloggen, uitloggen",
    de: "einloggen, ausloggen",
    fr: "se connecter, ^connexion, déconnexion",
    es: "iniciar sesión, cerrar sesión, ^acceder",
    pt: "^entrar$, iniciar sessão",
    it: "^accedi",
    pl: "zaloguj*",
    sv: "logga in",
    tr: "giriş yap",
    ru: "^войти, ^вход",
    ja: "ログイン",
    zh: "登录, 登入",
    ko: "로그인",
  },
  "log in as, login as, sign in as",
);

export const saysAddToCart = containsAny({
  en: "add to cart, add to basket, add to bag, add to trolley, update cart, update basket, remove from cart",
  nl: "in winkelwagen, in winkelmand*, aan winkelwagen",
  de: "in den warenkorb, in den einkaufswagen",
  fr: "ajouter au panier",
  es: "añadir al carrito, agregar al carrito, añadir a la cesta",
  pt: "adicionar ao carrinho",
  it: "aggiungi al carrello",
  pl: "do koszyka",
  ja: "カートに入れる, カートに追加",
  zh: "加入购物车, 加入購物車",
});
