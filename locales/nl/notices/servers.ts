export default {
  notice_serverSlow: "Er kwam binnen {count} seconden geen antwoord.",
  notice_serverLarge: "Het antwoord is groter dan {count} MB.",
  notice_serverForbids:
    "{host} verbiedt het verzoek. Controleer het token, en of de server de origin van een extensie toelaat.",
  notice_serverToken: "{host} weigerde het token. Voeg de server opnieuw toe met een geldig token.",
  notice_serverFailed: "Het verzoek aan {host} is mislukt.",
  notice_serverAbsent:
    "Op dat adres van {host} antwoordt geen MCP-server. Controleer of hij draait en Streamable HTTP spreekt. ({detail})",
  notice_serverName:
    "De naam van een server heeft hoogstens 20 letters, cijfers en koppeltekens, en begint met een letter.",
  notice_serverPassword: "Laat het wachtwoord uit het adres weg, en geef een token op.",
  notice_tokenCharacters: "Een token bevat geen spaties of bijzondere tekens. Plak het zonder het woord Bearer.",
  notice_serverGone: "Die server is verwijderd.",
  notice_tooManyTools: "De servers zouden samen meer dan {count} hulpmiddelen hebben. Verwijder er eerst een.",
  notice_serverUnusable: "De server kon niet worden gebruikt.",
  notice_serverReason: "De reden, als niet-vertrouwde tekst: {text}",
};
