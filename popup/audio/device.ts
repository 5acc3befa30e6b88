import { signal } from "@preact/signals";
import browser from "webextension-polyfill";
import type { AudioPort, FromAudio, ToAudio } from "../../src/protocol/voice.ts";
import { maySendVoice } from "../browser.ts";
import { ask } from "../link.ts";
import { record } from "./recorder.ts";
import { Speaker } from "./speaker.ts";

export type MicrophoneState = "asking" | "consent" | "blocked" | "missing" | "broken" | "on";

const FAULTS: Record<string, MicrophoneState> = { NotAllowedError: "blocked", NotFoundError: "missing" };

export const stage = signal<MicrophoneState>("asking");

const ending = new AbortController();
const port = browser.runtime.connect({ name: "audio" satisfies AudioPort });
let speaker: Speaker | undefined;

port.onDisconnect.addListener(() => {
  ending.abort();
  // A background that died has left its badge saying that the microphone is on. Any command starts it again.
  ask("voice", {}).then(turnOff, turnOff);
});
port.onMessage.addListener((message) => {
  const order = message as ToAudio;
  if (order.type === "listen") void listen();
  if (order.type === "play") speaker?.play(order.data, order.rate);
  if (order.type === "hush") speaker?.hush();
});

function tell(message: FromAudio): void {
  if (!ending.signal.aborted) port.postMessage(message);
}

export async function listen(): Promise<void> {
  stage.value = "asking";
  try {
    if (!(await maySendVoice())) {
      stage.value = "consent";
      return;
    }
    const listener = { sound: (data: string) => tell({ type: "sound", data }), lost: () => tell({ type: "lost" }) };
    speaker = new Speaker(await record(listener, ending.signal));
    stage.value = "on";
    tell({ type: "listening" });
  } catch (error) {
    stage.value = FAULTS[(error as Error).name] ?? "broken";
    tell({ type: "unavailable" });
  }
}

export function turnOff(): void {
  ending.abort();
  port.disconnect();
  window.close();
}
