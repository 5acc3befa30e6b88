// A page sends one of the commands in commands/ with `runtime.sendMessage`, and gets a `UiReply`. Over a port, it gets
// a `UiEvent` whenever it should ask again.

import type { Message } from "../base/message.ts";
import type { CommandName, CommandResult } from "./commands/index.ts";

/** An error is a sentence for the user. */
export type UiReply<Name extends CommandName> = { result: CommandResult<Name> } | { error: Message };

/** An in-page popup names its port by its token. */
export type UiPort = "ui" | `in-page ${string}`;

/** Something changed. A port closes whenever the background stops: connect again, and ask again. */
export type UiEvent =
  | { type: "profile" }
  | { type: "drafts" }
  | { type: "routines" }
  | { type: "recording" }
  | { type: "batch" }
  | { type: "schedule" }
  | { type: "voice" }
  | { type: "run"; runId: string }
  | { type: "in-page"; tabId: number };
