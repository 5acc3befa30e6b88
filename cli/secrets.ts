import type { Command } from "commander";
import { english } from "../src/base/english.ts";
import { issueMessage } from "../src/base/message-schema.ts";
import { readSite } from "../src/gate/sites.ts";
import { readTypedSites } from "../src/gate/typed-sites.ts";
import { Secret } from "../src/schema/settings.ts";

/** One without a site is for that of the start page. */
export type GivenSecret = Omit<Secret, "site"> & { site?: string };

/** Reads each `--secret`. No error quotes what follows the "=", in case it is the secret itself. */
export function readSecrets(command: Command, env: NodeJS.ProcessEnv): GivenSecret[] {
  const secrets = (command.opts<{ secret?: string[] }>().secret ?? []).flatMap((text): GivenSecret[] => {
    const [, name, variable = "", sites] = /^([^=]+)=([^@]+)(?:@(.*))?$/.exec(text) ?? [];
    if (!name) command.error("error: --secret takes NAME=VARIABLE, where VARIABLE is an environment variable.");
    const value = env[variable];
    if (!value) command.error(`error: --secret ${name} names an environment variable that is not set.`);
    const { success, data, error } = Secret.omit({ site: true }).safeParse({ name, value });
    if (!success) return command.error(`error: --secret ${name}: ${english(issueMessage(error.issues[0]))}`);
    try {
      return sites === undefined ? [data] : readTypedSites(sites).map(({ host }) => ({ ...data, site: host }));
    } catch {
      return command.error(`error: --secret ${name}: After the @, write a site such as crm.example.com.`);
    }
  });
  // Of two secrets with one name the first is typed, so one that names its site goes before the start page's.
  return secrets.toSorted((a, b) => Number(!a.site) - Number(!b.site));
}

export function withSites(secrets: GivenSecret[], startPage: string): Secret[] {
  return secrets.map((secret) => ({ ...secret, site: secret.site ?? readSite(startPage) }));
}
