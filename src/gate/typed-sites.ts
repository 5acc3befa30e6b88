// Reads the sites that a person types into the settings. What could match no page is refused, never stored.

import { parse } from "tldts";
import { MessageError } from "../base/english.ts";
import { msg } from "../base/message.ts";
import { readWebAddress, siteOf } from "./sites.ts";

const HOST = /^([\w-]+(\.[\w-]+)*\.?|\[[\da-f:]+\])$/;
const WILDCARD = /^((?:https?:\/\/)?)\*?\./i;
const BEGINS_WITH_DOMAIN = /^(\*?\.)?([\p{L}\p{N}-]+\.)+\p{L}{2,}([:/]|$)/u;

export interface TypedSite {
  /** The site, in the form that `siteOf` returns. */
  site: string;
  /** The scheme and the host that was typed, which may be a subdomain of the site. */
  host: string;
}

/** Domains, patterns such as `*.example.com` and pasted addresses, parted by commas, semicolons, spaces or lines. */
export function readTypedSites(text: string): TypedSite[] {
  const entries = text.split(/\s+/).flatMap(partAtCommas).filter(Boolean);
  if (!entries.length) throw notAnAddress(text);
  return entries.map(readTypedSite);
}

export function isHostName(name: string): boolean {
  return HOST.test(name);
}

/** A pasted address may have commas of its own. After a path, a comma parts entries only where a new address follows. */
function partAtCommas(word: string): string[] {
  const entries: string[] = [];
  for (const piece of word.replace(/[,;]+$/, "").split(/[,;]/)) {
    const before = entries.at(-1)?.replace(/^[^/]*:\/\//, "") ?? "";
    const isAddress = /^https?:\/\//i.test(piece) || (!/[?#]/.test(before) && BEGINS_WITH_DOMAIN.test(piece));
    if (isAddress || !/[/?#]/.test(before)) entries.push(piece);
    else entries.push(`${entries.pop()},${piece}`);
  }
  return entries;
}

function readTypedSite(entry: string): TypedSite {
  const pattern = entry.replace(/^\*:\/\//, "");
  const address = pattern.replace(WILDCARD, "$1");
  const url = readWebAddress(address);
  const site = url && siteOf(url.href);
  if (!url || !site || !isHostName(url.hostname)) throw notAnAddress(entry);

  const hasScheme = /^https?:/i.test(address);
  const { domain, isIp } = parse(url.hostname, { allowPrivateDomains: true });
  // The URL parser takes an email address for a host with a user, and a number such as "1.5" for an IP address.
  if (!hasScheme && (url.username || (isIp && !address.startsWith(url.hostname)))) throw notAnAddress(entry);
  if (domain) return { site, host: `${url.protocol}//${url.hostname.replace(/\.$/, "")}` };

  // What is left is a machine's own name, or an ending that many sites share, such as "co.uk".
  const isMachine = isIp || url.hostname === "localhost" || hasScheme || !!url.port;
  if (address !== pattern || (!isMachine && url.hostname.includes("."))) {
    throw new MessageError(msg("manySites", { text: entry.slice(0, 100) }));
  }
  if (!isMachine) throw notAnAddress(entry);
  return { site, host: site };
}

function notAnAddress(text: string): Error {
  return new MessageError(msg("notAnAddress", { text: text.slice(0, 100) }));
}
