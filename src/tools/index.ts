import { Refusal } from "../ports/computer.ts";
import type { RunContext } from "../run/context.ts";
import type { PreparedTool, Tool } from "../run/tool.ts";
import type { RunConfig } from "../schema/log.ts";
import { acceptDialog } from "./accept-dialog.ts";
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
import { readPage } from "./read-page.ts";
import { remoteTools } from "./remote.ts";
import { switchTab } from "./switch-tab.ts";

/** The order is part of every request, and so of the provider's cache. */
export const TOOLS: readonly Tool[] = [
  navigate,
  listTabs,
  openTab,
  switchTab,
  closeTab,
  readPage,
  findInPage,
  extractTable,
  acceptDialog,
  askUser,
  giveUp,
  ...HISTORY_TOOLS,
  ...HOSTED_TOOLS,
];

export function ownTools(config: RunConfig): Tool[] {
  return TOOLS.filter((tool) => tool.offered(config));
}

export function toolsOf({ state: { config, attachments, replay }, environment }: RunContext): Tool[] {
  if (replay?.driver === "routine") return [...TOOLS];
  const remote = environment.servers().flatMap(remoteTools);
  const files = attachments.length ? [attachFiles(attachments)] : [];
  return [...ownTools(config), ...[...files, ...remote].filter((tool) => tool.offered(config))];
}

export function toolNamed(run: RunContext, name: string): Tool | undefined {
  return toolsOf(run).find(({ spec }) => spec.name === name);
}

export function prepareTool(run: RunContext, name: string, args: unknown): PreparedTool {
  const tool = toolNamed(run, name);
  if (tool) return tool.prepare(args);
  const names = toolsOf(run)
    .map(({ spec }) => spec.name)
    .join(", ");
  throw new Refusal(`There is no function ${JSON.stringify(name)}. The functions are ${names}.`);
}
