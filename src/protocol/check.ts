import type { Message } from "../base/message.ts";
import type { ProviderId, Sight } from "../schema/settings.ts";

/** The outcome of a connection test. */
export interface CheckResult {
  provider: ProviderId;
  ok: boolean;
  problem?: Message;
  /** The test would pass if the connection had these settings. */
  worksWith?: Sight;
  /** Plain text for a bug report. It holds no key. */
  report: string;
}
