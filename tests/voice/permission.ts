// The user's side of the browsers' questions about the microphone. Nothing is granted until a test answers.
import { browserName, until } from "../support/index.ts";
import type { Session } from "../support/session.ts";
import type { Tabhand } from "../support/tabhand.ts";

export const FAKE_MICROPHONE = browserName === "chrome" ? ["--use-fake-device-for-media-stream"] : [];

const FIREFOX_PREFS = {
  "media.navigator.streams.fake": true,
  // Firefox would otherwise hand out a fake device unasked.
  "media.navigator.permission.fake": true,
};

async function inFirefoxWindow({ browser: { driver } }: Session, script: string): Promise<string> {
  const { contexts } = await driver.connection.send("browsingContext.getTree", { "moz:scope": "chrome" });
  return driver.evaluate(contexts.find(({ url }) => url.endsWith("/browser.xhtml")).context, `String(${script})`);
}

export async function plugInMicrophone(session: Session): Promise<void> {
  if (browserName === "chrome") return;
  for (const [name, value] of Object.entries(FIREFOX_PREFS)) {
    await inFirefoxWindow(session, `Services.prefs.setBoolPref("${name}", ${value})`);
  }
  await inFirefoxWindow(session, `Services.prefs.setIntPref("security.notification_enable_delay", 0)`);
}

/** Presses a button of the question that Firefox shows under its address bar. */
export async function answerFirefox(session: Session, id: string, button: "button" | "secondaryButton") {
  await until(() => pressIfAsked(session, id, button), `Firefox's question ${id}`);
}

async function pressIfAsked(session: Session, id: string, button: string): Promise<boolean> {
  const press = `(() => {
    const question = PopupNotifications.panel.state === "open" && document.getElementById("${id}-notification");
    if (!question?.notification) return false;
    question.${button}.click();
    return true;
  })()`;
  return (await inFirefoxWindow(session, press)) === "true";
}

/** Firefox asks a tab no more once it is refused, until the block is cleared under its icon in the address bar. */
export async function unblockFirefox(session: Session): Promise<void> {
  const icon = `document.querySelector(".blocked-permission-icon.microphone-icon").checkVisibility()`;
  await until(async () => (await inFirefoxWindow(session, icon)) === "true", "the blocked microphone's icon");
  const clear = `SitePermissions.removeFromPrincipal(gBrowser.contentPrincipal, "microphone", gBrowser.selectedBrowser)`;
  await inFirefoxWindow(session, clear);
}

/** Headless Chromium draws no question, so the answer is set as its site settings would. */
export async function setChromePermission({ browser }: Session, setting: "granted" | "denied" | "prompt") {
  const params = { origin: browser.origin, permission: { name: "microphone" }, setting };
  await browser.driver.connection.send("Browser.setPermission", params);
}

/** Turns the voice on, as a user would who agrees to everything. */
export async function turnOn(session: Session, tabhand: Tabhand): Promise<void> {
  if (browserName === "chrome") await setChromePermission(session, "granted");
  await tabhand.send("startVoice", {});
  if (browserName === "chrome") return;
  const agreed = () => chrome.permissions.contains({ data_collection: ["personallyIdentifyingInfo"] });
  if (!(await tabhand.evaluate(agreed))) await consent(session, tabhand);
  // Firefox doesn't always ask again.
  const settled = async () => (await tabhand.send("voice", {})).status !== "asking";
  await until(
    async () => (await settled()) || pressIfAsked(session, "webRTC-shareDevices", "button"),
    "the microphone",
  );
}

export async function consent(session: Session, tabhand: Tabhand): Promise<void> {
  await (await microphoneTab(session, tabhand)).click({ name: "Continue" });
  await answerFirefox(session, "addon-webext-permissions", "button");
}

export function microphoneTab(_session: Session, tabhand: Tabhand) {
  return tabhand.find("/popup/microphone.html");
}

/** Automation's keys never reach a browser's own shortcuts, so the command is raised where they would raise it. */
export async function pressStop(session: Session): Promise<void> {
  if (browserName === "chrome") await session.remote.inBackground(`() => chrome.commands.onCommand.dispatch("stop")`);
  else await inFirefoxWindow(session, `document.querySelector('keyset[id^="ext-keyset"] key[key="Q"]').doCommand()`);
}
