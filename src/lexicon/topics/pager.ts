// What the controls that turn a page are called. The tests take a label's `wordsOf`, so "Next 20 ›" is "next".
import { containsAny, equalsAny } from "../word-table.ts";

/** The English labels around a direction, such as "go to the next page". */
function englishLabels(direction: string): string {
  const endings = ["", "page", "results", "rows", "items", "results page", "rows page", "items page"];
  return ["", "the", "go to", "go to the"]
    .flatMap((lead) => endings.map((end) => `${lead} ${direction} ${end}`))
    .join();
}

export const isNextLabel = equalsAny({
  en: `${englishLabels("next")}, older, older posts, older entries`,
  nl: "volgende, volgende pagina",
  de: "weiter, nächste, nächste seite",
  fr: "suivant, suivante, page suivant, page suivante",
  es: "siguiente, página siguiente",
  pt: "próximo, próxima, próxima página, seguinte, página seguinte",
  it: "successivo, successiva, pagina successiva, avanti",
  pl: "następna, następna strona",
  cs: "další",
  sv: "nästa",
  no: "neste",
  da: "næste",
  fi: "seuraava",
  tr: "sonraki",
  id: "berikutnya",
  ru: "далее, вперёд, следующая, следующая страница",
  ar: "التالي",
  he: "הבא",
  hi: "अगला",
  ja: "次へ, 次のページ",
  zh: "下一页, 下一頁",
  ko: "다음",
});

export const isPreviousLabel = equalsAny({
  en: `${englishLabels("previous")}, ${englishLabels("prev")}, newer, newer posts, newer entries`,
  nl: "vorige, vorige pagina",
  de: "vorherige, vorherige seite, zurück",
  fr: "précédent, précédente, page précédente",
  es: "anterior, página anterior",
  cs: "předchozí",
  sv: "föregående",
  no: "forrige",
  fi: "edellinen",
  tr: "önceki",
  id: "sebelumnya",
  ar: "السابق",
  he: "הקודם",
  hi: "पिछला",
  it: "precedente",
  pl: "poprzednia",
  ru: "предыдущая",
  ja: "前へ",
  zh: "上一页, 上一頁",
  ko: "이전",
});

const TAKES_A_NOUN = { en: "load more, show more, see more, view more" };
const isMoreBeforeNoun = equalsAny(TAKES_A_NOUN);
const isMore = equalsAny({
  en: `${TAKES_A_NOUN.en}, more results`,
  nl: "laad meer, toon meer, meer laden, meer tonen",
  de: "mehr laden, mehr anzeigen",
  fr: "voir plus, afficher plus, charger plus",
  es: "cargar más, ver más, mostrar más",
  pt: "carregar mais, ver mais, mostrar mais",
  ru: "показать ещё",
  ja: "もっと見る",
  zh: "加载更多",
  ko: "더보기",
});

/** Many other controls are labelled "Show more" too, so a pager tries this last. */
export function isMoreLabel(words: string): boolean {
  return isMore(words) || isMoreBeforeNoun(words.replace(/ \S+$/, ""));
}

export const mentionsPage = containsAny(
  {
    en: "page, pages",
    nl: "pagina, bladzijde",
    de: "seite",
    pl: "strona",
    cs: "strana, stránka",
    sv: "sida",
    no: "side",
    fi: "sivu",
    tr: "sayfa",
    id: "halaman",
    ru: "страница",
    ar: "صفحة",
    ja: "ページ",
    zh: "页, 頁",
    ko: "페이지",
  },
  "page size",
);

/** The button beside a drop-down list of pages. */
export const isGoLabel = equalsAny({
  en: "go, ok, go to page, show, jump",
  nl: "ga, toon",
  de: "los, anzeigen",
  fr: "aller",
  es: "ir",
  it: "vai",
  ru: "перейти",
  zh: "跳转, 确定",
});

export const ARROW = /^[›>→❯▶▸►⟩〉]$/;
export const BACK_ARROW = /^(\|?[‹<←❮◀◂◄⟨〈«]{1,2})$/;
/** It leads to the next block of page numbers, or to the one before. */
export const ELLIPSIS = /^(\.{2,3}|…|⋯|[·•]{3})$/;

/** A double arrow leads to the last page if the pager also has a single arrow. */
export const DOUBLE_ARROW = /^(»|>>)$/;

export function wordsOf(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []).join(" ");
}
