// The words of developers, in classes, ids, icon names and URLs. They are English whatever the page's language.
import type { Consequence } from "../schema/consequence.ts";

const words = (list: string): RegExp => new RegExp(`\\b(${list.trim().replace(/,\s*/g, "|")})\\b`);

const LOW_STAKES = words(`search, filters?, facets?, sort, sorting, pagination, pager, chips?, coupon, promo, locale,
  language, lang, theme, currency, (add|remove) (to |from )?(cart|basket|bag), cart (add|update|remove), wishlist`);
// This list is narrower, as a page's outer boxes are called "search-results" or "theme-dark" whatever they hold.
const LOW_STAKES_PLACE = words(`filters?, facets?, refinements?, sort, sorting, pagination, pager, chips?, coupon,
  (mini)?cart, basket, wishlist, carousel, slider, search (box|bar|form|field|input), recent searches`);
const HARMLESS = words(`close, dismiss, cancel, back, menu, hamburger, burger, bars, more, dots, ellipsis, kebab,
  chevron, caret, angle, expand, collapse, next, prev, previous, magnifier, magnifying, zoom, play, pause, mute, volume,
  emoji, smile, smiley, mic, microphone, bold, italic, copy, edit, pencil, pen, eye, info, help, gear, cog, settings,
  star, bookmark, download, print, refresh, plus, minus, calendar, clear, login, signin, preview, arrow (left|right|down), fullscreen, grid, list, home, bell, user, avatar, heart, x, xmark, times, undo, redo, sun, moon, toggle`);
const READING = words(`help, support, faq, docs?, guides?, articles?, blog, news, wiki, kb, questions?, stories, story,
  learn, about, how, legal, polic(y|ies), tags?, categor(y|ies), search, watch, feedback, contact, trash ?$`);
const COMMITS: [Consequence, RegExp][] = [
  ["delete", words("trash\\w*, bin, dustbin, garbage, delete, del, destroy, remove, erase, purge, wipe, terminate")],
  ["pay", words("pay, paynow, charge, donate, transfer, withdraw, refund, payout")],
  ["order", words("buy, purchase, (place|submit|confirm|complete) (order|booking|bid), one click")],
  ["send", words("send, paper ?(air)?plane, invite")],
  ["post", words("publish, retweet, repost, upvote, downvote, thumbs? ?(up|down), (submit|post) (comment|reply)")],
  ["subscribe", words("subscribe, unsubscribe, follow")],
  ["share", words("share")],
  ["grant", words("authori[sz]e, grant, approve, revoke")],
  ["sign", words("e ?sign, signature")],
  ["upload", words("upload")],
];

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
export const hintsAtHarmless = anyOf(HARMLESS);
export const hintsAtReading = anyOf(READING);
export const hintsAtDanger = anyOf(words("danger, destructive, critical"));
export const hintsAtCookies = anyOf(words("cookies?, gdpr, cmp, consent (banner|bar|notice|manager)"));
export const hintsAtChat = anyOf(words("chat\\w*, messenger, conversation, dm, prompt"));
export const hintsAtAlert = anyOf(words("alertdialog, confirm\\w*, popconfirm"));
export const hintsAtMain = anyOf(words("primary, cta"));
export const hintsAtShell = anyOf(words("terminal, shell"));
export const hintsAtMessage = anyOf(words("message, msg, composer?, reply, comment"));

export function consequenceOfHints(hints: string): Consequence | undefined {
  const text = split(hints);
  return LOW_STAKES.test(text) ? undefined : COMMITS.find(([, pattern]) => pattern.test(text))?.[0];
}
