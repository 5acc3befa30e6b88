// The table of every command that the background serves. Pages import only its types, so that they load no zod.

import { z } from "../../base/zod.ts";
import { batchCommands } from "./batches.ts";
import { clientCommands } from "./clients.ts";
import type { ClientContext, Command, InPageContext } from "./command.ts";
import { fileSearchCommands } from "./file-search.ts";
import { fileCommands } from "./files.ts";
import { inPageCommands } from "./in-page.ts";
import { pointingCommands } from "./pointing.ts";
import { profileCommands } from "./profile.ts";
import { recordingCommands } from "./recording.ts";
import { routineCommands } from "./routines.ts";
import { runCommands } from "./runs.ts";
import { scheduleCommands } from "./schedules.ts";
import { tableCommands } from "./tables.ts";
import { voiceCommands } from "./voice.ts";

export const commands = {
  ...batchCommands,
  ...clientCommands,
  ...fileSearchCommands,
  ...fileCommands,
  ...inPageCommands,
  ...pointingCommands,
  ...profileCommands,
  ...recordingCommands,
  ...routineCommands,
  ...runCommands,
  ...scheduleCommands,
  ...tableCommands,
  ...voiceCommands,
};

export type CommandName = keyof typeof commands;
export type CommandParams<Name extends CommandName> = z.input<(typeof commands)[Name]["params"]>;
export type CommandResult<Name extends CommandName> = ResultOf<(typeof commands)[Name]>;
export type ResultOf<Definition> = Definition extends { reply?: { type?: infer Result } } ? Result : never;

/** Only the in-page popup sends a `pass`. */
export const Envelope = z.object({
  name: z.string(),
  params: z.unknown(),
  pass: z.object({ token: z.string(), visible: z.boolean() }).optional(),
});
export type Envelope = z.infer<typeof Envelope>;

export type Sender =
  { role: "page" | "bridge" } | ({ role: "inPage" } & InPageContext) | ({ role: "client" } & ClientContext);

/** Gives the command with its parameters parsed, or nothing if this sender may not send it. Bad parameters throw. */
export async function authorize(
  { name, params }: Envelope,
  sender: Sender,
): Promise<{ name: CommandName; params: unknown } | undefined> {
  if (!Object.hasOwn(commands, name)) return undefined;
  const definition = commands[name as CommandName] as Command<z.ZodType, unknown>;
  const rule = definition.roles[sender.role];
  if (!rule) return undefined;
  const parsed = definition.params.parse(params);
  const allowed = rule === true || (await rule(parsed, sender as never));
  return allowed ? { name: name as CommandName, params: parsed } : undefined;
}
