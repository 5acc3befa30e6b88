import { mayCarryAction } from "../../src/gate/requests/may-carry-action.ts";

export function needsVerdict({ method, url }: { method: string; url: string }): boolean {
  if (!/^https?:/.test(url) || method === "HEAD" || method === "OPTIONS") return false;
  return method !== "GET" || mayCarryAction(url);
}
