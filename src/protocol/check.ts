import type { ProviderId } from "../schema/settings.ts";

/** The outcome of a connection test. */
export interface CheckResult {
  provider: ProviderId;
  ok: boolean;
  problem?: string;
  /** Plain text for a bug report. It holds no key. */
  report: string;
}
