import browser, { type Runtime } from "webextension-polyfill";
import { IN_PAGE_PATH } from "../services/in-page/frame.ts";

/**
 * "own" is a page that only the user can open, which may ask anything. "in-page" is the one page that a site can open
 * too, in a frame or a tab. Content scripts share our id, but have their page's address and origin, and are neither.
 */
export function kindOfSender(sender: Runtime.MessageSender & { origin?: string } = {}): "own" | "in-page" | undefined {
  const { id, url, origin, frameId } = sender;
  if (id !== browser.runtime.id || origin !== location.origin || !url) return undefined;
  // Pages are named as built, since a browser serves one file under many spellings of its path.
  const { pathname } = new URL(url);
  if (pathname === IN_PAGE_PATH) return "in-page";
  return url.startsWith(`${origin}/`) && !frameId && OWN_PAGE.test(pathname) ? "own" : undefined;
}

const OWN_PAGE = /^\/(popup\/[a-z]+|cli\/bridge\/index)\.html$/;
