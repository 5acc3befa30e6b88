export default {
  notice_voiceKey: "Voor spraak is een Gemini-sleutel nodig. Voeg er een toe in de instellingen.",
  notice_voiceLost: "De verbinding met Gemini is verbroken.",
  notice_checkNetwork: "Controleer je netwerk.",
  notice_voiceGarbled: "De server stuurde iets dat geen bericht van de Live API is.",
  notice_voiceRefused: "Gemini weigerde het gesprek. Controleer de sleutel en het spraakmodel in de instellingen.",
  notice_voiceQuota:
    "De sleutel heeft geen quotum meer voor spraak. Zet facturering aan in Google AI Studio, of probeer het later opnieuw.",
  notice_voiceUnreachable:
    "De Live API van Gemini is op {host} niet bereikbaar. Controleer je netwerk, het adres en de sleutel.",
  notice_microphoneLost: "De microfoon is losgekoppeld, of de toestemming is ingetrokken.",
  notice_silence: "Er is {count} minuten niet gesproken.",
};
