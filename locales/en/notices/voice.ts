export default {
  notice_voiceKey: "Voice needs a Gemini key. Add one in the settings.",
  notice_voiceLost: "The connection to Gemini was lost.",
  notice_checkNetwork: "Check your network.",
  notice_voiceGarbled: "The server sent something that is not a message of the Live API.",
  notice_voiceRefused: "Gemini refused the conversation. Check the key and the voice model in the settings.",
  notice_voiceQuota: "The key has no quota left for voice. Turn on billing in Google AI Studio, or try again later.",
  notice_voiceUnreachable:
    "Gemini's Live API could not be reached at {host}. Check your network, the address and the key.",
  notice_microphoneLost: "The microphone was disconnected, or its permission taken back.",
  notice_silence: "Nobody spoke for {count} minutes.",
} as const;
