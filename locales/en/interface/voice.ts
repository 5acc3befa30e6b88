export default {
  voice_label: "Voice",
  voice_hint:
    "The microphone in the popup starts a conversation with Gemini, on your Gemini key. The spending caps don’t count it.",
  voice_model: "Voice model",
  voice_start: "Talk to Tabhand",
  voice_turnOff: "Turn off",
  voice_clear: "Clear the transcript",
  voice_transcript: "Transcript",
  voice_interrupted: "(interrupted)",
  voice_noSearch:
    "This conversation has no Google Search, because the key has no quota for it. Search needs billing in Google AI Studio.",
  voice_off: "Microphone off",
  voice_asking: "Waiting for the microphone…",
  voice_connecting: "Microphone on · connecting…",
  voice_on: "Microphone on",
  voice_reconnecting: "Microphone on · reconnecting…",
  spoken_user: "You",
  spoken_model: "Tabhand",
  spoken_started: "Started",
  spoken_stopped: "Stopped",
  spoken_refused: "Not started",
  microphone_asking: "Allow the microphone",
  microphone_askingHint:
    "Your browser asks at the top of this page. While the microphone is on, all that it hears is sent to Gemini.",
  microphone_consent: "Send your voice to Gemini?",
  microphone_consentHint:
    "While the microphone is on, all that it hears is sent to Gemini. Firefox counts a voice as personally identifying information, and will ask you to agree.",
  microphone_blocked: "The microphone is blocked",
  microphone_blockedHint:
    "Allow it with the icon in the address bar, and for this browser in your system’s privacy settings. Then try again.",
  microphone_missing: "No microphone or speaker was found",
  microphone_missingHint: "Connect both, then try again.",
  microphone_broken: "The microphone could not be opened",
  microphone_brokenHint: "Another program may be using it. Close that, then try again.",
  microphone_on: "The microphone is on",
  microphone_onHint:
    "This tab holds it while you work in others, and closing the tab turns it off. The transcript is in Tabhand’s popup.",
  microphone_continue: "Continue",
  microphone_retry: "Try again",
} as const;
