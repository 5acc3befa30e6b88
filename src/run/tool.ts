import { Refusal } from "../base/errors.ts";
import { type Message, msg } from "../base/message.ts";
import { z } from "../base/zod.ts";
import type { Box } from "../schema/actions.ts";
import type { Consequence } from "../schema/consequence.ts";
import type { Outcome, RunConfig } from "../schema/log.ts";
import type { Proposal } from "../schema/pending.ts";
import type { Finding, ToolSpec, Usage } from "../schema/turn.ts";
import type { OpenCall } from "../state/state.ts";
import type { RunContext } from "./context.ts";

/** What the gate must know of a call. Even an empty risk is asked about where the user wants to see every step. */
export interface Risk {
  destination?: string;
  consequence?: Consequence;
  /** The origin of a server that gets the call's arguments. */
  server?: string;
}

export interface ToolResult {
  /** The result as the model reads it. */
  note: Message;
  /** "done" unless given. */
  outcome?: Outcome;
  /** Sources and code to show to the user. */
  findings?: Finding[];
  /** Counts in the run's cost. */
  usage?: Usage;
  /** Arguments with which a routine can repeat the call. They name things, and hold no positions. */
  replay?: unknown;
  /** Pauses or ends the run, once the call is recorded as done. */
  afterwards?(): void;
}

export interface Use {
  open: OpenCall;
  /** What passed the gate, where the call has a risk. */
  proposal?: Proposal;
}

/** What a look shows, where that differs from what the run's driver usually gets. */
export interface Showing {
  /** A close-up of this region of the screenshot. */
  region?: Box;
  /** A screenshot, also for a driver that works from text. */
  screen?: true;
  /** Whether it has the changes in the outline. */
  changes?: boolean;
}

export interface PreparedTool {
  showing?: Showing;
  /** Missing where the call changes nothing. */
  risk?: Risk;
  /** For a call that aims at something in the page. */
  propose?(run: RunContext): Promise<Proposal>;
  /** Gives nothing if it has made the run wait for the user. It is then called again after the answer. */
  use(run: RunContext, use: Use): Promise<ToolResult | undefined>;
}

export interface Tool {
  spec: ToolSpec;
  /** Its result comes with a screenshot. */
  changesPage: boolean;
  offered(config: RunConfig): boolean;
  /** Throws a `Refusal` for arguments that don't fit. */
  prepare(args: unknown): PreparedTool;
}

interface Definition<Args> {
  name: string;
  description: string;
  /** Every property is required, as strict function calling demands; use `nullable` for the rest. */
  schema: z.ZodType<Args>;
  changesPage: boolean;
  /** Says which runs get the tool. By default, that is every run that may act. */
  offered?(config: RunConfig): boolean;
  risk?(args: Args): Risk;
  shows?(args: Args): Showing;
  propose?(args: Args, run: RunContext): Promise<Proposal>;
  use(args: Args, run: RunContext, use: Use): Promise<ToolResult | undefined> | ToolResult;
}

/** Whether a run may have the tools whose every use is a change. */
export const mayWrite = ({ readOnly, refusesWrites }: RunConfig): boolean => !readOnly && !refusesWrites;

export function defineTool<Args>(definition: Definition<Args>): Tool {
  const { name, description, schema, changesPage, offered, risk, shows, propose, use } = definition;
  const { $schema: _, ...parameters } = z.toJSONSchema(schema);
  // Without strict function calling, models leave out what they would have given as null.
  const fields = schema instanceof z.ZodObject ? Object.entries<z.ZodType>(schema.shape) : [];
  const nulls = Object.fromEntries(
    fields.flatMap(([key, field]) => (field.safeParse(null).success ? [[key, null]] : [])),
  );
  return {
    spec: { name, description, parameters },
    changesPage,
    offered: offered ?? (({ readOnly }) => !readOnly),
    prepare(raw) {
      const parsed = schema.safeParse(raw?.constructor === Object ? { ...nulls, ...raw } : raw);
      if (!parsed.success) throw new Refusal(msg("argumentsUnfit", { name, text: z.prettifyError(parsed.error) }));
      return {
        risk: risk?.(parsed.data),
        showing: shows?.(parsed.data),
        propose: propose && ((run) => propose(parsed.data, run)),
        use: async (run, how) => use(parsed.data, run, how),
      };
    },
  };
}
