import { abortable } from "../../../src/base/async.ts";
import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import type { Database } from "../../../src/store/database.ts";

/** What the user has decided about outside programs: whether any may connect, and which names are allowed. */
export class ClientAccess {
  on = false;
  allowed: string[] = [];
  /** By name, the questions that the user has yet to answer. */
  readonly #asking = new Map<string, PromiseWithResolvers<boolean>>();

  constructor(
    private readonly database: Database,
    private readonly onAsk: (name: string) => void,
  ) {}

  get asking(): string[] {
    return [...this.#asking.keys()];
  }

  async load(): Promise<void> {
    Object.assign(this, await this.database.get("clients", "access"));
  }

  setOn(on: boolean): Promise<void> {
    return this.#save({ on, allowed: this.allowed });
  }

  async decide(name: string, isAllowed: boolean): Promise<void> {
    const others = this.allowed.filter((each) => each !== name);
    await this.#save({ on: this.on, allowed: isAllowed ? [...others, name] : others });
    this.#asking.get(name)?.resolve(isAllowed);
    this.#asking.delete(name);
  }

  /** Resolves once the name is allowed. The question stays open when the signal aborts, so it can be answered late. */
  async require(name: string, signal: AbortSignal): Promise<void> {
    if (this.allowed.includes(name)) return;
    const known = this.#asking.get(name);
    const question = known ?? Promise.withResolvers<boolean>();
    this.#asking.set(name, question);
    if (!known) this.onAsk(name);
    if (!(await abortable(question.promise, signal))) throw new MessageError(msg("clientRefused"));
  }

  async #save(access: { on: boolean; allowed: string[] }): Promise<void> {
    await this.database.put("clients", access, "access");
    Object.assign(this, access);
  }
}
