import { msg } from "../base/message.ts";
import { asIssue } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { DEFAULT_PRICES } from "./prices.ts";
import { Allowance } from "./write.ts";

export const ProviderId = z.enum(["openai", "foundry", "gemini", "anthropic", "chat", "compatible"]);
export type ProviderId = z.infer<typeof ProviderId>;

export const WebAddress = z.url({ protocol: /^https?$/, error: asIssue(msg("addressScheme")) });

const ENTRA_CLOUD = "https://login.microsoftonline.com";

/** The user's own app registration. The tenant is an id or a domain, or the whole authority in another cloud. */
export const EntraApp = z.object({
  tenant: z
    .string()
    .trim()
    .regex(
      /^(\w[\w.-]*|(https:\/\/[\w.-]+|http:\/\/(127\.0\.0\.1|localhost))(:\d+)?\/\w[\w.-]*\/?)$/,
      asIssue(msg("tenant")),
    ),
  clientId: z
    .string()
    .trim()
    .regex(/^[\w-]+$/, asIssue(msg("clientId"))),
});
export type EntraApp = z.infer<typeof EntraApp>;

export function authorityOf({ tenant }: EntraApp): string {
  return tenant.includes("/") ? tenant.replace(/\/$/, "") : `${ENTRA_CLOUD}/${tenant}`;
}

/** Where a provider is reached. Keys are kept apart, so that nothing that holds settings holds a key. */
export const Connection = z.object({
  model: z
    .string()
    .trim()
    .min(1, asIssue(msg("nameModel")))
    .max(200),
  baseUrl: WebAddress,
  /** The preview computer tool, in place of the current one. */
  preview: z.boolean().optional(),
  /** How a model without a computer tool of its provider's counts its points; in pixels unless set. */
  points: z.enum(["pixels", "grid"]).optional(),
  /** The model gets no screenshots, and works from the page's outline. */
  textOnly: z.boolean().optional(),
  /** How a screenshot reaches the model; inline data unless set. */
  screenshots: z.enum(["inline", "file", "url"]).optional(),
  /** Where screenshots are put, for "url". Its query is a credential, and is kept with the keys. */
  uploadUrl: WebAddress.optional(),
  /** The provider keeps the conversation, and each request names the response before it. */
  chain: z.boolean().optional(),
  /** Signing in with Microsoft Entra, in place of a key. */
  entra: EntraApp.optional(),
});
export type Connection = z.infer<typeof Connection>;

/** The fields of a connection that say how its model looks at a page. */
export type Sight = Pick<Connection, "points" | "textOnly">;

/** A tool that the provider runs itself. `files=` names the store to search. */
export const HostedTool = z.string().regex(/^(search|code|url-context|maps|files=\S+)$/, asIssue(msg("toolNames")));

export function storesIn(hostedTools: readonly string[]): string[] {
  return hostedTools.flatMap((tool) => /^files=(.+)/.exec(tool)?.[1] ?? []);
}

export const Location = z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) });
export type Location = z.infer<typeof Location>;

export const AskMode = z.enum(["every", "risky"]);
export type AskMode = z.infer<typeof AskMode>;

/** "allow" lets runs onto a site; "trust" also never asks there; "block" keeps every run off it. */
export const SiteRule = z.enum(["allow", "trust", "block"]);
export type SiteRule = z.infer<typeof SiteRule>;
export type SiteRules = Record<string, SiteRule>;

/** How much a run may spend before it pauses; null is no cap. */
export const Limits = z.object({
  dollars: z.number().positive().nullable(),
  steps: z.int().positive().nullable(),
  minutes: z.number().positive().nullable(),
});
export type Limits = z.infer<typeof Limits>;

const rate = z.number().nonnegative();

/** US dollars per million tokens. */
export const Price = z.object({ input: rate, cachedInput: rate, cacheWrite: rate, output: rate });
export type Price = z.infer<typeof Price>;

export const Settings = z.object({
  provider: ProviderId,
  /** Only the providers that the user has set up; `connectionOf` fills in the rest. */
  connections: z.partialRecord(ProviderId, Connection),
  hostedTools: z.partialRecord(ProviderId, z.array(HostedTool)).default({}),
  /** Shared with the provider's maps tool, if the user gives one. */
  location: Location.nullable().default(null),
  /** The model for spoken conversations, where it is not the provider's default. */
  voiceModel: z.string().trim().max(200).optional(),
  /** The user's standing instructions to the model. */
  instructions: z.string().max(20_000),
  ask: AskMode,
  /** By site, as `siteOf` writes it. */
  sites: z.record(z.string(), SiteRule),
  /** The kinds of write that the user has allowed for good. */
  allowedWrites: z.array(Allowance).default([]),
  limits: Limits,
  /** By model id. */
  prices: z.record(z.string(), Price),
  maskSensitiveFields: z.boolean(),
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = {
  provider: "openai",
  connections: {},
  hostedTools: {},
  location: null,
  instructions: "",
  ask: "risky",
  sites: {},
  allowedWrites: [],
  limits: { dollars: 2, steps: 100, minutes: 30 },
  prices: DEFAULT_PRICES,
  maskSensitiveFields: true,
};

/** A value that the model may type as `{{NAME}}`, on one site. */
export const Secret = z.object({
  /** A whole site, as `siteOf` writes it, or a scheme and one host. */
  site: z.string(),
  name: z.string().regex(/^[A-Za-z_]\w{0,63}$/, asIssue(msg("secretName"))),
  value: z
    .string()
    // A shorter one would be found, and masked, all over ordinary pages.
    .min(3, asIssue(msg("secretShort")))
    .max(4096, asIssue(msg("secretLong")))
    .regex(/^[^\r\n\t]*$/, asIssue(msg("secretLines"))),
});
export type Secret = z.infer<typeof Secret>;

/** A shorter key is a placeholder for a local server, and hiding it would garble ordinary words. */
export const SHORTEST_REAL_KEY = 8;
