// Changes to the user's rules for sites. A site has one rule, which covers its subdomains.
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import type { SiteRule, SiteRules } from "../schema/settings.ts";
import { blockOn, parseWebAddress } from "./sites.ts";
import { isHostName, readTypedSites } from "./typed-sites.ts";

/** What the user must be told about a rule that they added. */
export interface RuleNote {
  site: string;
  /** The subdomain that was typed, where the rule covers more than that. */
  typed?: string;
  /** The other list that the site has left. */
  replaced?: SiteRule;
}

/** Gives each site in `text` the rule, or none. A block is lifted only by removing it. One bad entry rejects them all. */
export function changeRules(
  before: SiteRules,
  text: string,
  rule: SiteRule | null,
): { rules: SiteRules; notes: RuleNote[] } {
  const rules = { ...before };
  const notes: RuleNote[] = [];
  if (!rule) {
    const sites = Object.hasOwn(rules, text) ? [text] : readTypedSites(text).map(({ site }) => site);
    for (const site of sites) delete rules[site];
    return { rules, notes };
  }
  for (const { site, host } of readTypedSites(text)) {
    const block = rule !== "block" && blockOn(site, rules);
    if (block) {
      const name = new URL(block).host;
      throw new MessageError(msg("blockStands", { site: name }));
    }
    const overruled = Object.keys(rules).filter(
      (other) => rules[other] !== rule && (other === site || (rule === "block" && blockOn(other, { [site]: rule }))),
    );
    for (const other of overruled) {
      notes.push({ site: other, replaced: rules[other] });
      delete rules[other];
    }
    if (host.replace("//www.", "//") !== site) notes.push({ site, typed: host });
    rules[site] = rule;
  }
  return { rules, notes };
}

/**
 * Earlier versions stored a pattern or a list, such as `https://*.example.com`, as if it were one site, where it matched
 * nothing. It becomes the sites that were meant, and never loosens a rule that did match.
 */
export function repairRules(stored: SiteRules): SiteRules {
  const rules: SiteRules = {};
  const repairedSteps: [string, SiteRule][] = [];
  for (const [key, rule] of Object.entries(stored)) {
    const meant = sitesMeantBy(key);
    if (meant) repairedSteps.push(...meant.map((site): [string, SiteRule] => [site, rule]));
    else rules[key] = rule;
  }
  for (const [site, rule] of repairedSteps)
    if (rule === "block" || !(rules[site] || blockOn(site, rules))) rules[site] = rule;
  return rules;
}

/** Undefined for a key that is a site already, or that makes no sense. The user can still see and remove the latter. */
function sitesMeantBy(key: string): string[] | undefined {
  if (isHostName(parseWebAddress(key)?.hostname ?? "")) return undefined;
  try {
    // Chromium escapes an asterisk in a host.
    return readTypedSites(decodeURIComponent(key)).map(({ site }) => site);
  } catch {
    return undefined;
  }
}
