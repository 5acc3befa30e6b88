import type { WebRequest } from "webextension-polyfill";
import { mayCarryAction } from "../../../../src/gate/requests/may-carry-action.ts";
import type { SiteRequest } from "../../../../src/schema/site-request.ts";
import { readRequestBody } from "../body.ts";
import type { TabRequests } from "../tab-requests.ts";

export type Details = WebRequest.OnBeforeRequestDetailsType;

export const SCRIPT_TYPES: WebRequest.ResourceType[] = ["xmlhttprequest", "beacon", "ping"];

export const loadsDocument = ({ type }: Details): boolean => type.endsWith("_frame");

export const isBeacon = ({ type }: Details): boolean => type === "beacon" || type === "ping";

/** The run itself opened the address. */
export const isFromExtension = ({ originUrl }: Details): boolean => !!originUrl?.startsWith(`${location.origin}/`);

export function needsJudging({ method, url }: Details): boolean {
  return method === "GET" ? mayCarryAction(url) : method !== "HEAD" && method !== "OPTIONS";
}

export async function toSiteRequest(details: Details, tab: TabRequests): Promise<SiteRequest> {
  const { method, url, originUrl = "", tabId, requestBody } = details;
  const isOpened = isFromExtension(details);
  return {
    id: crypto.randomUUID(),
    method: method.toUpperCase(),
    url,
    via: viaOf(details),
    // A worker's `originUrl` is its script, and a blank or sandboxed frame has no address of its own.
    page: isOpened ? url : tabId >= 0 && /^https?:/.test(originUrl) ? originUrl : tab.url(),
    cause: isOpened ? "step" : tab.cause,
    ignoresReply: isBeacon(details) || undefined,
    ...(await readRequestBody(requestBody)),
  };
}

function viaOf(details: Details): SiteRequest["via"] {
  if (loadsDocument(details)) return details.method === "GET" ? "navigation" : "form";
  return isBeacon(details) ? "beacon" : "script";
}
