// The words of developers in a request's path, commands and field names. They are English whatever the page's language.
import type { Consequence } from "../../schema/consequence.ts";
import { ACTING_NOUNS, ACTING_VERBS } from "./acting-verbs.ts";

/** Matches one whole word of the list. */
const oneOf = (list: string): RegExp => new RegExp(`^(?:${list.trim().replace(/\s+/g, "|")})$`);
/** Matches whole words within a name whose words are joined by spaces. */
const within = (list: string): RegExp => new RegExp(`\\b(?:${list.trim().replace(/,\s*/g, "|")})\\b`);

const RUN_TOGETHER =
  /\b((?:un)?(?:delete|remove|approve|reset|update|create|save|trash|spam|send|get|set|search|edit))(?!(?:ing|tings|tle\w*|ings|able|ers?|ors?|ions?|orials?|ting|ter|mer)\b)([a-z]{3,})/g;

/** The words of a name such as "getUserList", "bulk_update" or "resetpassword", in lower case. */
export function wordsIn(name: string): string[] {
  const spaced = name.slice(0, 200).replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3 $2$4");
  const words = spaced.toLowerCase().replace(/[^a-z]+/g, " ");
  return words.replace(RUN_TOGETHER, "$1 $2").split(" ").filter(Boolean);
}

export const ACTING_VERB = oneOf(`(?:un|de)?(?:${ACTING_VERBS})`);
export const ACTING_NOUN = oneOf(`(?:un)?(?:${ACTING_NOUNS})`);
/** A link with one of these mostly opens the form that does it. */
export const STORING_VERB = oneOf(`save autosave update set store insert upsert write put patch modify change rename
  replace reorder add create submit apply commit confirm`);
export const OTHER_WRITING_VERB = oneOf(`mutation mutate upload attach register signup invite deploy
  transfer refund charge buy purchase checkout place button share unshare resolve`);
/** These do whatever the statement that comes with them says. */
export const RUNNING_VERB = oneOf("import run exec execute");

/** These only look at what is sent, even if that is a statement that would delete. */
export const INSPECTING_VERB = oneOf(
  "preview lint autocomplete autocompletion highlight prettify beautify dryrun simulate",
);
export const READING_VERB =
  oneOf(`get fetch (?:q|m|open|quick|live)?search find lookup query read retrieve browse suggest
  suggestions typeahead completions count render markup markdown parse describe calculate estimate onchange quoted
  download export paginate pagination datatable datatables exists availability geocode aggregate`);
/** These read in most applications, but "tasks/7/check" ticks a task and "boards/2/list" makes a list. */
export const MOSTLY_READING_WORD = oneOf(`list view show load filter check validate validation verify format compare
  diff refresh reload results details info stats summary tree children more page sort select display print explain navigation index`);
/** As a name's first word, these make nouns of the verbs after them: "getUpdateInfo". */
export const GOVERNING_VERB = oneOf("get fetch list load count preview validate is has can");
export const OPENING_WORD = oneOf("new edit form");
export const JOINING_WORD = oneOf("and or then");

/** What a page keeps for itself, whatever record it is about. */
export const HOUSEKEEPING = within(`heartbeat, keep ?alive, ping, poll, polling, longpoll, presence, typing, telemetry,
  analytics, beacon, rum, vitals, timings, pageviews?, page views?, impressions?, csp, csrf, nonce, prefs?, preferences?,
  user ?prefs?, ui state, view state, (hidden|visible|shown) columns, column (widths?|order|visibility), collapsed?,
  expand(ed)?, sidebar, dismiss(ed)?, recently viewed, recents?, viewed, last (seen|visit|visited|active), stash ?edit,
  (client|js|browser|frontend) (errors?|logs?|metrics), (refresh|renew|extend) (token|session), token refresh,
  session (refresh|renew|extend), generate password, (track|log) events?, redirect`);
/** The same, unless the request names a record or carries what was typed: "users/8/lock" is no housekeeping. */
export const MOSTLY_HOUSEKEEPING = within(`layout, session, lock, locks, drafts?, track, tracking, collect, metrics?,
  log, visit, envelope, locale, lang, language, timezone, dark mode, color scheme, tour, onboarding, negotiate, closed \\w+boxes`);
/** Keys under which a page stores how it looks. */
export const VIEW_SETTING = within("width, height, console, panel, pane, zoom, tab, layout, sort, columns?, view mode");
/** Among settings that are stored together, these speak of the look too. */
export const LOOK = within("view, grid, menu, sidebar, toolbar, dialog, theme, font, tips, ui");
export const SETTINGS = within("settings, options");
export const VIEW_SWITCH = oneOf("lang language theme currency");
export const OWN_STATE = within("^state, (list|history|layout|workspace)$");
export const ACCESS = within("allow, deny, block, ban, white, black, access, users?, admins?, config");
export const DRAFT = within("drafts?, lock, stash ?edit");
export const RELEASES_LOCK = within("(remove|release) (\\w+ )?lock");
export const MARKS_AS_READ = within("mark (\\w+ )?(as )?(read|seen), seen");
export const COOKIE_CONSENT = within("cookies?, cookie ?consent, gdpr consent, consent (banner|manager), cmp");
export const CART = within("cart, carts, basket, minicart, add ?to ?(cart|bag|basket), shopping bag");
export const BEYOND_CART = within(`checkout, check out, order, orders, pay, payments?, purchase, buy, complete, submit,
  confirm, place, share, send, subscribe, finali[sz]e`);
export const SIGN_IN = within(
  `log ?in, log ?on, sign ?in, log ?out, log ?off, sign ?out, authenticate, sso, saml, acs`,
);
/** These name a sign-in only where a password or a code comes with them. */
export const MAY_SIGN_IN = within(
  "auth, sessions?, token, tokens, two factor, otp, totp, mfa, challenge, verify, sudo",
);
export const BEYOND_SIGN_IN = within(`register, registration, sign ?up, reset, forgot, lost ?password, recover, change,
  update, save, delete, remove, enable, disable, enroll?, setup, invite, impersonate, as, all, everywhere, settings, send`);
export const TELEMETRY_FIELD = within(`anonymous id, distinct id, visitor id, user agent, screen (resolution|width),
  event properties, sdk version, library version, stack ?trace, breadcrumbs`);

/** What follows one of these in a path is the name of a record, which a user chose. */
export const NAMED_RECORDS = oneOf(`wiki pages? posts articles docs documents notes files folders dav webdav tags labels
  topics products categories projects repos users groups teams channels boards branches buckets job jobs`);

/** The kinds that a name leaves no doubt about. */
export const SURE_KINDS: [Consequence, RegExp][] = [
  ["security", within("(change|reset|update|set) password, password (change|reset|update)")],
  ["delete", within("delete, del, destroy, purge, erase, wipe, trash, remove, truncate")],
  ["pay", within("pay, refund, ^(payments|charges|payouts|refunds)$")],
  ["order", within("buy, place order, (complete|confirm|submit) (checkout|purchase), checkout complete")],
  ["send", within("send, resend, invite")],
  ["post", within("publish")],
  ["grant", within("grant, access (mode|level), ^(memberships?|collaborators?|collaboration|permissions)$")],
  ["subscribe", within("subscribe, unsubscribe")],
  ["upload", within("upload")],
];
