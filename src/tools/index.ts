import { givableFiles } from "../run/attachments.ts";
import type { Tool } from "../run/tool.ts";
import type { RunConfig } from "../schema/log.ts";
import type { Server } from "../schema/server.ts";
import { hasFiles } from "../state/files.ts";
import type { RunState } from "../state/state.ts";
import { acceptDialog } from "./accept-dialog.ts";
import { act } from "./act.ts";
import { askUser } from "./ask-user.ts";
import { attachFiles } from "./attach-files.ts";
import { closeTab } from "./close-tab.ts";
import { extractTable } from "./extract-table.ts";
import { findInPage } from "./find-in-page.ts";
import { giveUp } from "./give-up.ts";
import { HISTORY_TOOLS } from "./history.ts";
import { HOSTED_TOOLS } from "./hosted.ts";
import { listTabs } from "./list-tabs.ts";
import { navigate } from "./navigate.ts";
import { openTab } from "./open-tab.ts";
import { outline } from "./outline.ts";
import { pageErrors } from "./page-errors.ts";
import { readPage } from "./read-page.ts";
import { readValue } from "./read-value.ts";
import { remoteTools } from "./remote.ts";
import { skipStep } from "./skip-step.ts";
import { switchTab } from "./switch-tab.ts";
import { zoom } from "./zoom.ts";

/** The tools are sent in this order in every request, so a change of order invalidates the provider's prompt cache. */
export const TOOLS: readonly Tool[] = [
  navigate,
  listTabs,
  openTab,
  switchTab,
  closeTab,
  outline,
  act,
  zoom,
  readPage,
  findInPage,
  extractTable,
  readValue,
  acceptDialog,
  askUser,
  giveUp,
  ...HISTORY_TOOLS,
  ...HOSTED_TOOLS,
];

/** A client has its own way to ask the user, and gets neither the provider's tools nor the user's MCP servers. */
const CLIENT_TOOLS: readonly Tool[] = [
  navigate,
  listTabs,
  openTab,
  switchTab,
  closeTab,
  outline,
  act,
  readPage,
  findInPage,
  extractTable,
  readValue,
  acceptDialog,
  pageErrors,
];

export function ownTools(config: RunConfig): Tool[] {
  return TOOLS.filter((tool) => tool.offered(config));
}

export function toolsOf(state: RunState, servers: Server[]): Tool[] {
  const { config, replay } = state;
  const files = hasFiles(state) ? [attachFiles(givableFiles(state))] : [];
  if (replay?.driver === "routine") return [...TOOLS, ...files];
  if (config.client?.drives) return [...CLIENT_TOOLS, ...files];
  const remote = servers.flatMap(remoteTools);
  const repairing = replay?.driver === "repair" ? [skipStep] : [];
  return [...ownTools(config), ...[...files, ...repairing, ...remote].filter((tool) => tool.offered(config))];
}
