export default {
  notice_fileNotGiven: "{name} is niet een van de opgegeven bestanden.",
  notice_fileTooLarge: "{name} is groter dan {count} MB.",
  notice_fileRefused: "De pagina heeft het bestand geweigerd.",
  notice_downloadNone: "Er kwam geen bestand.",
  notice_downloadWithheld:
    "De browser is niet begonnen het bestand op te slaan. Sta deze site toe meerdere bestanden te downloaden, en laat de browser opslaan zonder te vragen waar.",
  notice_downloadBroke: "De download van {name} is mislukt of geannuleerd.",
  notice_downloadStalled: "De download van {name} is blijven steken.",
  notice_downloadGone: "De browser kent de download {name} niet meer.",
  notice_downloadUnreadable:
    "De download {name} kan niet worden doorgegeven, omdat de site hetzelfde bestand niet opnieuw stuurt. Met de opdracht tabhand kan het wel.",
  notice_diskSilent: "De opdracht tabhand gaf geen antwoord.",
};
