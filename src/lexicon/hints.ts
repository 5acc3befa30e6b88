// The words of developers, in classes, ids and URLs. They are English whatever the page's language.

const words = (list: string): RegExp => new RegExp(`\\b(${list.trim().replace(/,\s*/g, "|")})\\b`);

const LOW_STAKES = words(`search, filters?, facets?, sort, sorting, pagination, pager, chips?, coupon, promo, locale,
  language, lang, theme, currency, (add|remove) (to |from )?(cart|basket|bag), cart (add|update|remove), wishlist`);
// This list is narrower, as a page's outer boxes are called "search-results" or "theme-dark" whatever they hold.
const LOW_STAKES_PLACE = words(`filters?, facets?, refinements?, sort, sorting, pagination, pager, chips?, coupon,
  (mini)?cart, basket, wishlist, carousel, slider, search (box|bar|form|field|input), recent searches`);
const READING = words(`help, support, faq, docs?, guides?, articles?, blog, news, wiki, kb, questions?, stories, story,
  learn, about, how, legal, polic(y|ies), tags?, categor(y|ies), search, watch, feedback, contact, trash ?$`);

function split(hints: string): string {
  return hints
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ");
}

const anyOf =
  (pattern: RegExp) =>
  (hints: string): boolean =>
    pattern.test(split(hints));

export const hintsAtLowStakes = anyOf(LOW_STAKES);
export const hintsAtLowStakesPlace = anyOf(LOW_STAKES_PLACE);
export const hintsAtReading = anyOf(READING);
export const hintsAtCookies = anyOf(words("cookies?, gdpr, cmp, consent (banner|bar|notice|manager)"));
export const hintsAtChat = anyOf(words("chat\\w*, messenger, conversation, dm"));
export const hintsAtShell = anyOf(words("terminal, shell"));
export const hintsAtMessage = anyOf(words("message, msg, composer?, reply"));
