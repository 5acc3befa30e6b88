import type { Runtime } from "webextension-polyfill";
import { MessageError } from "../../../src/base/english.ts";
import { type Message, msg } from "../../../src/base/message.ts";
import type { Dial } from "../../../src/ports/voice-channel.ts";
import type { VoiceState } from "../../../src/protocol/voice.ts";
import { LiveSocket } from "../../../src/providers/gemini/live/socket.ts";
import type { Run } from "../../../src/run/run.ts";
import { BRIEFING } from "../../../src/voice/briefing.ts";
import { Conversation } from "../../../src/voice/conversation.ts";
import { Transcript } from "../../../src/voice/transcript.ts";
import type { UserProfile } from "../profile.ts";
import { Microphone } from "./microphone.ts";
import { SpokenTasks, type TaskDependencies } from "./tasks.ts";

const SILENCE_MINUTES = 10;

interface Dependencies extends TaskDependencies {
  profile: Pick<UserProfile, "redactor" | "liveAccess">;
}

interface Session {
  ending: AbortController;
  microphone: Microphone;
  tasks: SpokenTasks;
  conversation?: Conversation;
}

/** The one spoken conversation. It is never stored: should the background die, the microphone goes off. */
export class Voice {
  #session?: Session;
  #transcript = new Transcript();
  #error?: Message;
  #silence?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly deps: Dependencies,
    private readonly onChange: () => void,
  ) {}

  get active(): boolean {
    return !!this.#session;
  }

  get microphoneOn(): boolean {
    return !!this.#session?.conversation;
  }

  describe(): VoiceState {
    const status = this.#session ? (this.#session.conversation?.status ?? "asking") : "off";
    return { status, lines: this.#transcript.lines, error: this.#error };
  }

  start(): undefined {
    if (this.#session) return;
    if (!this.deps.profile.liveAccess().key) throw new MessageError(msg("voiceKey"));
    const ending = new AbortController();
    const microphone = new Microphone(
      {
        opened: () => this.#converse(session),
        sound: (data) => session.conversation?.sound(data),
        closed: (error) => this.stop(error),
      },
      ending.signal,
    );
    const session: Session = { ending, microphone, tasks: new SpokenTasks(this.deps) };
    this.#session = session;
    this.#timeSilence();
    this.clear();
  }

  stop(error?: Message): undefined {
    if (!this.#session) return;
    this.#session.ending.abort();
    this.#session = undefined;
    this.#error = error;
    this.#timeSilence();
    this.onChange();
  }

  /** Forgets the last conversation. */
  clear(): undefined {
    if (this.microphoneOn) return;
    this.#transcript = new Transcript();
    this.#error = undefined;
    this.onChange();
  }

  admit(port: Runtime.Port): void {
    if (!this.#session?.microphone.admit(port)) port.disconnect();
  }

  follow(run: Run): void {
    const news = this.#session?.tasks.newsOf(run);
    if (news) this.#session?.conversation?.announce(news);
  }

  #converse(session: Session): void {
    const dial: Dial = (hear, signal) => {
      const socket = new LiveSocket(() => this.deps.profile.liveAccess(), BRIEFING, hear, signal);
      return (said) => socket.send(said);
    };
    session.conversation ??= new Conversation({
      dial,
      tasks: session.tasks,
      transcript: this.#transcript,
      speaker: (order) => session.microphone.tell(order),
      changed: () => this.onChange(),
      spoke: () => this.#timeSilence(),
      failed: (error) => this.stop(error),
      signal: session.ending.signal,
    });
    this.onChange();
  }

  /**
   * Restarts the timer that ends a silent conversation. Only speech restarts it, since the service reconnects about as
   * often.
   */
  #timeSilence(): void {
    clearTimeout(this.#silence);
    const forgotten = (): void => this.stop(msg("silence", { count: SILENCE_MINUTES }));
    if (this.#session) this.#silence = setTimeout(forgotten, SILENCE_MINUTES * 60_000);
  }
}
