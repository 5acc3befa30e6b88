import type { z } from "../../../src/base/zod.ts";
import type { ResultOf } from "../../../src/protocol/commands/index.ts";
import type { InPagePopup } from "../../platform/session-memory.ts";
import type { Client } from "../../services/clients/client.ts";
import type { Services } from "../services.ts";

/** The in-page popup that sent a command, and the address of the page around it. */
export interface FromInPage {
  popup: InPagePopup;
  url?: string;
}

/** The client that sent a command. The signal aborts when it no longer waits for the reply. */
export interface FromClient {
  client: Client;
  signal: AbortSignal;
}

/** One function for each command of a table. `from` is given only for the in-page popup, and `outside` for a client. */
export type Handlers<Table extends Record<string, { params: z.ZodType }>> = {
  [Name in keyof Table]: (
    params: z.output<Table[Name]["params"]>,
    services: Services,
    from?: FromInPage,
    outside?: FromClient,
  ) => ResultOf<Table[Name]> | Promise<ResultOf<Table[Name]>>;
};
