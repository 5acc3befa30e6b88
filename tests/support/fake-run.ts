// The real loop on a fake computer, with a scripted planner and a store in memory.

import { EventEmitter, once } from "node:events";
import { abortable } from "../../src/base/async.ts";
import { Redactor } from "../../src/gate/secrets/redactor.ts";
import type { Planner, PlanRequest } from "../../src/ports/planner.ts";
import { connectionOf } from "../../src/providers/descriptors.ts";
import { replayDriverFor } from "../../src/routines/play/driver.ts";
import type { Driver } from "../../src/run/driver.ts";
import type { Environment } from "../../src/run/environment.ts";
import { Journal, type Store } from "../../src/run/journal.ts";
import { modelDriver } from "../../src/run/model-driver.ts";
import { Run } from "../../src/run/run.ts";
import type { Action, Point } from "../../src/schema/actions.ts";
import type { Ending, Entry, EntryOf, RunConfig } from "../../src/schema/log.ts";
import type { Pending } from "../../src/schema/pending.ts";
import type { Replay } from "../../src/schema/replay.ts";
import type { Server } from "../../src/schema/server.ts";
import { DEFAULT_SETTINGS, type Secret, type Settings } from "../../src/schema/settings.ts";
import type { Call, Check, Turn } from "../../src/schema/turn.ts";
import { toolsOf } from "../../src/tools/index.ts";
import { FakeComputer, type FakePage } from "./fake-computer.ts";
import { inEnglish } from "./in-english.ts";
import { until } from "./until.ts";

/** A turn's calls, its final answer, parts of a turn, or an error to throw. */
type Ready = Call[] | string | Partial<Turn> | Error;
export type FakeTurn = Ready | ((request: PlanRequest) => Ready | Promise<Ready>);

export const clickAt = (at: Point): Action => ({ type: "click", at, button: "left", count: 1, modifiers: [] });

export function actionsCall(actions: Action[], checks: Check[] = []): Call {
  return { kind: "actions", id: crypto.randomUUID(), checks, actions };
}

export function toolCall(name: string, args: unknown = {}, checks: Check[] = []): Call {
  return { kind: "tool", id: crypto.randomUUID(), checks, name, args };
}

/** A request waits until the script has a turn for it. */
class FakePlanner implements Planner {
  /** The briefing and the conversation of each request, as JSON. */
  readonly requests: string[] = [];
  readonly #turns: FakeTurn[] = [];
  readonly #events = new EventEmitter();

  script(...turns: FakeTurn[]): void {
    this.#turns.push(...turns);
    this.#events.emit("scripted");
  }

  async next(request: PlanRequest, signal: AbortSignal): Promise<Turn> {
    this.requests.push(JSON.stringify((await this.preview(request)).body));
    while (!this.#turns.length) await once(this.#events, "scripted", { signal });
    const scripted = this.#turns.shift() as FakeTurn;
    const ready =
      typeof scripted === "function" ? await abortable(Promise.resolve(scripted(request)), signal) : scripted;
    if (ready instanceof Error) throw ready;
    const usage = { input: 1000, cachedInput: 0, cacheWrite: 0, output: 100 };
    const blank = { model: connectionOf(DEFAULT_SETTINGS).model, text: "", final: false, calls: [], usage, items: [] };
    if (typeof ready === "string") return { ...blank, text: ready, final: true };
    return Array.isArray(ready) ? { ...blank, calls: ready } : { ...blank, ...ready };
  }

  async preview({ briefing, conversation }: PlanRequest): Promise<{ url: string; body: unknown }> {
    return { url: "https://model.test/", body: inEnglish({ briefing, conversation }) };
  }
}

interface Setup {
  task?: string;
  config?: Partial<RunConfig>;
  settings?: Partial<Settings>;
  secrets?: Secret[];
  servers?: Server[];
  replay?: Replay;
  /** In place of the model. */
  driver?: Driver;
  onChange?(): void;
}

/** Script `planner`, then call `start`. A test may change `settings` and `secrets` while the run works. */
export class FakeRun {
  readonly computer: FakeComputer;
  readonly planner = new FakePlanner();
  readonly settings: Settings;
  readonly secrets: Secret[];
  /** The texts of the files that the user gave, and of the downloads that were kept, by name. */
  readonly given = new Map<string, string>();
  readonly kept = new Map<string, string>();
  run: Run;
  readonly #environment: Environment;

  constructor(
    page: FakePage,
    {
      task = "Do the task.",
      config,
      settings,
      secrets = [],
      servers = [],
      replay,
      driver,
      onChange = () => {},
    }: Setup = {},
  ) {
    this.computer = new FakeComputer(page);
    this.settings = { ...DEFAULT_SETTINGS, ...settings };
    this.secrets = secrets;
    this.#environment = {
      settings: () => this.settings,
      secrets: () => this.secrets,
      redactor: () => new Redactor(this.secrets),
      driver: (state) => driver ?? replayDriverFor(state) ?? modelDriver(),
      tools: (state) => toolsOf(state, servers),
      files: {
        given: async (name) => (this.given.has(name) ? new File([this.given.get(name) ?? ""], name) : undefined),
        announce() {},
        keep: async ({ id, name }, nameOf) => {
          this.kept.set(nameOf(name), this.computer.saved[id]?.text ?? "");
          return nameOf(name);
        },
        read: async ({ id, name, keptAs }) => new File([this.computer.saved[id]?.text ?? ""], keptAs ?? name),
      },
      imageFormat: () => "jpeg",
      sharesConversation: (a, b) => a.provider === b.provider,
      planner: () => this.planner,
      online: () => true,
      locale: "en",
      os: "Linux",
    };
    const { provider } = this.settings;
    const whole = {
      provider,
      ...connectionOf(this.settings),
      approveAll: false,
      attended: true,
      ...config,
    };
    const { url } = page;
    this.run = this.#open(
      [
        { type: "started", at: Date.now(), task, config: whole, url, site: new URL(url).origin, replay },
        { type: "placed", at: Date.now(), place: { session: "fake", tabs: [{ number: 1, id: 1, url }], current: 1 } },
      ],
      onChange,
    );
  }

  start(...turns: FakeTurn[]): this {
    this.planner.script(...turns);
    this.run.go();
    return this;
  }

  /** A click on the control of this name, where it is now. */
  click(name: string): Action {
    return clickAt(this.computer.pointOf(name));
  }

  entries<Type extends Entry["type"]>(type: Type): EntryOf<Type>[] {
    return inEnglish(this.run.journal.entries).filter((entry): entry is EntryOf<Type> => entry.type === type);
  }

  /** What the run waits for. Fails at once if it ends instead. */
  async pending(): Promise<Pending> {
    await this.#atRest();
    const { pending, ending } = this.run.state;
    if (!pending) throw new Error(`The run asked nothing, and ended: ${JSON.stringify(ending)}`);
    return inEnglish(pending);
  }

  /** How the run ends. Fails at once if it waits for the user instead. */
  async ended(): Promise<Ending> {
    await this.#atRest();
    const { pending, ending } = this.run.state;
    if (!ending) throw new Error(`The run has not ended, and waits: ${JSON.stringify(pending)}`);
    return inEnglish(ending);
  }

  /** Waits for a question, answers it, and returns it. */
  async answer(approve: boolean, text?: string, allow?: "task" | "site"): Promise<Pending> {
    const pending = await this.pending();
    this.run.answer({ id: pending.id, approve, text, allow });
    return pending;
  }

  #atRest(): Promise<unknown> {
    return until(() => !this.run.working && this.run.state.status !== "running", "the run to wait or end");
  }

  #open(entries: Entry[], onChange: () => void): Run {
    const files = new Map<string, Blob>();
    const store: Store = {
      async append(batch) {
        for (const [id, file] of batch.files ?? []) files.set(id, file);
      },
      image: async (_, shotId) => `data:,${shotId}`,
      file: async (_, id) => files.get(id),
    };
    return new Run(new Journal("fake", entries, store, () => {}), this.computer, this.#environment, onChange);
  }
}
