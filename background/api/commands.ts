import browser, { type Runtime } from "webextension-polyfill";
import { MessageError } from "../../src/base/english.ts";
import { msg, reasonOf } from "../../src/base/message.ts";
import { issueMessage } from "../../src/base/message-schema.ts";
import { z } from "../../src/base/zod.ts";
import type { Role } from "../../src/protocol/commands/command.ts";
import {
  authorize,
  type CommandName,
  type CommandResult,
  type commands,
  Envelope,
  type Sender,
} from "../../src/protocol/commands/index.ts";
import type { UiReply } from "../../src/protocol/ui.ts";
import type { InPagePopup } from "../platform/session-memory.ts";
import { batchHandlers } from "./handlers/batches.ts";
import { clientHandlers } from "./handlers/clients.ts";
import { fileSearchHandlers } from "./handlers/file-search.ts";
import { fileHandlers } from "./handlers/files.ts";
import type { FromClient, Handlers } from "./handlers/handlers.ts";
import { inPageHandlers } from "./handlers/in-page.ts";
import { pointingHandlers } from "./handlers/pointing.ts";
import { profileHandlers } from "./handlers/profile.ts";
import { recordingHandlers } from "./handlers/recording.ts";
import { routineHandlers } from "./handlers/routines.ts";
import { runHandlers } from "./handlers/runs.ts";
import { scheduleHandlers } from "./handlers/schedules.ts";
import { tableHandlers } from "./handlers/tables.ts";
import { voiceHandlers } from "./handlers/voice.ts";
import { popupWithToken } from "./in-page.ts";
import type { Services } from "./services.ts";

const handlers: Handlers<typeof commands> = {
  ...batchHandlers,
  ...clientHandlers,
  ...fileSearchHandlers,
  ...fileHandlers,
  ...inPageHandlers,
  ...pointingHandlers,
  ...profileHandlers,
  ...recordingHandlers,
  ...routineHandlers,
  ...runHandlers,
  ...scheduleHandlers,
  ...tableHandlers,
  ...voiceHandlers,
};

/** Carries out a command, if the table of commands allows it to the sender's role. */
export async function handleCommand(
  message: unknown,
  role: Exclude<Role, "client">,
  source: Runtime.MessageSender,
  services: Services,
): Promise<unknown> {
  const envelope = Envelope.parse(message);
  const popup = role === "inPage" ? popupWithToken(source, envelope.pass?.token, services) : undefined;
  const sender = role === "inPage" ? popup && inPageSender(popup, envelope, services) : { role };
  const command = sender && (await authorize(envelope, sender));
  if (!command) throw new Error(browser.i18n.getMessage(role === "inPage" ? "page_refused" : "app_commandRefused"));
  return handlers[command.name](command.params as never, services, popup && { popup, url: source.tab?.url });
}

/** The same, for a client that the user has allowed. */
export async function handleClientCommand(envelope: Envelope, from: FromClient, services: Services): Promise<unknown> {
  const { isLaunched, runIds, batchIds } = from.client;
  const command = await authorize(envelope, { role: "client", isLaunched, runIds, batchIds });
  if (!command) throw new MessageError(msg("clientForbidden"));
  return handlers[command.name](command.params as never, services, undefined, from);
}

function inPageSender({ tabId, runId }: InPagePopup, { pass }: Envelope, { runs }: Services): Sender {
  return {
    role: "inPage",
    tabId,
    runId,
    visible: !!pass?.visible,
    pending: async () => (runId ? (await runs.load(runId)).run.state.pending : undefined),
  };
}

export async function replyWith(result: Promise<unknown>): Promise<UiReply<CommandName>> {
  try {
    return { result: (await result) as CommandResult<CommandName> };
  } catch (error) {
    return { error: error instanceof z.ZodError ? issueMessage(error.issues[0]) : reasonOf(error) };
  }
}
