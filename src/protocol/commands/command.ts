import { z } from "../../base/zod.ts";
import type { Pending } from "../../schema/pending.ts";

/**
 * Who sent a command. "page" is one of the extension's own pages, which only the user can open. "bridge" is the page
 * through which the `tabhand` command works. "inPage" is the popup in a frame of a site's page. "client" is an outside
 * program that the user has let into this browser.
 */
export type Role = "page" | "bridge" | "inPage" | "client";

/** What the background knows about the in-page popup that sent a command. */
export interface InPageContext {
  tabId: number;
  /** The one run that the popup may see. */
  runId?: string;
  /** The browser reports that nothing covers, fades or distorts the popup. */
  visible: boolean;
  /** Loads the popup's run, and gives the question that it waits on. */
  pending(): Promise<Pending | undefined>;
}

/** What the background knows about the client that sent a command. */
export interface ClientContext {
  /** The browser was started for it. */
  isLaunched: boolean;
  /** The runs and the batches that it has started. */
  runIds: ReadonlySet<string>;
  batchIds: ReadonlySet<string>;
}

export const isClientsRun = ({ runId }: { runId: string }, { runIds }: ClientContext): boolean => runIds.has(runId);

/** A role that is left out is refused. The in-page popup and a client may have to meet a condition. */
export interface Roles<Params> extends Partial<Record<"page" | "bridge", true>> {
  client?: true | ((params: Params, client: ClientContext) => boolean);
  inPage?: true | ((params: Params, popup: InPageContext) => boolean | Promise<boolean>);
}

export interface Command<Params extends z.ZodType, Reply> {
  params: Params;
  /** Declared with `returns<Type>()`. A command without it replies with nothing. */
  reply?: { type?: Reply };
  /** It does no harm if it is carried out twice, so it may be sent again when its reply was lost. */
  repeatable?: true;
  roles: Roles<z.output<Params>>;
}

export function command<Params extends z.ZodType, Reply = undefined>(
  definition: Command<Params, Reply>,
): Command<Params, Reply> {
  return definition;
}

/** Carries only a type. Replies come from the background, so nobody parses them. */
export const returns = <Reply>(): { type?: Reply } => ({});

export const none = z.object({});

/** The two roles that speak for the user, and that no site can reach. */
export const USER = { page: true, bridge: true } as const;
