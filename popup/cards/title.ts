import type { Need } from "../../src/schema/pending.ts";
import { t } from "../text/t.ts";

/** A step that does nothing but lead to a new site is put as a question about the site. */
export function kindOf(need: Need): Need["kind"] {
  return need.kind === "action" && need.proposal.newSites.length && !need.proposal.consequence ? "site" : need.kind;
}

/** Gives a card's heading, which never includes text from a page or a model. */
export function titleOf(need: Need): string {
  switch (need.kind) {
    case "check":
      return t("approval_check");
    case "write":
    case "action":
      return kindOf(need) === "site" ? t("site_title") : t(`approval_${need.proposal.consequence ?? "any"}`);
    case "site":
    case "unheld":
    case "question":
    case "gesture":
      return t(`${need.kind}_title`);
    case "limit":
      return t(`limit_${need.limit}`);
    case "pause":
      return t(`pause_${need.reason}`);
  }
}
