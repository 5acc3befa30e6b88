// These are apart from the schema of a need, since the popup's first paint uses them and loads no zod.
import type { Need } from "./pending.ts";

export function sitesGrantedBy(need: Need): string[] {
  if (need.kind === "site") return [need.site];
  return "proposal" in need ? need.proposal.newSites : [];
}

/** Whether approving this need gives the run a permission that it did not have. */
export function grantsSomething({ kind }: Need): boolean {
  return kind === "check" || kind === "action" || kind === "write" || kind === "site" || kind === "limit";
}
