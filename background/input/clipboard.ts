import type { Clip, InputOutcome } from "../../src/protocol/input.ts";
import type { InputContext } from "./context.ts";

/** The run's own clipboard, which never holds a secret. */
export class RunClipboard {
  content?: Clip;

  keep(outcome: InputOutcome | undefined, context: InputContext): void {
    if (!outcome?.copied) return;
    const { text, rich } = outcome.copied;
    const redacted = context.redact(text);
    // Tags and entities can hide a secret from the redactor, so the markup is dropped at any sign of a secret.
    const clean = redacted === text && rich.every(([, data]) => context.redact(data) === data);
    this.content = { text: redacted, rich: clean ? rich : [] };
  }
}
