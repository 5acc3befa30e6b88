export default {
  notice_clientGaveUp: "De agent wachtte niet langer, dus de rest is niet gedaan.",
  notice_clientNoWindow:
    "Dit vraagt om goedkeuring, en de browser heeft geen venster om die te vragen. Het is daarom geweigerd en niet verstuurd. Start de opdracht zonder --headless, of met --yes.",
  notice_clientLeft: "De agent of het script heeft de verbinding verbroken.",
  notice_clientLost:
    "De verbinding met de agent of het script is weggevallen, omdat de browser of Tabhand opnieuw is gestart.",
  notice_clientDone: "De agent is klaar in dit tabblad.",
  notice_clientMoved: "De agent heeft een ander tabblad gekregen.",
  notice_clientIdle: "De agent deed {count} minuten niets, en heeft dit tabblad daarom verlaten.",
  notice_clientRefused: "De gebruiker laat dit programma de browser niet gebruiken.",
  notice_clientForbidden: "Een extern programma mag dat niet. Alleen de gebruiker kan het, in Tabhand zelf.",
  notice_clientVersion: "De opdracht tabhand en de extensie begrijpen elkaar niet. Werk ze allebei bij.",
};
