import type { Permissions } from "../gate/decide.ts";
import type { GivenSecrets } from "../gate/secrets/given-secrets.ts";
import type { Redactor } from "../gate/secrets/redactor.ts";
import type { CommitHooks } from "../schema/replay.ts";
import type { RunState } from "../state/state.ts";
import type { Environment } from "./environment.ts";
import type { Journal } from "./journal.ts";

/** What holds for a run whether it is at work or waits. */
export class RunScope {
  readonly state: RunState;

  constructor(
    readonly journal: Journal,
    readonly environment: Environment,
    readonly hooks: CommitHooks | undefined,
    readonly given: GivenSecrets,
  ) {
    this.state = journal.state;
  }

  get redactor(): Redactor {
    return this.given.addTo(this.environment.redactor());
  }

  /** For what comes from a page, which may also show a card number that the user never stored. */
  get pageRedactor(): Redactor {
    return this.environment.settings().maskSensitiveFields ? this.redactor.withCards() : this.redactor;
  }

  get permissions(): Permissions {
    const settings = this.environment.settings();
    const { ask = settings.ask, approveAll, client, attended } = this.state.config;
    // A client is unattended only in a browser that was started for it, and with no window nobody could grant a site.
    const anySite = !!client && !attended;
    return { ask, approveAll, anySite, grants: this.state.grants, rules: settings.sites };
  }
}
