import type { Runtime } from "webextension-polyfill";
import type { InPagePopup } from "../platform/session-memory.ts";
import type { Services } from "./services.ts";

/** Any site can frame the popup's page. Only the frame that we built in this tab has the tab's token. */
export function popupWithToken(
  { tab, frameId }: Runtime.MessageSender,
  token: unknown,
  services: Services,
): InPagePopup | undefined {
  const popup = services.inPage.in(tab?.id);
  return frameId && token && popup?.token === token ? popup : undefined;
}

/** Connects an in-page popup, which gets no event about another run or tab. */
export function admitInPage(port: Runtime.Port, services: Services): void {
  services.uiPorts.admit(port, (event) => {
    const popup = popupWithToken(port.sender ?? {}, port.name.replace("in-page ", ""), services);
    if (!popup) return false;
    if (event.type === "run") return event.runId === popup.runId;
    return event.type === "in-page" ? event.tabId === popup.tabId : event.type === "profile" || event.type === "drafts";
  });
}
