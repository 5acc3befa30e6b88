import browser from "webextension-polyfill";
import { ask } from "./link.ts";
import { isInPage, surface } from "./surface.ts";
import type { Section } from "./tab/route.ts";

const ALL_SITES = { origins: ["<all_urls>"] };

export interface BrowserTab {
  id: number;
  url: string;
  windowId?: number;
}

/** The tab under the toolbar popup, or the one that `?tab=` names where the popup is shown elsewhere. */
export async function subjectTab(): Promise<BrowserTab> {
  const named = new URLSearchParams(location.search).get("tab");
  const [tab] = named
    ? [await browser.tabs.get(Number(named))]
    : await browser.tabs.query({ active: true, currentWindow: true });
  return { id: tab?.id ?? browser.tabs.TAB_ID_NONE, url: tab?.url ?? "", windowId: tab?.windowId };
}

/** The side panel stays open while the user changes tabs and pages. Returns the way to stop listening. */
export function onSubjectChange(listener: () => void): () => void {
  const onUpdated = (_: number, { url }: { url?: string }, { active }: browser.Tabs.Tab): unknown =>
    url && active && listener();
  browser.tabs.onActivated.addListener(listener);
  browser.tabs.onUpdated.addListener(onUpdated);
  return () => {
    browser.tabs.onActivated.removeListener(listener);
    browser.tabs.onUpdated.removeListener(onUpdated);
  };
}

declare const chrome: { sidePanel: { open(options: { windowId?: number }): Promise<void> } };

/** Call this directly from a click handler, because the browser requires a user gesture. */
export function openSidePanel({ windowId }: BrowserTab): Promise<void> {
  return __BROWSER__ === "firefox" ? browser.sidebarAction.open() : chrome.sidePanel.open({ windowId });
}

/** Firefox captures a tab in the background; Chromium needs it in front of some window. */
export const needsOwnWindow: boolean = __BROWSER__ !== "firefox";

/** Returns the id of the new window's tab. */
export async function openOwnWindow(): Promise<number> {
  const { tabs } = await browser.windows.create({ url: "about:blank" });
  return tabs?.[0]?.id ?? browser.tabs.TAB_ID_NONE;
}

export function closeTabs(tabIds: number[]): void {
  // The user may have closed some already.
  for (const id of tabIds) browser.tabs.remove(id).catch(() => {});
}

/** Firefox lets the user install without site access, and either browser lets them take it back. */
export function hasSiteAccess(): Promise<boolean> {
  return browser.permissions.contains(ALL_SITES);
}

/** Call this directly from a click handler, because the browser requires a user gesture. */
export function requestSiteAccess(): Promise<boolean> {
  const granted = browser.permissions.request(ALL_SITES);
  makeWayForQuestion();
  return granted;
}

/** Call this directly from a click handler, because the browser requires a user gesture. */
export function requestNativeMessaging(): Promise<boolean> {
  return browser.permissions.request({ permissions: ["nativeMessaging"] });
}

/** The command knows the id of an unpacked build. Chrome's store gives the extension another, and adds `update_url`. */
export function connectCommand(): string {
  const manifest = browser.runtime.getManifest();
  const isKnown = __BROWSER__ === "firefox" || ("key" in manifest && !("update_url" in manifest));
  return `npx tabhand connect${isKnown ? "" : ` --extension-id ${browser.runtime.id}`}`;
}

/** Firefox draws its permission prompts behind the toolbar popup, so the popup has to close. */
export function makeWayForQuestion(): void {
  if (__BROWSER__ === "firefox") closePopup();
}

/** Where Microsoft must send the user after a sign-in. */
export function signInRedirect(): string {
  return browser.identity.getRedirectURL();
}

// Mozilla counts a recording of a voice as identifying, and has Firefox ask before an extension sends one.
const VOICE_DATA = { data_collection: ["personallyIdentifyingInfo"] } as browser.Permissions.Permissions;

export async function maySendVoice(): Promise<boolean> {
  return __BROWSER__ !== "firefox" || browser.permissions.contains(VOICE_DATA);
}

/** Call this directly from a click handler, because the browser requires a user gesture. */
export function requestToSendVoice(): Promise<boolean> {
  return browser.permissions.request(VOICE_DATA);
}

/** Firefox asks before an extension sends a location. Must be called straight from a click. */
export async function requestToSendLocation(): Promise<boolean> {
  const location = { data_collection: ["locationInfo"] } as browser.Permissions.Permissions;
  return __BROWSER__ !== "firefox" || browser.permissions.request(location);
}

export async function openFullTab(section: Section, id?: string): Promise<void> {
  if (isInPage()) return ask("openFullTab", { section: id ? `${section}/${id}` : section });
  const fragment = id ? `#${section}/${id}` : `#${section}`;
  if (surface() === "tab") return location.assign(fragment);
  await browser.tabs.create({ url: browser.runtime.getURL(`popup/tab.html${fragment}`) });
  closePopup();
}

export function closePopup(): void {
  if (browser.extension.getViews({ type: "popup" }).includes(window)) window.close();
}
