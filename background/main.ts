// Listeners that must wake the background are added here, before the first await.
import browser, { type Runtime } from "webextension-polyfill";
import type { ClientPort } from "../src/protocol/client-link.ts";
import { RECORDING_PORT } from "../src/protocol/hand-ports.ts";
import { REQUEST_PORT } from "../src/protocol/request-port.ts";
import type { UiPort } from "../src/protocol/ui.ts";
import type { AudioPort } from "../src/protocol/voice.ts";
import { emptySpool, SPOOL_ALARM } from "../src/store/spool.ts";
import { serveClients } from "./api/client-port.ts";
import { handleCommand, replyWith } from "./api/commands.ts";
import { addMenus, openFromMenu, toggleInPage } from "./api/entrances.ts";
import { admitInPage } from "./api/in-page.ts";
import { roleOf } from "./api/senders.ts";
import { clearLeftovers } from "./computer/requests/chromium/session-rules.ts";
import { admitRequestPort } from "./computer/requests/documents/ports.ts";
import { Host } from "./host.ts";
import { openSidePanel } from "./platform/browser.ts";
import { keptAlive, updateWhenIdle } from "./platform/lifetime.ts";
import { NATIVE_HOST_ALARM } from "./platform/native-host.ts";
import { openPage } from "./platform/page-notices.ts";
import { UiPorts } from "./platform/ui-ports.ts";
import { callerOf } from "./services/hand/documents.ts";
import { SCHEDULE_ALARM } from "./services/schedules.ts";

if (__BROWSER__ === "chrome") clearLeftovers();

const uiPorts = new UiPorts();
const host = Host.open(uiPorts);

browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
  const role = roleOf(sender);
  return role && replyWith(host.then((ready) => handleCommand(message, role, sender, ready)));
});

browser.runtime.onConnect.addListener((port) => {
  const role = roleOf(port.sender);
  const name = (role === "page" || role === "bridge") && (port.name as UiPort | AudioPort);
  if (name === "ui") uiPorts.admit(port);
  else if (name === "audio") void host.then(({ voice }) => voice.admit(port));
  else if (role === "bridge" && port.name === ("clients" satisfies ClientPort)) serveCommandsClient(port);
  else if (role === "inPage") void host.then((ready) => admitInPage(port, ready));
  else if (port.name === REQUEST_PORT) admitRequestPort(port);
  else if (port.name === RECORDING_PORT && port.sender?.tab) {
    const caller = callerOf(port);
    void host.then((ready) => ready.admitRecorder(caller));
  } else port.disconnect();
});

/** A port from a page does not keep the background alive, and the client's connection would end with it. */
function serveCommandsClient(port: Runtime.Port): void {
  const closed = new AbortController();
  void keptAlive(new Promise((resolve) => port.onDisconnect.addListener(resolve))).then(() => closed.abort());
  serveClients(port, closed.signal, true, host);
}

browser.commands.onCommand.addListener(async (name, tab) => {
  // The panel must open before any await, while the key press still counts as the user's gesture.
  if (name === "side-panel") openSidePanel(tab);
  if (name === "stop") await (await host).stopAll();
  if (name === "in-page") await toggleInPage(tab, await host);
});

browser.runtime.onInstalled.addListener(addMenus);
browser.contextMenus.onClicked.addListener(async (click, tab) => openFromMenu(click, tab, await host));

browser.notifications.onClicked.addListener(async (id) =>
  id.startsWith("#") ? openPage(id) : (await host).notifier.reveal(id),
);

browser.webNavigation.onCreatedNavigationTarget.addListener(async ({ sourceTabId, tabId, url }) => {
  const ready = await host;
  await ready.serially(() => ready.runService.followPopup(sourceTabId, tabId, url));
});

browser.runtime.onUpdateAvailable.addListener(updateWhenIdle);

// Other alarms need no handler: they wake the background, and each start takes up the stored runs.
browser.alarms.onAlarm.addListener(async ({ name }) => name === SCHEDULE_ALARM && (await host).schedules.runDue());
browser.alarms.onAlarm.addListener(({ name }) => name === SPOOL_ALARM && emptySpool());
browser.alarms.onAlarm.addListener(
  async ({ name }) => name === NATIVE_HOST_ALARM && (await host).clients.keepHostRunning(),
);
browser.permissions.onRemoved.addListener(async () => (await host).clients.keepHostRunning());
// The browser may have dropped the spool's alarm when it closed.
browser.runtime.onStartup.addListener(emptySpool);
