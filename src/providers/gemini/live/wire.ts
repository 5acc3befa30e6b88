// The messages of Gemini's Live API.

import { z } from "../../../base/zod.ts";
import type { Heard, Said } from "../../../ports/voice-channel.ts";
import { MICROPHONE_RATE } from "../../../protocol/voice.ts";
import type { Briefing } from "../../../schema/turn.ts";
import { findingsOf } from "../findings.ts";
import { Grounding } from "../wire.ts";

const PATH = "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent";
const USUAL_RATE = 24_000;

const Transcription = z.object({ text: z.string().optional() }).optional();
const LivePart = z.object({ inlineData: z.object({ mimeType: z.string(), data: z.string() }).optional() });
const LiveCall = z.object({ id: z.string(), name: z.string(), args: z.unknown().optional() });

export const ServerMessage = z.object({
  setupComplete: z.object({}).optional(),
  serverContent: z
    .object({
      modelTurn: z.object({ parts: z.array(LivePart).default([]) }).optional(),
      inputTranscription: Transcription,
      outputTranscription: Transcription,
      groundingMetadata: Grounding.optional(),
      interrupted: z.boolean().optional(),
      turnComplete: z.boolean().optional(),
    })
    .optional(),
  toolCall: z.object({ functionCalls: z.array(LiveCall).default([]) }).optional(),
  toolCallCancellation: z.object({ ids: z.array(z.string()).default([]) }).optional(),
  goAway: z.object({}).optional(),
  sessionResumptionUpdate: z.object({ newHandle: z.string().optional(), resumable: z.boolean().optional() }).optional(),
});
export type ServerMessage = z.infer<typeof ServerMessage>;

/** A browser's WebSocket can send no header, so the key goes in the address. */
export function socketAddress(baseUrl: string, key: string): string {
  const { origin, pathname } = new URL(baseUrl);
  const root = pathname.replace(/(\/v1beta)?\/*$/, "");
  return `${origin.replace(/^http/, "ws")}${root}${PATH}?key=${encodeURIComponent(key)}`;
}

/** Live ignores `parametersJsonSchema`, and closes the socket over an `additionalProperties` in `parameters`. */
function liveSchema(schema: unknown): unknown {
  const text = JSON.stringify(schema, (key, value) => (key === "additionalProperties" ? undefined : value));
  return text && JSON.parse(text);
}

export function setupMessage(
  model: string,
  { instructions, tools }: Briefing,
  { handle, search }: { handle?: string; search: boolean },
): object {
  const functionDeclarations = tools.map(({ name, description, parameters }) => ({
    name,
    description,
    parameters: liveSchema(parameters),
  }));
  return {
    setup: {
      model: `models/${model.replace(/^models\//, "")}`,
      generationConfig: { responseModalities: ["AUDIO"] },
      systemInstruction: { parts: [{ text: instructions }] },
      tools: [...(search ? [{ googleSearch: {} }] : []), { functionDeclarations }],
      inputAudioTranscription: {},
      outputAudioTranscription: {},
      sessionResumption: { handle },
      // Without compression, the Live API ends a conversation after 15 minutes.
      contextWindowCompression: { slidingWindow: {} },
    },
  };
}

export function clientMessage(said: Said): object {
  switch (said.type) {
    case "sound":
      return { realtimeInput: { audio: { mimeType: `audio/pcm;rate=${MICROPHONE_RATE}`, data: said.data } } };
    case "notice":
      return { realtimeInput: { text: said.text } };
    case "result":
      return { toolResponse: { functionResponses: [{ id: said.id, name: said.name, response: said.result }] } };
  }
}

export function* eventsIn({ serverContent = {}, toolCall, toolCallCancellation }: ServerMessage): Generator<Heard> {
  const { modelTurn, inputTranscription, outputTranscription, interrupted, turnComplete } = serverContent;
  if (interrupted) yield { type: "interrupted" };
  if (inputTranscription?.text) yield { type: "words", speaker: "user", text: inputTranscription.text };
  for (const { inlineData } of modelTurn?.parts ?? []) {
    if (!inlineData?.mimeType.startsWith("audio/pcm")) continue;
    const rate = Number(/rate=(\d+)/.exec(inlineData.mimeType)?.[1] ?? USUAL_RATE);
    yield { type: "sound", data: inlineData.data, rate };
  }
  if (outputTranscription?.text) yield { type: "words", speaker: "model", text: outputTranscription.text };
  const groundings = serverContent.groundingMetadata ? [serverContent.groundingMetadata] : [];
  for (const finding of findingsOf({ parts: [], groundings, retrievals: [] })) yield { type: "found", finding };
  for (const call of toolCall?.functionCalls ?? []) yield { type: "call", ...call };
  for (const id of toolCallCancellation?.ids ?? []) yield { type: "cancelled", id };
  if (turnComplete) yield { type: "turn-over" };
}
