import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { Redactor } from "../src/gate/secrets/redactor.ts";
import { Answer } from "../src/schema/pending.ts";
import type { Question, RunEvent } from "./events.ts";
import { inEnglish } from "./events.ts";
import { ALLOW_KEYS, wordingOf } from "./wording.ts";

export interface Streams {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable;
  stderr: Writable;
}

/** Whoever is told of a job, and answers its questions. */
export type Output = Pick<Terminal, "asking" | "show" | "ask" | "withdraw">;

/** Standard input and output, for a person or for a program. */
export class Terminal {
  readonly #streams: Streams;
  readonly #json: boolean;
  readonly #redactor: Redactor;
  #open?: { question: Question; resolve(answer: Answer): void };
  #asked = (): void => {};
  #input: "unread" | "open" | "closed" = "unread";

  constructor(streams: Streams, json: boolean, keys: string[]) {
    this.#streams = streams;
    this.#json = json;
    this.#redactor = new Redactor([], keys);
  }

  get asking(): boolean {
    return !!this.#open;
  }

  show(given: RunEvent): void {
    const event = inEnglish(given);
    const text = this.#json ? `${JSON.stringify(event)}\n` : wordingOf(event);
    this.#streams.stdout.write(this.#redactor.text(text));
  }

  /** Never resolves if the question is withdrawn first. */
  ask(question: Question): Promise<Answer> {
    this.show(question);
    return new Promise((resolve) => {
      this.#open = { question, resolve };
      this.#asked();
      if (this.#input === "closed") this.#declineUnheard();
      if (this.#input === "unread") void this.#read();
    });
  }

  /** The question was answered elsewhere, or the run is over. */
  withdraw(): void {
    if (this.#open && !this.#json) this.#streams.stdout.write("\n");
    this.#open = undefined;
  }

  async #read(): Promise<void> {
    const { stdin } = this.#streams;
    this.#input = "open";
    // What a person typed before the first question was shown does not answer it.
    const deafUntil = stdin.isTTY ? Date.now() + 200 : 0;
    try {
      for await (const line of createInterface({ input: stdin, terminal: false })) {
        if (!this.#open && !stdin.isTTY) await new Promise<void>((resolve) => (this.#asked = resolve));
        if (Date.now() >= deafUntil) this.#hear(line.trim());
      }
    } catch {
      // An input that can't be read is as good as closed.
    }
    this.#input = "closed";
    this.#declineUnheard();
  }

  #hear(line: string): void {
    const question = this.#open?.question;
    if (!question || (this.#json && !line)) return;
    const answer = this.#json ? parseJson(line, question) : parseWords(line, question);
    if (answer) this.#answer(answer);
    else
      this.#streams.stderr.write(
        this.#json ? `Expected {"id":"${question.id}","approve":true} or false.\n` : "Type y or n: ",
      );
  }

  /** A question that is not an approval can still be answered in the popup. */
  #declineUnheard(): void {
    if (this.#open?.question.type === "approval") this.#answer({ id: this.#open.question.id, approve: false });
  }

  #answer(answer: Answer): void {
    this.#open?.resolve(answer);
    this.#open = undefined;
  }
}

function parseJson(line: string, { id }: Question): Answer | undefined {
  try {
    const answer = Answer.parse(JSON.parse(line));
    return answer.id === id ? answer : undefined;
  } catch {
    return undefined;
  }
}

function parseWords(line: string, question: Question): Answer | undefined {
  const { id } = question;
  if (question.type === "waiting" && question.kind === "question")
    return { id, approve: true, text: line || undefined };
  if (!line) return { id, approve: question.type === "waiting" };
  const allow =
    question.type === "approval" && question.mayAllow?.find((each) => ALLOW_KEYS[each] === line.toLowerCase());
  if (allow) return { id, approve: true, allow };
  return /^(y|yes|n|no)$/i.test(line) ? { id, approve: /^y/i.test(line) } : undefined;
}
