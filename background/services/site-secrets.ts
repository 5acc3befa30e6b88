import { hostsFirst } from "../../src/gate/secrets/scope.ts";
import { readTypedSites } from "../../src/gate/typed-sites.ts";
import type { Secret } from "../../src/schema/settings.ts";
import type { Database } from "../../src/store/database.ts";
import type { SessionMemory } from "../platform/session-memory.ts";

/** The secrets that a run may type on a site: the saved ones, and those that last until the browser closes. */
export class SiteSecrets {
  #saved: Secret[] = [];

  constructor(
    private readonly database: Database,
    private readonly session: SessionMemory,
  ) {}

  async load(): Promise<void> {
    this.#saved = hostsFirst(await this.database.getAll("secrets"));
  }

  all(): Secret[] {
    return [...this.session.contents.sessionSecrets, ...this.#saved];
  }

  async set(secret: Secret): Promise<void> {
    for (const { host } of readTypedSites(secret.site)) await this.database.put("secrets", { ...secret, site: host });
    await this.load();
  }

  async remove(address: string, name: string): Promise<void> {
    const listed = this.all().some((secret) => secret.site === address);
    const site = listed ? address : (readTypedSites(address)[0]?.host ?? address);
    await this.database.delete("secrets", [site, name]);
    const sessionSecrets = this.session.contents.sessionSecrets.filter(
      (secret) => secret.site !== site || secret.name !== name,
    );
    await this.session.set({ sessionSecrets });
    await this.load();
  }

  /** Replaces a secret of the same site and name that lasts for the session. */
  addForSession(secret: Secret): Promise<void> {
    const { sessionSecrets } = this.session.contents;
    const others = sessionSecrets.filter(({ site, name }) => site !== secret.site || name !== secret.name);
    return this.session.set({ sessionSecrets: [...others, secret] });
  }

  setForSession(secrets: Secret[]): Promise<void> {
    return this.session.set({ sessionSecrets: withHosts(secrets) });
  }
}

/** Reads each secret's site as a person would have typed it. */
export function withHosts(secrets: Secret[]): Secret[] {
  return hostsFirst(secrets.map((secret) => ({ ...secret, site: readTypedSites(secret.site)[0]?.host ?? "" })));
}
