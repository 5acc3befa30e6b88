// What the command was asked to do, once its arguments are parsed.

import type { JsonSchema } from "../src/base/json-schema.ts";
import type { SentFiles } from "../src/protocol/sent-files.ts";
import type { Routine, Values } from "../src/schema/routine.ts";
import type { AskMode, Connection, ProviderId } from "../src/schema/settings.ts";
import type { Size } from "./bridge/main.ts";
import type { DiskFlags } from "./disk/serve.ts";
import type { BrowserName } from "./launcher/driver.ts";
import type { RowFlags } from "./rows/flags.ts";
import type { GivenSecret } from "./secrets.ts";

export interface Flags {
  url?: string;
  browser?: BrowserName;
  headless?: boolean;
  viewport?: Size;
  scale?: number;
  profile?: string;
  provider?: ProviderId;
  model?: string;
  baseUrl?: string;
  points?: Connection["points"];
  textOnly?: boolean;
}

export interface RunFlags extends Flags, DiskFlags {
  ask?: AskMode;
  yes?: boolean;
  readOnly?: boolean;
  maxSteps?: number;
  maxCost?: number | "none";
  tool?: string[];
  schema?: JsonSchema;
  attach?: SentFiles;
  out?: string;
  json?: boolean;
  save?: string;
  /** The job is done in the user's own browser. */
  attachBrowser?: boolean;
  secrets: GivenSecret[];
}

export type ReplayInvocation = RunFlags &
  RowFlags & { command: "replay"; routine: Routine; set?: Values; trial?: boolean };
export type RunInvocation =
  (RunFlags & ({ command: "run"; task: string } | { command: "resume"; set?: Values })) | ReplayInvocation;
export type CheckFlags = Flags & { json?: boolean };
export type RecordInvocation = RunFlags & { command: "record"; url: string; save: string };
export type ConnectInvocation = Pick<Flags, "profile"> & { command: "connect"; undo?: boolean; extensionId?: string[] };
export type Invocation =
  | ConnectInvocation
  | (RunFlags & { command: "mcp" })
  | (CheckFlags & { command: "check" })
  | (Flags & { command: "open" })
  | RunInvocation
  | RecordInvocation;
