import browser, { type Runtime } from "webextension-polyfill";
import { z } from "../../src/base/zod.ts";
import { configuredProviders } from "../../src/check/report.ts";
import { siteOf } from "../../src/gate/sites.ts";
import { type DraftChanges, messageDraft } from "../../src/protocol/drafts.ts";
import { type InPageState, inPageCommands, Pass } from "../../src/protocol/in-page.ts";
import { type Profile, type UiCommand, uiCommands } from "../../src/protocol/ui.ts";
import { DEFAULT_SETTINGS } from "../../src/schema/settings.ts";
import { noteTyping } from "../computer/user-typing.ts";
import type { InPagePopup } from "../platform/session-memory.ts";
import { draftsFor, storedKey } from "../services/in-page/drafts.ts";
import { handleCommand } from "./commands.ts";
import { mayAsk } from "./in-page-rules.ts";
import type { Services } from "./services.ts";

type Name = keyof typeof inPageCommands;
type Commands = {
  [Each in Name]: (params: z.output<(typeof inPageCommands)[Each]>, popup: InPagePopup, services: Services) => unknown;
};

const Envelope = z.object({ name: z.string(), params: z.unknown(), pass: Pass });

const commands: Commands = {
  async inPage(_, { tabId: id, runId }, { profile }): Promise<InPageState> {
    const ready = configuredProviders(profile.describe()).includes(profile.settings().provider);
    return { tab: { id, url: (await browser.tabs.get(id)).url ?? "" }, runId, ready };
  },
  keepCorner: (corner, popup, { inPage }) => inPage.change(popup, { corner }),
  leaveRun: (_, popup, { inPage }) => inPage.change(popup, { runId: undefined }),
  closeInPage: (_, popup, { inPage }) => inPage.close(popup),
  openToolbar: () => browser.action.openPopup().catch(() => refuse("page_useToolbar")),
  openFullTab: async ({ section }) => void (await browser.tabs.create({ url: `/popup/tab.html#${section}` })),
};

/** Any site can frame the page. Only the frame that we built in this tab has the tab's token. */
function popupOf({ tab, frameId }: Runtime.MessageSender, token: unknown, services: Services): InPagePopup | undefined {
  const popup = services.inPage.in(tab?.id);
  return frameId && token && popup?.token === token ? popup : undefined;
}

/** It hears of no other run or tab. */
export function admitInPage(port: Runtime.Port, services: Services): void {
  services.uiPorts.admit(port, (event) => {
    const popup = popupOf(port.sender ?? {}, port.name.replace("in-page ", ""), services);
    if (!popup) return false;
    if (event.type === "run") return event.runId === popup.runId;
    return event.type === "in-page" ? event.tabId === popup.tabId : event.type === "profile" || event.type === "drafts";
  });
}

export async function handleInPageCommand(
  message: unknown,
  sender: Runtime.MessageSender,
  services: Services,
): Promise<unknown> {
  const { name, params, pass } = Envelope.parse(message);
  const popup = popupOf(sender, pass.token, services) ?? refuse("page_refused");
  if (name === "profile") return narrowed(services.profile.describe(), sender.tab?.url);
  if (name === "drafts") return draftsFor(services.drafts.all, popup);
  if (name === "keepDrafts") return keepDrafts(uiCommands.keepDrafts.parse(params), popup, services);
  if (Object.hasOwn(commands, name)) {
    return commands[name as Name](inPageCommands[name as Name].parse(params) as never, popup, services);
  }
  if (!Object.hasOwn(uiCommands, name)) refuse("page_refused");
  const { tabId, runId } = popup;
  const deciding = runId && (name === "answer" || name === "resume");
  const pending = deciding ? (await services.runs.load(runId)).run.state.pending : undefined;
  const asker = { tabId, runId, pending, visible: pass.visible };
  if (!mayAsk(name as UiCommand, uiCommands[name as UiCommand].parse(params), asker)) refuse("page_refused");
  return handleCommand({ name, params }, services);
}

function keepDrafts(changes: DraftChanges, popup: InPagePopup, { drafts }: Services): Promise<undefined> {
  const message = popup.runId && changes[messageDraft(popup.runId)];
  if (message !== undefined) noteTyping(popup.tabId, message ?? "");
  return drafts.change(Object.fromEntries(Object.entries(changes).map(([key, text]) => [storedKey(key, popup), text])));
}

/** Enough to say when a task on this site would ask, and what a run costs. */
function narrowed({ settings: { ask, prices, sites } }: Profile, url = ""): Profile {
  const here = Object.entries(sites).filter(([site]) => site === siteOf(url));
  const settings = { ...DEFAULT_SETTINGS, ask, prices, sites: Object.fromEntries(here) };
  return { settings, keys: [], secrets: [], servers: [] };
}

function refuse(message: "page_refused" | "page_useToolbar"): never {
  throw new Error(browser.i18n.getMessage(message));
}
