import { repairRules } from "../../gate/site-rules.ts";
import { siteOf } from "../../gate/sites.ts";
import {
  Connection,
  type Limits,
  type Location,
  type Price,
  type ProviderId,
  type Settings,
} from "../../schema/settings.ts";
import type { Allowance } from "../../schema/write.ts";
import { isSameKind, withAllowances } from "../../state/writes.ts";

type SettingDifference<Kind, Value> = { kind: Kind; from?: Value; to: Value };
type OfProvider<Kind, Value> = SettingDifference<Kind, Value> & { subject: ProviderId };

/** One setting in which a file differs. A risky one could send the key elsewhere, steer the model or loosen a guard. */
export type SettingChange = { risky: boolean; apply(settings: Settings): void } & (
  | SettingDifference<"provider", ProviderId>
  | OfProvider<"connection", Connection>
  | OfProvider<keyof Connection, Connection[keyof Connection]>
  | OfProvider<"hostedTools", string[]>
  | SettingDifference<"location", Location | null>
  | SettingDifference<"voiceModel", string | undefined>
  | SettingDifference<"instructions", string>
  | SettingDifference<"ask", Settings["ask"]>
  | SettingDifference<"maskSensitiveFields", boolean>
  | SettingDifference<"block", string>
  | SettingDifference<"allowance", Allowance>
  | (SettingDifference<"cap", number | null> & { subject: keyof Limits })
  | (SettingDifference<"price", Price> & { subject: string })
);

/** Gives a provider's saved connection, or its defaults. The caller supplies it, as the store knows no provider. */
type ConnectionOf = (settings: Settings, provider: ProviderId) => Connection;
type SettingComparison = (own: Settings, file: Settings, connectionOf: ConnectionOf) => SettingChange[];

/** The type has a key for every setting, so a new one doesn't compile until an import knows what to do with it. */
const COMPARISONS: Record<keyof Settings, SettingComparison> = {
  provider: whole("provider", () => true),
  connections: (own, file, connectionOf) =>
    keysOf(file.connections).flatMap((provider) => connection(own, file, provider, connectionOf)),
  hostedTools: (own, file) => keysOf(file.hostedTools).map((provider) => hostedTools(own, file, provider)),
  allowedWrites: (own, file) =>
    withAllowances([], file.allowedWrites)
      .filter((each) => isSite(each.site) && !own.allowedWrites.some((known) => isSameKind(known, each)))
      .map(allowance),
  location: whole("location", (to) => to !== null),
  voiceModel: whole("voiceModel", () => false),
  instructions: whole("instructions", () => true),
  ask: whole("ask", (to) => to !== "every"),
  maskSensitiveFields: whole("maskSensitiveFields", (to) => !to),
  limits: (own, file) => keysOf(own.limits).map((name) => cap(name, own.limits[name], file.limits[name])),
  prices: (own, file) => Object.entries(file.prices).map(([model, to]) => price(model, own.prices, to)),
  sites: (own, file) =>
    rulesOf(file)
      .filter(([site, rule]) => rule === "block" && own.sites[site] !== "block")
      .map(([site]) => block(site)),
};

/** For every option of a connection, whether taking over the file's value is risky. */
const IS_RISKY: Record<keyof Connection, (to: Connection, own: Settings) => boolean> = {
  // The cost cap can't stop a model that has no price.
  model: ({ model }, own) => !Object.hasOwn(own.prices, model),
  baseUrl: () => true,
  preview: () => false,
  points: () => false,
  textOnly: () => false,
  screenshots: ({ screenshots = "inline" }) => screenshots !== "inline",
  uploadUrl: ({ uploadUrl }) => !!uploadUrl,
  chain: ({ chain }) => !!chain,
  entra: () => true,
};

/** Lists the changes that the user may accept from a file. No change allows or trusts a site, or lifts a block. */
export function changesBetween(own: Settings, file: Settings, connectionOf: ConnectionOf): SettingChange[] {
  const changes = Object.values(COMPARISONS).flatMap((compare) => compare(own, file, connectionOf));
  // An option that is missing means the same as one that is off or empty.
  return changes.filter(({ from, to }) => JSON.stringify(from || null) !== JSON.stringify(to || null));
}

/** The sites that the file allows or trusts, and the user doesn't. */
export function grantsLeftOut(own: Settings, file: Settings): string[] {
  return rulesOf(file)
    .filter(([site, rule]) => rule !== "block" && rule !== own.sites[site])
    .map(([site]) => site);
}

/** The file's rules that name no site, and so can't be taken over. */
export function unreadableRules(file: Settings): string[] {
  return Object.keys(repairRules(file.sites)).filter((site) => !isSite(site));
}

const isSite = (site: string): boolean => siteOf(site) === site;
const rulesOf = ({ sites }: Settings): [site: string, rule: string][] =>
  Object.entries(repairRules(sites)).filter(([site]) => isSite(site));
const keysOf = <Key extends string>(record: Partial<Record<Key, unknown>>): Key[] => Object.keys(record) as Key[];

/** Compares a setting that is taken over in one piece. */
function whole<Name extends keyof Settings & SettingChange["kind"]>(
  kind: Name,
  isRisky: (to: Settings[Name]) => boolean,
): SettingComparison {
  return (own, file) => {
    const apply = (settings: Settings): void => void Object.assign(settings, { [kind]: file[kind] });
    return [{ kind, from: own[kind], to: file[kind], risky: isRisky(file[kind]), apply } as SettingChange];
  };
}

function connection(own: Settings, file: Settings, subject: ProviderId, connectionOf: ConnectionOf): SettingChange[] {
  const [from, to] = [connectionOf(own, subject), connectionOf(file, subject)];
  if (!from.baseUrl) {
    // A provider that has no defaults needs its whole connection at once.
    const apply = ({ connections }: Settings): unknown => Object.assign(connections, { [subject]: to });
    return [{ kind: "connection", subject, to, risky: true, apply }];
  }
  return keysOf(Connection.shape).map((kind) => {
    const apply = (settings: Settings): unknown =>
      Object.assign(settings.connections, { [subject]: { ...connectionOf(settings, subject), [kind]: to[kind] } });
    return { kind, subject, from: from[kind], to: to[kind], risky: IS_RISKY[kind](to, own), apply };
  });
}

function hostedTools(own: Settings, file: Settings, subject: ProviderId): SettingChange {
  const [from, to] = [own.hostedTools[subject] ?? [], file.hostedTools[subject] ?? []];
  // The model may pass such a tool what it has read on a page.
  const risky = to.some((tool) => !from.includes(tool));
  const apply = (settings: Settings): unknown => Object.assign(settings.hostedTools, { [subject]: to });
  return { kind: "hostedTools", subject, from, to, risky, apply };
}

function cap(subject: keyof Limits, from: number | null, to: number | null): SettingChange {
  const risky = (to ?? Infinity) > (from ?? Infinity);
  return { kind: "cap", subject, from, to, risky, apply: ({ limits }) => Object.assign(limits, { [subject]: to }) };
}

function price(subject: string, own: Settings["prices"], to: Price): SettingChange {
  const from = Object.hasOwn(own, subject) ? own[subject] : undefined;
  // A price that is too low lets a run spend past its cap.
  const risky = !from || (Object.keys(to) as (keyof Price)[]).some((rate) => to[rate] < from[rate]);
  return { kind: "price", subject, from, to, risky, apply: ({ prices }) => Object.assign(prices, { [subject]: to }) };
}

function block(site: string): SettingChange {
  return { kind: "block", to: site, risky: false, apply: ({ sites }) => Object.assign(sites, { [site]: "block" }) };
}

function allowance(to: Allowance): SettingChange {
  const apply = (settings: Settings): void => {
    settings.allowedWrites = withAllowances(settings.allowedWrites, [to]);
  };
  return { kind: "allowance", to, risky: true, apply };
}
