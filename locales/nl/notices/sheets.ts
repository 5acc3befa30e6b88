export default {
  notice_sheetRows: "Het bestand heeft meer dan 100.000 rijen.",
  notice_sheetBytes: "Het bestand is groter dan 50 MB.",
  notice_sheetUnpacked: "Het bestand is uitgepakt groter dan 50 MB.",
  notice_sheetSplit: "Splits het in kleinere bestanden.",
  notice_sheetDamaged: "De werkmap is beschadigd. Open die in een spreadsheetprogramma en sla opnieuw op.",
  notice_sheetEncoding:
    'De tekst van het bestand is niet geldig in de codering {name}. Sla het op als "CSV UTF-8" of als xlsx.',
  notice_sheetQuote: "Rij {row} heeft een aanhalingsteken dat niet wordt gesloten, of tekst na het sluitende.",
  notice_sheetNoRows: "Het bestand heeft geen rijen onder de kop in rij {row}.",
  notice_sheetLong:
    "Rij {row} heeft meer cellen dan de kop. Zet een waarde met het scheidingsteken tussen aanhalingstekens.",
  notice_sheetShort: "Rij {row} eindigt vóór de kolom {name}. Vul de rij aan of verwijder die.",
  notice_sheetError: "In rij {row} bevat {name} de fout {value}.",
  notice_sheetFormula: "In rij {row} bevat {name} een formule die nooit is berekend.",
  notice_sheetMixed:
    "In rij {row} is {name} {text}, met de dag eerst, maar rij {other} heeft de maand eerst. Schrijf datums als 2024-01-31.",
  notice_sheetAmbiguous:
    "In rij {row} is {name} {text}, een dubbelzinnige datum: het kan {one} of {other} zijn. Schrijf een van beide.",
  notice_sheetAmbiguousNumber:
    "In rij {row} is {name} {text}, een dubbelzinnig getal. Schrijf het als {one} of {other}.",
  notice_sheetMergedHeader: "Rij {row} is samengevoegd met de kop. Zet de kop op één rij.",
  notice_sheetOnlyMerged:
    "Rij {row} heeft in de kolommen van de routine alleen samengevoegde cellen. Splits ze, of verwijder de rij.",
  notice_sheetPassword: "De werkmap heeft een wachtwoord. Sla een kopie zonder wachtwoord op.",
  notice_sheetArchive: "Het bestand is een archief, maar geen xlsx- of ods-werkmap. Sla het op als xlsx of CSV.",
  notice_sheetNoText: "Het bestand is geen spreadsheet. Kies een CSV-, xlsx-, xls- of ods-bestand.",
  notice_sheetNoHeader: "Rij {row} is leeg, en kan dus niet de kop zijn.",
  notice_sheetHeaderless: "De kolom {name} ontbreekt, want het bestand lijkt geen kop te hebben.",
  notice_sheetTotals:
    "Rij {row} lijkt een rij met totalen, maar is niet de som van de rijen erboven. Verwijder de rij, of zet die bovenaan als die ingevoerd moet worden.",
  notice_sheetMixedUnits:
    "In rij {row} is {name} {text}, maar een eerdere rij heeft {other}. Alleen het getal wordt ingevoerd, dus schrijf alles in één eenheid.",
  notice_sheetHoldsError: "{name} bevat de fout {value}.",
  notice_sheetShortened:
    "{name} is een lang getal dat een spreadsheetprogramma heeft ingekort, dus de laatste cijfers zijn weg. Schrijf het voluit, als tekst.",
  notice_sheetNoDay: "{name} is {text}, een dag die niet bestaat.",
  notice_sheetUnused: "De routine voert deze kolommen niet in: {names}.",
  notice_sheetLeftHidden: "Verborgen of weggefilterde rijen worden weggelaten: {rows}.",
  notice_sheetLeftTotals: "Rijen met totalen worden weggelaten: {rows}.",
  notice_sheetLeftNotes: "Rijen met alleen een kopje, een opmerking of eenheden worden weggelaten: {rows}.",
  notice_sheetNamesakes: "Rijen die als een totaal heten, maar niets optellen, worden ingevoerd: {rows}.",
  notice_sheetReadAs:
    "In rij {row} is {name} {text}, en dat wordt ingevoerd als {value}. De andere rijen worden ook zo gelezen.",
  notice_sheetNotUnicode:
    'Het bestand is geen Unicode. Het is gelezen als {name}, en dat geeft {text}. Klopt dat niet, sla het dan op als "CSV UTF-8".',
  notice_sheetWillFail: "Deze rijen kunnen niet worden ingevoerd en zullen mislukken: {rows}.",
};
