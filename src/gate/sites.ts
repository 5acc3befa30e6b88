import { getDomain } from "tldts";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import type { SiteRule, SiteRules } from "../schema/settings.ts";

/** A scheme and registrable domain, else a host and port. Only web pages have one. */
export function siteOf(address: string): string | undefined {
  // The origin of a blob: URL is that of the page that made it.
  const url = parseWebAddress(parse(address)?.origin ?? "");
  if (!url) return undefined;
  const domain = getDomain(url.hostname, { allowPrivateDomains: true });
  return `${url.protocol}//${domain ?? url.host}`;
}

/** The URL, if it is one that a run may open. */
export function parseWebAddress(address: string): URL | undefined {
  const url = parse(address);
  return url?.protocol === "https:" || url?.protocol === "http:" ? url : undefined;
}

/** Like `parseWebAddress`, for what people and models write, which may lack the scheme. */
export function readWebAddress(text: string): URL | undefined {
  const address = text.trim();
  const bare = /^[^\s/:]+(:\d+)?([/?#]|$)/.test(address);
  if (!bare) return parseWebAddress(address);
  const local = /^(localhost|[\d.]+)(?![^:/?#])/i.test(address);
  return parseWebAddress(`${local ? "http" : "https"}://${address}`);
}

export function readSite(text: string): string {
  const site = siteOf(readWebAddress(text)?.href ?? "");
  if (!site) throw new MessageError(msg("notAnAddress", { text: text.slice(0, 100) }));
  return site;
}

/** A grant holds only under its own scheme. */
export function ruleFor(site: string, rules: SiteRules): SiteRule | undefined {
  return blockOn(site, rules) ? "block" : rules[site];
}

/** The key of the rule that blocks a site. A block holds under both schemes, and on every port if it names none. */
export function blockOn(site: string, rules: SiteRules): string | undefined {
  const host = site.replace(/^https?:/, "");
  const keys = [host, host.replace(/:\d+$/, "")].flatMap((each) => [`https:${each}`, `http:${each}`]);
  return keys.find((key) => rules[key] === "block");
}

function parse(address: string): URL | undefined {
  return URL.canParse(address) ? new URL(address) : undefined;
}
