// All messages to the background go through this file. The background can die at any moment, so its events carry no
// data and only tell the page when to ask again.

import browser from "webextension-polyfill";
import type { CommandName, CommandParams, CommandResult, Envelope } from "../src/protocol/commands/index.ts";
import type { UiEvent, UiPort, UiReply } from "../src/protocol/ui.ts";
import { verifiedVisible } from "./surface.ts";
import { notice } from "./text/notice.ts";
import { t } from "./text/t.ts";

const RECONNECT_MS = 250;

interface Watcher {
  concerns(event: UiEvent): boolean;
  refresh(): void;
}

export interface Watch {
  refresh(): void;
  stop(): void;
}

const watchers = new Set<Watcher>();
let port: browser.Runtime.Port | undefined;
let token: string | undefined;

/** The in-page popup is served only with the token of its tab. */
export function presentToken(given: string): void {
  token = given;
}

/** Rejects with a sentence for the user. A lost command is never sent again: it may have been carried out. */
export async function ask<Name extends CommandName>(
  name: Name,
  params: CommandParams<Name>,
): Promise<CommandResult<Name>> {
  const pass: Envelope["pass"] = token === undefined ? undefined : { token, visible: verifiedVisible.peek() };
  const reply = (await browser.runtime.sendMessage({ name, params, pass }).catch(() => {})) as
    | UiReply<Name>
    | undefined;
  if (!reply) throw new Error(t("app_noReply"));
  if ("error" in reply) throw new Error(notice(reply.error));
  return reply.result;
}

/**
 * Calls `load` now, after each event that concerns it, and after the background has been away. Calls never overlap,
 * and a burst of events makes one.
 */
export function watch(load: () => Promise<void>, concerns: Watcher["concerns"]): Watch {
  let loading = false;
  let outdated = false;
  async function refresh(): Promise<void> {
    outdated = loading;
    if (loading) return;
    loading = true;
    await load();
    loading = false;
    if (outdated && watchers.has(watcher)) void refresh();
  }
  const watcher = { concerns, refresh };
  watchers.add(watcher);
  if (port) void refresh();
  else connect();
  return { refresh, stop: () => watchers.delete(watcher) };
}

function connect(): void {
  if (port) return;
  port = browser.runtime.connect({ name: (token ? `in-page ${token}` : "ui") satisfies UiPort });
  port.onMessage.addListener((event) => {
    for (const watcher of watchers) if (watcher.concerns(event as UiEvent)) watcher.refresh();
  });
  port.onDisconnect.addListener(() => {
    port = undefined;
    // Connecting wakes the background, which a forgotten tab shouldn't do for ever.
    if (document.hidden) document.addEventListener("visibilitychange", connect, { once: true });
    else setTimeout(connect, RECONNECT_MS);
  });
  for (const watcher of watchers) watcher.refresh();
}
