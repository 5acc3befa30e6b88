import type { Routine } from "../schema/routine.ts";
import { siteOf } from "./sites.ts";

/** The sites that the file names. It can lead elsewhere only through the gate, like any run. */
export function sitesOf({ start, steps }: Routine): string[] {
  const addresses = [start, ...steps.flatMap((step) => [step.site, step.do === "open" ? step.url : undefined])];
  return [...new Set(addresses.flatMap((address) => siteOf(address ?? "") ?? []))];
}
