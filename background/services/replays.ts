import { MessageError } from "../../src/base/english.ts";
import { msg, reasonOf } from "../../src/base/message.ts";
import { givenSecretsNamedIn, splitSecrets } from "../../src/gate/secrets/given-secrets.ts";
import { secretsNamedIn } from "../../src/gate/secrets/placeholders.ts";
import type { SentFiles } from "../../src/protocol/sent-files.ts";
import { withKnownNames } from "../../src/routines/names.ts";
import { extractedBy, outcomeOf } from "../../src/routines/outcome.ts";
import { requireAddresses } from "../../src/routines/play/bind.ts";
import { valuesFor } from "../../src/routines/values.ts";
import type { Run } from "../../src/run/run.ts";
import type { RunConfig } from "../../src/schema/log.ts";
import type { Pass } from "../../src/schema/pass.ts";
import type { CommitHooks, PreApprovals, ReplayOutcome } from "../../src/schema/replay.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { parameterNamed, type Values } from "../../src/schema/routine.ts";
import type { UserProfile } from "./profile.ts";
import type { RunService, Serially } from "./run-service.ts";
import type { Runs } from "./runs.ts";

export interface ReplayRequest {
  routine: Routine;
  values: Values;
  tabId: number;
  /** The replay starts here, and not on the routine's start page. */
  url?: string;
  options?: Partial<RunConfig>;
  /** If false, no model is asked to repair a step, even where one is set up. */
  repairs?: boolean;
  /** The routine copies a table that the user has pointed at, and is not saved. */
  copy?: boolean;
  standing?: PreApprovals;
  batch?: string;
  rows?: number;
  passes?: Pass[];
  hooks?: CommitHooks;
  trial?: boolean;
  files?: SentFiles;
}

interface Dependencies {
  profile: Pick<UserProfile, "hasModel" | "secrets">;
  runs: Pick<Runs, "load" | "giveSecrets">;
  runService: Pick<RunService, "start">;
  serially: Serially;
}

/** Starts replays, and reports the outcome of each. */
export class Replays {
  readonly #waiting = new WeakMap<Run, (outcome: ReplayOutcome) => void>();

  constructor(private readonly deps: Dependencies) {}

  /** Rejects with a sentence where the values or addresses don't fit. `ended` never rejects. */
  async start(request: ReplayRequest): Promise<{ runId: string; ended: Promise<ReplayOutcome> }> {
    const { tabId, url, options, standing, batch, rows, passes, hooks, trial } = request;
    const routine = withKnownNames(request.routine);
    const { runService, profile } = this.deps;
    const values = valuesFor(routine, request.values);
    // A placeholder in a value would be typed as its secret, so a spreadsheet could put a password where others read
    // it.
    const [secret] = Object.values(values).flatMap((value) => this.secretsNamedIn(value, options));
    if (secret) throw new MessageError(msg("valueNamesSecret", { name: secret }));
    const repairs = request.repairs !== false && !trial && profile.hasModel(options);
    const { logged: replay, secrets } = splitSecrets({
      routine,
      values,
      url,
      repairs,
      copy: request.copy,
      standing,
      batch,
      rows,
      trial,
      passes,
    });
    requireAddresses(replay);
    const run = await this.deps.serially(() =>
      runService.start(routine.name, tabId, url ?? routine.start, options, request.files, { replay, hooks, secrets }),
    );
    const ended = new Promise<ReplayOutcome>((resolve) => this.#waiting.set(run, resolve));
    this.follow(run);
    return { runId: run.journal.id, ended };
  }

  secretsNamedIn(value: string, options?: Partial<RunConfig>): string[] {
    return [...secretsNamedIn(value, this.deps.profile.secrets(options?.client?.id)), ...givenSecretsNamedIn(value)];
  }

  /** Gives a replay the secrets that it lost when the browser closed. Its other values can't change. */
  async giveAgain(runId: string, values: Values): Promise<void> {
    const { run } = await this.deps.runs.load(runId);
    const { replay } = run.state;
    const secrets = Object.entries(values).map(([name, value]) => {
      const parameter = replay && parameterNamed(replay.routine, name);
      const [placeholder] = givenSecretsNamedIn((parameter && replay.values[parameter.name]) ?? "");
      if (!placeholder) throw new MessageError(msg("parameterNotSecret", { name }));
      return [placeholder, value];
    });
    await this.deps.runs.giveSecrets(run, Object.fromEntries(secrets));
  }

  follow(run: Run): void {
    if (!run.ended || run.working) return;
    const tell = this.#waiting.get(run);
    this.#waiting.delete(run);
    if (!tell) return;
    const outcome = outcomeOf(run.state);
    extractedBy(run.journal).then(
      (extracted) => tell({ ...outcome, extracted: [...outcome.extracted, ...extracted] }),
      (error) => tell({ ...outcome, reason: outcome.reason ?? reasonOf(error) }),
    );
  }
}
