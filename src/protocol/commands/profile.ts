// A site may be given as any address on it, or as a bare domain.

import { msg } from "../../base/message.ts";
import { asIssue } from "../../base/message-schema.ts";
import { z } from "../../base/zod.ts";
import type { RuleNote } from "../../gate/site-rules.ts";
import type { ListedModel } from "../../schema/listed-model.ts";
import { RunConfig } from "../../schema/log.ts";
import { NewServer } from "../../schema/server.ts";
import { Connection, EntraApp, ProviderId, Secret, Settings, SiteRule } from "../../schema/settings.ts";
import { WriteKind } from "../../schema/write.ts";
import type { CheckResult } from "../check.ts";
import { LONGEST_DRAFT } from "../drafts.ts";
import type { Profile } from "../profile.ts";
import { command, none, returns, USER } from "./command.ts";

const key = z
  .string()
  .trim()
  .regex(/^[!-~]*$/, asIssue(msg("keyCharacters")));

const someSettings = Settings.omit({ sites: true }).partial();

/** Parsing gives a setting that was left out its default, which must not replace what is stored. */
const settingChanges = z.custom<z.input<typeof someSettings>>().transform((sent): Partial<Settings> => {
  return Object.fromEntries(Object.entries(someSettings.parse(sent)).filter(([name]) => name in sent));
});

const connectionToCheck = RunConfig.pick({ provider: true, model: true, baseUrl: true, points: true, textOnly: true })
  .partial({ model: true, baseUrl: true })
  .extend({
    /** What the settings' form holds, to be tried in place of what is saved. */
    unsaved: z.object({ connection: Connection, key }).optional(),
  });

export const profileCommands = {
  /** The in-page popup gets only the few settings that it shows, and a client only which providers are set up. */
  profile: command({
    params: none,
    reply: returns<Profile>(),
    repeatable: true,
    roles: { ...USER, inPage: true, client: true },
  }),
  saveSettings: command({ params: settingChanges, repeatable: true, roles: USER }),
  /** Text that is typed and not yet sent or saved. The in-page popup gets only its own tab's and run's. */
  drafts: command({ params: none, reply: returns<Record<string, string>>(), roles: { ...USER, inPage: true } }),
  keepDrafts: command({
    params: z.record(z.string().max(300), z.string().max(LONGEST_DRAFT).nullable()),
    roles: { ...USER, inPage: true },
  }),
  /** `site` may be a list. A block is never replaced: it must be removed first. */
  setSiteRule: command({
    params: z.object({ site: z.string(), rule: SiteRule.nullable() }),
    reply: returns<RuleNote[]>(),
    roles: USER,
  }),
  /** Takes back a kind of write that was always allowed on a site. */
  disallowOnSite: command({ params: WriteKind, repeatable: true, roles: USER }),
  /** An empty key removes the saved one. */
  setKey: command({ params: z.object({ provider: ProviderId, key }), roles: USER }),
  /** Opens Microsoft's sign-in window, and replies once it has closed. */
  signIn: command({ params: EntraApp, roles: USER }),
  signOut: command({ params: none, roles: USER }),
  setSecret: command({ params: Secret, roles: USER }),
  removeSecret: command({ params: Secret.omit({ value: true }), roles: USER }),
  /** Tests a connection by asking the provider for one step on a drawn screenshot. */
  check: command({ params: connectionToCheck, reply: returns<CheckResult>(), roles: USER }),
  /** Asks a server for its models. The key goes in place of the saved one. */
  listModels: command({
    params: z.object({ provider: ProviderId, baseUrl: Connection.shape.baseUrl, key }),
    reply: returns<ListedModel[]>(),
    roles: USER,
  }),
  /** Opens the sign-in of the preset at this address, and stores the key that it grants. */
  signInForKey: command({ params: z.object({ provider: ProviderId, baseUrl: Connection.shape.baseUrl }), roles: USER }),
  /** Replaces an MCP server of the same name. */
  addServer: command({ params: NewServer, roles: USER }),
  /** Asks an MCP server for its tools again. */
  testServer: command({ params: z.object({ name: z.string() }), roles: USER }),
  removeServer: command({ params: z.object({ name: z.string() }), roles: USER }),
  /** These keys and secrets are kept in memory until the browser closes. A client's serve only its own runs. */
  setSessionCredentials: command({
    params: z.object({ keys: z.partialRecord(ProviderId, key), secrets: z.array(Secret) }),
    repeatable: true,
    roles: { ...USER, client: true },
  }),
  /** Reads the database again, after an import has written to it. */
  reload: command({ params: none, roles: USER }),
};
