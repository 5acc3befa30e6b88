import type { z } from "../../../src/base/zod.ts";
import type { ResultOf } from "../../../src/protocol/commands/index.ts";
import type { InPagePopup } from "../../platform/session-memory.ts";
import type { Services } from "../services.ts";

/** The in-page popup that sent a command, and the address of the page around it. */
export interface FromInPage {
  popup: InPagePopup;
  url?: string;
}

/** One function for each command of a table. `from` is given only if the in-page popup sent the command. */
export type Handlers<Table extends Record<string, { params: z.ZodType }>> = {
  [Name in keyof Table]: (
    params: z.output<Table[Name]["params"]>,
    services: Services,
    from?: FromInPage,
  ) => ResultOf<Table[Name]> | Promise<ResultOf<Table[Name]>>;
};
