// Where a secret may be typed. Its `site` is a whole site, such as `https://acme.test`, or one host of a site.
import type { Secret } from "../../schema/settings.ts";
import { parseWebAddress, siteOf } from "../sites.ts";

/** The secrets that a document of this origin may be given, in their order. */
export function secretsFor(origin: string, secrets: readonly Secret[]): Secret[] {
  const url = parseWebAddress(origin);
  const scopes = [siteOf(origin), url && `${url.protocol}//${url.hostname}`];
  // A machine without a domain is another site on each port.
  if (url && scopes[0] === url.origin) scopes.pop();
  return secrets.filter(({ site }) => scopes.includes(site));
}

/** Of two secrets with one name, the first is typed, so a host's own goes before that of its whole site. */
export function hostsFirst(secrets: readonly Secret[]): Secret[] {
  const isWholeSite = ({ site }: Secret): number => Number(siteOf(site) === site);
  return secrets.toSorted((a, b) => isWholeSite(a) - isWholeSite(b));
}
