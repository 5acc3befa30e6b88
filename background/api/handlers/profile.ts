import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import { withoutUndefined } from "../../../src/base/without-undefined.ts";
import { siteOf } from "../../../src/gate/sites.ts";
import { listTools } from "../../../src/mcp/client.ts";
import type { profileCommands } from "../../../src/protocol/commands/profile.ts";
import { type DraftChanges, messageDraft } from "../../../src/protocol/drafts.ts";
import type { Profile } from "../../../src/protocol/profile.ts";
import { presetAt } from "../../../src/providers/descriptors.ts";
import { DEFAULT_SETTINGS } from "../../../src/schema/settings.ts";
import { noteTyping } from "../../computer/user-typing.ts";
import type { InPagePopup } from "../../platform/session-memory.ts";
import { checkProvider } from "../../services/check.ts";
import { signInForKey } from "../../services/granted-key.ts";
import { draftsFor, storedKey } from "../../services/in-page/drafts.ts";
import { connectionAskedFor } from "../../services/unsaved-connection.ts";
import type { Handlers } from "./handlers.ts";

export const profileHandlers: Handlers<typeof profileCommands> = {
  profile(_, { profile, clients }, from, outside) {
    if (outside) return clientProfile(profile.describe());
    return from ? inPageProfile(profile.describe(), from.url) : { ...profile.describe(), clients: clients.describe() };
  },
  saveSettings: (changes, services) => services.changeProfile((profile) => profile.save(withoutUndefined(changes))),
  drafts: (_, { drafts }, from) => (from ? draftsFor(drafts.all, from.popup) : drafts.all),
  keepDrafts: (changes, { drafts }, from) => drafts.change(from ? inPageChanges(changes, from.popup) : changes),
  async setSiteRule({ site, rule }, services) {
    const notes = await services.serially(() => services.profile.setSiteRules(site, rule));
    services.uiPorts.tell({ type: "profile" });
    return notes;
  },
  disallowOnSite: (kind, services) => services.changeProfile((profile) => profile.disallowWrite(kind)),
  setKey: ({ provider, key }, services) => services.changeProfile((profile) => profile.setKey(provider, key)),
  async signIn(app, services) {
    await services.profile.entra.signIn(app);
    services.uiPorts.tell({ type: "profile" });
  },
  signOut: (_, services) => services.changeProfile((profile) => profile.entra.signOut()),
  setSecret: (secret, services) => services.changeProfile((profile) => profile.siteSecrets.set(secret)),
  removeSecret: ({ site, name }, services) =>
    services.changeProfile((profile) => profile.siteSecrets.remove(site, name)),
  check: (options, { profile }) => checkProvider(options, profile),
  listModels({ provider, baseUrl, key }, { profile }) {
    const { config, access } = connectionAskedFor(
      { provider, unsaved: { connection: { model: "", baseUrl }, key } },
      profile,
    );
    return profile.models(config, access);
  },
  async signInForKey({ provider, baseUrl }, services) {
    const { grantsKey } = presetAt(provider, baseUrl) ?? {};
    if (!grantsKey) throw new MessageError(msg("signInFailed"));
    const key = await signInForKey(grantsKey);
    await services.changeProfile((profile) => profile.setKey(provider, key, baseUrl));
  },
  // A server is saved only once it has listed its tools. That happens outside the queue, so no other command waits.
  async addServer(server, services) {
    const listing = await listTools(server);
    return services.changeProfile(({ mcp }) => mcp.set(server.name, { ...server, ...listing }));
  },
  async testServer({ name }, services) {
    const server = services.profile.mcp.named(name);
    const listing = await listTools(server);
    return services.changeProfile(async ({ mcp }) => {
      if (mcp.named(name) === server) await mcp.set(name, { ...server, ...listing });
    });
  },
  removeServer: ({ name }, services) => services.changeProfile(({ mcp }) => mcp.set(name)),
  setSessionCredentials({ keys, secrets }, services, _from, outside) {
    if (outside) return void services.profile.setClientCredentials(outside.client.id, { keys, secrets });
    return services.changeProfile((profile) => profile.setSessionCredentials(keys, secrets));
  },
  reload: (_, services) => services.reload(),
};

/** Gives the changes under the keys by which they are stored, and tells the run that the user is typing. */
function inPageChanges(changes: DraftChanges, popup: InPagePopup): DraftChanges {
  const message = popup.runId && changes[messageDraft(popup.runId)];
  if (message !== undefined) noteTyping(popup.tabId, message ?? "");
  return Object.fromEntries(Object.entries(changes).map(([key, text]) => [storedKey(key, popup), text]));
}

/** A client learns only whether it must bring a key of its own. */
function clientProfile({ settings: { provider }, keys }: Profile): Profile {
  return { settings: { ...DEFAULT_SETTINGS, provider }, keys, secrets: [], servers: [] };
}

/** The in-page popup learns only when a task on its site would ask, and what a run costs. */
function inPageProfile({ settings: { ask, prices, sites } }: Profile, url = ""): Profile {
  const here = Object.entries(sites).filter(([site]) => site === siteOf(url));
  const settings = { ...DEFAULT_SETTINGS, ask, prices, sites: Object.fromEntries(here) };
  return { settings, keys: [], secrets: [], servers: [] };
}
