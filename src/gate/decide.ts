import type { Proposal } from "../schema/pending.ts";
import type { AskMode, SiteRules } from "../schema/settings.ts";
import { DOTS } from "../schema/shown.ts";
import { ruleFor } from "./sites.ts";
import { sameButForTime } from "./ticking.ts";

/** What the user has allowed a run. */
export interface Permissions {
  ask: AskMode;
  approveAll: boolean;
  /** Every site that is not blocked may be seen. Changes there still need approval. */
  anySite?: boolean;
  /** The sites granted for this run. */
  grants: readonly string[];
  rules: SiteRules;
}

export function accessTo(
  site: string,
  { approveAll, anySite, grants, rules }: Permissions,
): "granted" | "new" | "blocked" {
  const rule = ruleFor(site, rules);
  if (rule === "block") return "blocked";
  return rule || approveAll || anySite || grants.includes(site) ? "granted" : "new";
}

export function neverAsksOn(site: string, { approveAll, rules }: Permissions): boolean {
  return approveAll || ruleFor(site, rules) === "trust";
}

/** `reviewed` says that the user has already approved a step of the same call. */
export function needsApproval(proposal: Proposal, reviewed: boolean, permissions: Permissions): boolean {
  if (proposal.newSites.length) return true;
  if (neverAsksOn(proposal.site, permissions)) return false;
  return !!proposal.consequence || (permissions.ask === "every" && !reviewed);
}

/** Whether an approval still covers what would happen now. On a reopened page, only what was shown can be the same. */
export function covers(approved: Proposal, step: Proposal, reopened: boolean): boolean {
  // Carried text is a matter between two sites, so the step alone does not show it.
  const now = approved.carried ? { ...step, consequence: step.consequence ?? "share" } : step;
  if (now.newSites.length || (reopened && hidesSomething(approved))) return false;
  const facts = ({ site, target, values, omitted, destination, consequence, element, revision }: Proposal): string =>
    JSON.stringify([site, target?.role, values, omitted, destination, consequence, reopened || [element, revision]]);
  const texts = ({ target, details = [] }: Proposal): string[] => [
    target?.name ?? "",
    target?.context ?? "",
    ...details,
  ];
  const [before, after] = [texts(approved), texts(now)];
  const elapsed = Math.abs((now.readAt ?? 0) - (approved.readAt ?? 0)) / 1000;
  return (
    facts(approved) === facts(now) &&
    before.length === after.length &&
    before.every((text, index) => sameButForTime(text, after[index] as string, elapsed))
  );
}

function hidesSomething({ values, omitted }: Proposal): boolean {
  return !!omitted || values.some((each) => each.omitted || each.value.includes(DOTS));
}
