// The same judgement for a GET that has yet to be made, so that the user is asked before the link is even pressed.
import type { Consequence } from "../../schema/consequence.ts";
import type { FieldValue, Inspection } from "../../schema/inspection.ts";
import type { SiteRequest } from "../../schema/site-request.ts";
import { parseWebAddress } from "../sites.ts";
import { describeRequest } from "./describe-request.ts";
import { judgeRequest } from "./judge-request.ts";

export interface ActingAddress {
  consequence: Consequence;
  /** The address, without tokens. */
  destination: string;
  values: FieldValue[];
}

/** What opening the address would do, or nothing if it only reads. */
export function judgeAddress(url: string, inspection?: Inspection): ActingAddress | undefined {
  if (!parseWebAddress(url)) return undefined;
  const request: SiteRequest = { id: "", method: "GET", url, via: "navigation", page: url, cause: "step" };
  const consequence = judgeRequest(request, { typed: [], ambient: new Set() });
  if (!consequence) return undefined;
  const { url: destination, values } = describeRequest(request, inspection);
  return { consequence, destination, values };
}

/** The same for the link or the GET form that an input would reach, on the page at `page`. */
export function judgeDestination(inspection: Inspection, page: string): ActingAddress | undefined {
  const { destination = "", signals } = inspection;
  if (!signals || /^(post|delete)$/.test(signals.control.method ?? "") || signals.gesture === "drop") return undefined;
  // A link to a place on the same page requests nothing.
  const [address, fragment] = destination.split("#");
  return fragment !== undefined && address === page.split("#")[0] ? undefined : judgeAddress(destination, inspection);
}
