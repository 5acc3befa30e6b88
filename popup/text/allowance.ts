import type { Allowance } from "../../src/schema/write.ts";
import { quote } from "./sentence.ts";
import { t } from "./t.ts";
import { oneLine, shownAddress } from "./untrusted.ts";

/** Names an allowed kind of write by its site, and by the control that first sent one. */
export function allowanceName({ site, label }: Allowance): string {
  const where = oneLine(shownAddress(site), 300);
  if (!oneLine(label, 1)) return t("allowance_unnamed", { site: where });
  return t("allowance_named", { control: quote(label, 80), site: where });
}
