// All that the loop gets from outside. It imports no tool, routine or provider itself.
import type { Redactor } from "../gate/secrets/redactor.ts";
import type { ImageFormat } from "../ports/computer.ts";
import type { Planner } from "../ports/planner.ts";
import type { UserFiles } from "../ports/user-files.ts";
import type { RunConfig } from "../schema/log.ts";
import type { Secret, Settings } from "../schema/settings.ts";
import type { RunState } from "../state/state.ts";
import type { Driver } from "./driver.ts";
import type { Tool } from "./tool.ts";

/** The user's circumstances. They are read afresh at each use, so that a new block or secret holds at once. */
export interface Circumstances {
  settings(): Settings;
  secrets(): Secret[];
  redactor(): Redactor;
  online(): boolean;
  locale: string;
  os: string;
}

export interface Environment extends Circumstances {
  /** Whoever decides the run's next turn. */
  driver(state: RunState): Driver;
  /** The functions that the run's driver may call. */
  tools(state: RunState): Tool[];
  files: UserFiles;
  planner(config: RunConfig): Planner;
  imageFormat(config: RunConfig): ImageFormat;
  /** Whether a conversation that was held under one configuration can go on under the other. */
  sharesConversation(a: RunConfig, b: RunConfig): boolean;
}
