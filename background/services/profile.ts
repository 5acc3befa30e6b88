import browser from "webextension-polyfill";
import { MessageError } from "../../src/base/english.ts";
import { msg } from "../../src/base/message.ts";
import { withoutUndefined } from "../../src/base/without-undefined.ts";
import { Redactor } from "../../src/gate/secrets/redactor.ts";
import { hostsFirst } from "../../src/gate/secrets/scope.ts";
import { changeRules, type RuleNote, repairRules } from "../../src/gate/site-rules.ts";
import { readSite } from "../../src/gate/sites.ts";
import { readTypedSites } from "../../src/gate/typed-sites.ts";
import { type Access, type Planner, PlannerError } from "../../src/ports/planner.ts";
import type { Profile } from "../../src/protocol/profile.ts";
import {
  connectionOf,
  PROVIDERS,
  STORES_PROVIDER,
  VOICE_MODEL,
  VOICE_PROVIDER,
} from "../../src/providers/descriptors.ts";
import type { LiveAccess } from "../../src/providers/gemini/live/socket.ts";
import type { Stores } from "../../src/providers/gemini/stores.ts";
import { fileStoresAt, plannerFor } from "../../src/providers/index.ts";
import { missingFrom } from "../../src/providers/missing.ts";
import type { Circumstances } from "../../src/run/environment.ts";
import type { RunConfig } from "../../src/schema/log.ts";
import { type Server, summaryOf } from "../../src/schema/server.ts";
import {
  type Connection,
  DEFAULT_SETTINGS,
  type EntraApp,
  ProviderId,
  type Secret,
  type Settings,
  type SiteRule,
} from "../../src/schema/settings.ts";
import type { Database } from "../../src/store/database.ts";
import { DataConsent } from "../platform/data-consent.ts";
import type { SessionMemory } from "../platform/session-memory.ts";
import { Entra } from "./entra.ts";
import { SavedKeys } from "./saved-keys.ts";
import { Servers } from "./servers.ts";

const UPLOAD_QUERY = "upload ";
// A local server takes any key, so people make one up, such as `not-needed`. Pages may use those words too.
const MADE_UP_KEY = /^[a-z_-]{0,15}$/i;

const SYSTEMS: Record<string, string> = { mac: "macOS", win: "Windows", linux: "Linux", cros: "ChromeOS" };

/** The user's settings, keys and secrets. A change counts only once it is stored. */
export class UserProfile implements Circumstances {
  readonly entra: Entra;
  /** The operating system's name. Models get `os` instead. */
  system = "";
  readonly #consent = new DataConsent();
  readonly mcp: Servers;
  #changed: Partial<Settings> = {};
  readonly #keys: SavedKeys;
  #secrets: Secret[] = [];
  #redactor = { builtFor: "", redactor: new Redactor() };

  constructor(
    private readonly database: Database,
    private readonly session: SessionMemory,
  ) {
    this.entra = new Entra(database);
    this.mcp = new Servers(database);
    this.#keys = new SavedKeys(database);
  }

  async load(): Promise<void> {
    const { database } = this;
    const { os } = await browser.runtime.getPlatformInfo();
    this.system = SYSTEMS[os] ?? os;
    await this.#consent.load();
    this.#changed = (await database.get("settings", "settings")) ?? {};
    if (this.#changed.sites) this.#changed.sites = repairRules(this.#changed.sites);
    await this.#loadSecrets();
    await this.#keys.load();
    await this.entra.load();
    await this.mcp.load();
  }

  get locale(): string {
    return this.#consent.allows("technicalAndInteraction") ? navigator.language : "unknown";
  }

  get os(): string {
    return this.#consent.allows("technicalAndInteraction") ? this.system : "unknown";
  }

  settings(): Settings {
    return { ...DEFAULT_SETTINGS, ...this.#changed };
  }

  secrets(): Secret[] {
    return [...this.session.contents.sessionSecrets, ...this.#secrets];
  }

  servers(): Server[] {
    return this.mcp.all;
  }

  planner(config: RunConfig, overrides?: Partial<Access>): Planner {
    const signsIn = this.#appFor(config.provider, config);
    return plannerFor(config, {
      credential: async () => (signsIn ? this.entra.token(signsIn) : this.#credential(config.provider, config.baseUrl)),
      uploadQuery: (address) => this.database.get("keys", UPLOAD_QUERY + address),
      location: (this.#consent.allows("locationInfo") && this.settings().location) || undefined,
      ...overrides,
    });
  }

  fileStores(): Stores {
    const { baseUrl } = connectionOf(this.settings(), STORES_PROVIDER);
    return fileStoresAt(baseUrl, { credential: async () => this.#credential(STORES_PROVIDER, baseUrl) });
  }

  liveAccess(): LiveAccess {
    const settings = this.settings();
    const { baseUrl } = connectionOf(settings, VOICE_PROVIDER);
    return { baseUrl, key: this.#key(VOICE_PROVIDER, baseUrl), model: settings.voiceModel || VOICE_MODEL };
  }

  online(): boolean {
    return navigator.onLine;
  }

  /** It is built anew only when a secret or a key has changed. */
  redactor(): Redactor {
    const tokens = this.servers().map(({ token }) => token);
    const all = [...Object.values(this.session.contents.sessionKeys), ...this.#keys.all(), ...tokens];
    const keys = all.filter((key) => key && !MADE_UP_KEY.test(key));
    const builtFor = JSON.stringify([this.secrets(), keys]);
    if (builtFor !== this.#redactor.builtFor)
      this.#redactor = { builtFor, redactor: new Redactor(this.secrets(), keys) };
    return this.#redactor.redactor;
  }

  /** All that the extension's pages may know. */
  describe(): Profile {
    const keys = ProviderId.options.filter((id) => {
      const connection = connectionOf(this.settings(), id);
      const app = this.#appFor(id, connection);
      return app ? this.entra.isSignedIn(app) : this.#key(id, connection.baseUrl);
    });
    return {
      settings: this.settings(),
      keys,
      servers: this.servers().map(summaryOf),
      secrets: this.secrets().map(({ site, name }) => ({ site, name })),
    };
  }

  configWith(options: Partial<RunConfig>, needsModel = true): RunConfig {
    const settings = this.settings();
    const provider = options.provider ?? settings.provider;
    const hostedTools = settings.hostedTools[provider];
    const config = {
      provider,
      ...connectionOf(settings, provider),
      hostedTools,
      approveAll: false,
      attended: true,
      ...options,
    };
    const missing = missingFrom(provider, config);
    if (missing && needsModel) throw new MessageError(missing);
    return config;
  }

  hasModel(options?: Partial<RunConfig>): boolean {
    const config = this.configWith(withoutUndefined(options), false);
    const hasKey = !PROVIDERS[config.provider].needsKey || this.describe().keys.includes(config.provider);
    return hasKey && !missingFrom(config.provider, config);
  }

  async save(changes: Partial<Settings>): Promise<void> {
    await this.#keepUploadQueries(Object.values(changes.connections ?? {}));
    const changed = { ...this.#changed, ...changes };
    await this.database.put("settings", changed, "settings");
    this.#changed = changed;
  }

  /** `text` names one or more sites, as a person writes them. */
  async setSiteRules(text: string, rule: SiteRule | null): Promise<RuleNote[]> {
    const { rules, notes } = changeRules(this.settings().sites, text, rule);
    await this.save({ sites: rules });
    return notes;
  }

  /** The key is for the address that is saved by now. */
  async setKey(provider: ProviderId, key: string): Promise<void> {
    await this.#keys.set(provider, key, connectionOf(this.settings(), provider).baseUrl);
    await this.session.set({ sessionKeys: { ...this.session.contents.sessionKeys, [provider]: undefined } });
  }

  async setSecret(secret: Secret): Promise<void> {
    for (const { host } of readTypedSites(secret.site)) await this.database.put("secrets", { ...secret, site: host });
    await this.#loadSecrets();
  }

  async removeSecret(address: string, name: string): Promise<void> {
    const listed = this.secrets().some((secret) => secret.site === address);
    const site = listed ? address : (readTypedSites(address)[0]?.host ?? address);
    await this.database.delete("secrets", [site, name]);
    const sessionSecrets = this.session.contents.sessionSecrets.filter(
      (lent) => lent.site !== site || lent.name !== name,
    );
    await this.session.set({ sessionSecrets });
    await this.#loadSecrets();
  }

  setSessionCredentials(sessionKeys: Partial<Record<ProviderId, string>>, secrets: Secret[]): Promise<void> {
    const sessionSecrets = secrets.map((secret) => ({ ...secret, site: readSite(secret.site) }));
    return this.session.set({ sessionKeys, sessionSecrets });
  }

  async #loadSecrets(): Promise<void> {
    this.#secrets = hostsFirst(await this.database.getAll("secrets"));
  }

  /** The query of an upload address lets its holder write there, so it moves from the connection to the keys. */
  async #keepUploadQueries(connections: Connection[]): Promise<void> {
    for (const connection of connections) {
      if (!connection.uploadUrl) continue;
      const { origin, pathname, search } = new URL(connection.uploadUrl);
      connection.uploadUrl = origin + pathname;
      if (search) await this.database.put("keys", search, UPLOAD_QUERY + connection.uploadUrl);
    }
  }

  /** A key that the command lends goes before a sign-in. */
  #appFor(provider: ProviderId, { entra }: Connection): EntraApp | undefined {
    return PROVIDERS[provider].signIn === "entra" && !this.session.contents.sessionKeys[provider] ? entra : undefined;
  }

  #key(provider: ProviderId, address: string): string | undefined {
    return this.session.contents.sessionKeys[provider] || this.#keys.at(provider, address);
  }

  /** A server that may need no key is tried without one. */
  #credential(provider: ProviderId, address: string): string | undefined {
    const key = this.#key(provider, address);
    if (key || !PROVIDERS[provider].needsKey || !this.#keys.has(provider)) return key;
    const { host } = new URL(address);
    throw new PlannerError(msg("keyElsewhere", { site: host }), "setup");
  }
}
