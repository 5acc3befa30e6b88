export default {
  voice_label: "Spraak",
  voice_hint:
    "De microfoon in de pop-up begint een gesprek met Gemini, met je Gemini-sleutel. De uitgavenlimieten tellen dat niet mee.",
  voice_model: "Spraakmodel",
  voice_start: "Praat met Tabhand",
  voice_turnOff: "Uitzetten",
  voice_clear: "Transcript wissen",
  voice_transcript: "Transcript",
  voice_interrupted: "(onderbroken)",
  voice_noSearch:
    "Dit gesprek heeft geen Google Zoeken, omdat de sleutel daar geen quotum voor heeft. Zoeken vereist facturering in Google AI Studio.",
  voice_off: "Microfoon uit",
  voice_asking: "Wacht op de microfoon…",
  voice_connecting: "Microfoon aan · verbinden…",
  voice_on: "Microfoon aan",
  voice_reconnecting: "Microfoon aan · opnieuw verbinden…",
  spoken_user: "Jij",
  spoken_model: "Tabhand",
  spoken_started: "Gestart",
  spoken_stopped: "Gestopt",
  spoken_refused: "Niet gestart",
  microphone_asking: "Sta de microfoon toe",
  microphone_askingHint:
    "Je browser vraagt het boven aan deze pagina. Zolang de microfoon aanstaat, gaat alles wat hij hoort naar Gemini.",
  microphone_consent: "Je stem naar Gemini sturen?",
  microphone_consentHint:
    "Zolang de microfoon aanstaat, gaat alles wat hij hoort naar Gemini. Firefox ziet een stem als persoonlijk identificeerbare informatie, en vraagt je toestemming.",
  microphone_blocked: "De microfoon is geblokkeerd",
  microphone_blockedHint:
    "Sta hem toe met het pictogram in de adresbalk, en voor deze browser in de privacyinstellingen van je systeem. Probeer het dan opnieuw.",
  microphone_missing: "Geen microfoon of luidspreker gevonden",
  microphone_missingHint: "Sluit beide aan en probeer het opnieuw.",
  microphone_broken: "De microfoon kon niet worden geopend",
  microphone_brokenHint: "Misschien gebruikt een ander programma hem. Sluit dat en probeer het opnieuw.",
  microphone_on: "De microfoon staat aan",
  microphone_onHint:
    "Dit tabblad houdt hem vast terwijl je in andere werkt; sluit je het, dan gaat hij uit. Het transcript staat in de pop-up van Tabhand.",
  microphone_continue: "Doorgaan",
  microphone_retry: "Opnieuw proberen",
};
