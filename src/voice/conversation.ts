import { Queue } from "../base/async.ts";
import type { Message } from "../base/message.ts";
import type { Dial, Heard, Said } from "../ports/voice-channel.ts";
import type { Line, ToAudio } from "../protocol/voice.ts";
import { fromTabhand } from "../providers/shared/report.ts";
import { carryOut, type FunctionResult, type Tasks } from "./functions.ts";
import { SpeechConsent } from "./speech-consent.ts";
import type { Transcript } from "./transcript.ts";

/** About five seconds of the microphone are kept while there is no connection. */
const MOST_HELD_SOUNDS = 50;

type TrackedCall = Extract<Heard, { type: "call" }>;

export interface ConversationOptions {
  dial: Dial;
  tasks: Tasks;
  transcript: Transcript;
  speaker(order: ToAudio): void;
  /** The status or the transcript has changed. */
  changed(): void;
  /** The user or the model has spoken. */
  spoke(): void;
  failed(error: Message): void;
  signal: AbortSignal;
}

/** One spoken conversation, from the microphone opening to its closing. */
export class Conversation {
  status: "connecting" | "on" | "reconnecting" = "connecting";
  readonly #send: (said: Said) => void;
  readonly #consent = new SpeechConsent();
  readonly #queue = new Queue();
  /** The function calls, by id. A resumed session may repeat a call, and then gets the first result again. */
  readonly #calls = new Map<string, { answer: Promise<FunctionResult>; withdrawal: AbortController }>();
  #heldSounds: string[] = [];
  #heldAnswers: [TrackedCall, FunctionResult][] = [];
  #news?: string;
  #answering = false;

  constructor(private readonly setting: ConversationOptions) {
    this.#send = setting.dial((heard) => this.#hear(heard), setting.signal);
  }

  sound(data: string): void {
    if (this.status === "on") this.#send({ type: "sound", data });
    else if (this.#heldSounds.push(data) > MOST_HELD_SOUNDS) this.#heldSounds.shift();
  }

  /**
   * Sends the model a notice once it has finished speaking. It arrives as the user's text, so it must quote no page.
   */
  announce(news: string): void {
    this.#news = news;
    this.#deliver();
  }

  #hear(heard: Heard): void {
    const { transcript, speaker, changed, spoke, failed } = this.setting;
    switch (heard.type) {
      case "connected":
        if (this.status === "connecting" && !heard.search) transcript.add({ kind: "no-search" });
        this.status = "on";
        if (!heard.resumed) this.#heldAnswers = [];
        for (const data of this.#heldSounds.splice(0)) this.sound(data);
        break;
      case "reconnecting":
        this.status = "reconnecting";
        this.#endTurn();
        break;
      case "failed":
        failed(heard.error);
        return;
      case "sound":
        this.#answering = true;
        speaker({ type: "play", data: heard.data, rate: heard.rate });
        return;
      case "words":
        transcript.addWords(heard.speaker, heard.text);
        // A cough is transcribed too, as "<noise>" or a full stop, and must not count as a request.
        if (!/[\p{L}\p{N}]/u.test(heard.text.replace(/<.*?>|\[.*?\]/g, ""))) break;
        spoke();
        if (heard.speaker === "user") this.#consent.userSpoke();
        break;
      case "found":
        transcript.add({ kind: "found", finding: heard.finding });
        this.#consent.suspend();
        break;
      case "call":
        void this.#answer(heard);
        return;
      case "cancelled":
        this.#calls.get(heard.id)?.withdrawal.abort();
        return;
      case "interrupted":
        speaker({ type: "hush" });
        transcript.interrupt();
        this.#consent.turnOver();
        break;
      case "turn-over":
        this.#endTurn();
    }
    this.#deliver();
    changed();
  }

  #endTurn(): void {
    this.#answering = false;
    this.#consent.turnOver();
    this.setting.transcript.endTurn();
  }

  async #answer(call: TrackedCall): Promise<void> {
    const { tasks, transcript, changed } = this.setting;
    let known = this.#calls.get(call.id);
    if (!known) {
      const withdrawal = new AbortController();
      const signal = AbortSignal.any([this.setting.signal, withdrawal.signal]);
      const context = { tasks, consent: this.#consent, show: (line: Line) => transcript.add(line), signal };
      known = { withdrawal, answer: this.#queue.add(() => carryOut(call.name, call.args, context)) };
      this.#calls.set(call.id, known);
    }
    const answer = await known.answer;
    if (!known.withdrawal.signal.aborted) this.#heldAnswers.push([call, answer]);
    this.#deliver();
    changed();
  }

  #deliver(): void {
    if (this.status !== "on") return;
    for (const [{ id, name }, { result, untrusted }] of this.#heldAnswers.splice(0)) {
      if (untrusted) this.#consent.suspend();
      this.#send({ type: "result", id, name, result });
    }
    if (!this.#news || this.#answering) return;
    this.#consent.suspend();
    this.#send({ type: "notice", text: fromTabhand(this.#news) });
    this.#news = undefined;
  }
}
