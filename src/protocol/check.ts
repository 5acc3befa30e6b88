import type { Message } from "../base/message.ts";
import type { ProviderId } from "../schema/settings.ts";

/** The outcome of a connection test. */
export interface CheckResult {
  provider: ProviderId;
  ok: boolean;
  problem?: Message;
  /** Plain text for a bug report. It holds no key. */
  report: string;
}
