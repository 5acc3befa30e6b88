import browser, { type Runtime } from "webextension-polyfill";
import type { Role } from "../../src/protocol/commands/command.ts";
import { IN_PAGE_PATH } from "../services/in-page/frame.ts";

const BRIDGE_PATH = "/cli/bridge/index.html";
const OWN_PAGE = /^\/popup\/[a-z]+\.html$/;

/**
 * The in-page popup is the only page of ours that a site can open too, in a frame or a tab, so it must also show a token.
 * Content scripts share our id, but have their page's address and origin, and so have no role.
 */
export function roleOf(sender: Runtime.MessageSender & { origin?: string } = {}): Exclude<Role, "client"> | undefined {
  const { id, url, origin, frameId } = sender;
  if (id !== browser.runtime.id || origin !== location.origin || !url) return undefined;
  // A browser serves one file under many spellings of its path, so only the exact paths of the build count.
  const { pathname } = new URL(url);
  if (pathname === IN_PAGE_PATH) return "inPage";
  if (frameId || !url.startsWith(`${origin}/`)) return undefined;
  if (pathname === BRIDGE_PATH) return "bridge";
  return OWN_PAGE.test(pathname) ? "page" : undefined;
}
