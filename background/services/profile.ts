import browser from "webextension-polyfill";
import { MessageError } from "../../src/base/english.ts";
import { msg } from "../../src/base/message.ts";
import { withoutUndefined } from "../../src/base/without-undefined.ts";
import { Redactor } from "../../src/gate/secrets/redactor.ts";
import { changeRules, type RuleNote, repairRules } from "../../src/gate/site-rules.ts";
import type { Access, Planner } from "../../src/ports/planner.ts";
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
import { fileStoresAt, modelsAt, plannerFor } from "../../src/providers/index.ts";
import { missingFrom } from "../../src/providers/missing.ts";
import type { Circumstances } from "../../src/run/environment.ts";
import type { ListedModel } from "../../src/schema/listed-model.ts";
import type { RunConfig } from "../../src/schema/log.ts";
import { type Server, summaryOf } from "../../src/schema/server.ts";
import { DEFAULT_SETTINGS, ProviderId, type Secret, type Settings, type SiteRule } from "../../src/schema/settings.ts";
import type { Allowance, WriteKind } from "../../src/schema/write.ts";
import { isSameKind, withAllowances } from "../../src/state/writes.ts";
import type { Database } from "../../src/store/database.ts";
import { DataConsent } from "../platform/data-consent.ts";
import type { SessionMemory } from "../platform/session-memory.ts";
import { Credentials } from "./credentials.ts";
import { Entra } from "./entra.ts";
import { Servers } from "./servers.ts";
import { SiteSecrets, withHosts } from "./site-secrets.ts";

// A local server takes any key, so people make one up, such as `not-needed`. Pages may use those words too.
const MADE_UP_KEY = /^[a-z_-]{0,15}$/i;

const LONGEST_LISTING_MS = 20_000;

const SYSTEMS: Record<string, string> = { mac: "macOS", win: "Windows", linux: "Linux", cros: "ChromeOS" };

interface Brought {
  keys: Partial<Record<ProviderId, string>>;
  secrets: Secret[];
}

/** Holds the user's settings, and joins them with credentials and secrets. A change counts only once it is stored. */
export class UserProfile implements Circumstances {
  readonly entra: Entra;
  /** The operating system's name. Models get `os` instead. */
  system = "";
  readonly #consent = new DataConsent();
  readonly mcp: Servers;
  #changed: Partial<Settings> = {};
  readonly siteSecrets: SiteSecrets;
  readonly #credentials: Credentials;
  /** By client, what it has brought for its own runs. */
  readonly #brought = new Map<string | undefined, Brought>();
  readonly #redactors = new Map<string | undefined, { builtFor: string; redactor: Redactor }>();

  constructor(
    private readonly database: Database,
    session: SessionMemory,
  ) {
    this.entra = new Entra(database);
    this.mcp = new Servers(database);
    this.siteSecrets = new SiteSecrets(database, session);
    this.#credentials = new Credentials(database, session, this.entra);
  }

  async load(): Promise<void> {
    const { database } = this;
    const { os } = await browser.runtime.getPlatformInfo();
    this.system = SYSTEMS[os] ?? os;
    await this.#consent.load();
    this.#changed = (await database.get("settings", "settings")) ?? {};
    if (this.#changed.sites) this.#changed.sites = repairRules(this.#changed.sites);
    await this.siteSecrets.load();
    await this.#credentials.load();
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

  secrets(clientId?: string): Secret[] {
    return [...(this.#brought.get(clientId)?.secrets ?? []), ...this.siteSecrets.all()];
  }

  servers(): Server[] {
    return this.mcp.all;
  }

  planner(config: RunConfig, overrides?: Partial<Access>): Planner {
    return plannerFor(config, {
      ...this.#credentials.access(config.provider, config),
      ...(config.client && this.#accessOfClient(config)),
      location: (this.#consent.allows("locationInfo") && this.settings().location) || undefined,
      ...overrides,
    });
  }

  /** A client may name any server, so the user's own credential goes only to the server that the user chose. */
  #accessOfClient({ client, provider, baseUrl }: RunConfig): Partial<Access> {
    const key = this.#brought.get(client?.id)?.keys[provider];
    const isUsersServer = baseUrl === connectionOf(this.settings(), provider).baseUrl;
    return !key && isUsersServer ? {} : { credential: async () => key };
  }

  models(config: RunConfig, overrides: Partial<Access>): Promise<ListedModel[]> {
    const access = { ...this.#credentials.access(config.provider, config), ...overrides };
    return modelsAt(config, access, AbortSignal.timeout(LONGEST_LISTING_MS));
  }

  fileStores(): Stores {
    const { baseUrl } = connectionOf(this.settings(), STORES_PROVIDER);
    return fileStoresAt(baseUrl, { credential: async () => this.#credentials.credential(STORES_PROVIDER, baseUrl) });
  }

  liveAccess(): LiveAccess {
    const settings = this.settings();
    const { baseUrl } = connectionOf(settings, VOICE_PROVIDER);
    return { baseUrl, key: this.#credentials.key(VOICE_PROVIDER, baseUrl), model: settings.voiceModel || VOICE_MODEL };
  }

  online(): boolean {
    return navigator.onLine;
  }

  /** The redactor is built anew only when a secret or a key has changed. */
  redactor(clientId?: string): Redactor {
    const brought = this.#brought.get(clientId);
    const owner = brought && clientId;
    const tokens = this.servers().map(({ token }) => token);
    const all = [...this.#credentials.allKeys(), ...tokens, ...Object.values(brought?.keys ?? {})];
    const keys = all.filter((key) => key && !MADE_UP_KEY.test(key));
    const secrets = this.secrets(clientId);
    const builtFor = JSON.stringify([secrets, keys]);
    const known = this.#redactors.get(owner);
    if (known?.builtFor === builtFor) return known.redactor;
    const redactor = new Redactor(secrets, keys);
    this.#redactors.set(owner, { builtFor, redactor });
    return redactor;
  }

  /** All that the extension's pages may know. */
  describe(): Profile {
    const keys = ProviderId.options.filter((id) => this.#credentials.has(id, connectionOf(this.settings(), id)));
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
    if (PROVIDERS[provider].hasComputerTool && (config.textOnly || config.points) && needsModel)
      throw new MessageError(msg("sightFixed", { name: PROVIDERS[provider].name }));
    if (missing && needsModel) throw new MessageError(missing);
    return config;
  }

  hasModel(options?: Partial<RunConfig>): boolean {
    const config = this.configWith(withoutUndefined(options), false);
    const { provider, client } = config;
    const hasKey =
      !PROVIDERS[provider].needsKey ||
      this.describe().keys.includes(provider) ||
      !!this.#brought.get(client?.id)?.keys[provider];
    return hasKey && !missingFrom(config.provider, config);
  }

  async save(changes: Partial<Settings>): Promise<void> {
    await this.#credentials.keepUploadQueries(Object.values(changes.connections ?? {}));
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

  allowWrites(allowances: Allowance[]): Promise<void> {
    return this.save({ allowedWrites: withAllowances(this.settings().allowedWrites, allowances) });
  }

  disallowWrite(kind: WriteKind): Promise<void> {
    return this.save({ allowedWrites: this.settings().allowedWrites.filter((each) => !isSameKind(each, kind)) });
  }

  /** The key is bound to an address, by default the provider's saved one, so save a new address first. */
  setKey(provider: ProviderId, key: string, address = connectionOf(this.settings(), provider).baseUrl): Promise<void> {
    return this.#credentials.saveKey(provider, key, address);
  }

  /** They are kept in memory until this is called without them. */
  setClientCredentials(clientId: string, brought?: Brought): void {
    this.#redactors.delete(clientId);
    if (brought) this.#brought.set(clientId, { keys: brought.keys, secrets: withHosts(brought.secrets) });
    else this.#brought.delete(clientId);
  }

  async setSessionCredentials(keys: Partial<Record<ProviderId, string>>, secrets: Secret[]): Promise<void> {
    await Promise.all([this.#credentials.setSessionKeys(keys), this.siteSecrets.setForSession(secrets)]);
  }
}
