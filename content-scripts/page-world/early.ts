import { consoleErrors } from "./console-errors.ts";
import { catchEarlyDialogs } from "./dialogs.ts";
import { untilDetached } from "./lifetime.ts";

/** The shims for a document's very start, when it is not yet known whether the run is at work or has left the tab. */
export function installEarlyShims(): void {
  const signal = untilDetached();
  catchEarlyDialogs(signal);
  consoleErrors(signal);
}
