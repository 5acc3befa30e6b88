export default {
  notice_sheetRows: "Het bestand heeft meer dan 100.000 rijen.",
  notice_sheetBytes: "Het bestand is groter dan 50 MB.",
  notice_sheetUnpacked: "Het bestand is uitgepakt groter dan 50 MB.",
  notice_sheetSplit: "Splits het in kleinere bestanden.",
  notice_sheetOld:
    "Het bestand is een oude .xls-werkmap of heeft een wachtwoord. Sla het zonder wachtwoord op als xlsx of CSV.",
  notice_sheetArchive: "Het bestand is een archief, maar geen xlsx-werkmap. Sla het op als xlsx of CSV.",
  notice_sheetDamaged: "De werkmap is beschadigd. Open die in een spreadsheetprogramma en sla opnieuw op.",
  notice_sheetEncoding:
    'De tekst van het bestand is niet geldig in de codering {name}. Sla het op als "CSV UTF-8" of als xlsx.',
  notice_sheetQuote: "Rij {row} heeft een aanhalingsteken dat niet wordt gesloten, of tekst na het sluitende.",
  notice_sheetNoRows: "Het bestand heeft geen rijen onder de kop in rij {row}.",
  notice_sheetLong:
    "Rij {row} heeft meer cellen dan de kop. Zet een waarde met het scheidingsteken tussen aanhalingstekens.",
  notice_sheetShort: "Rij {row} eindigt vóór de kolom {name}. Vul de rij aan of verwijder die.",
  notice_sheetBlank: "Rij {row} is leeg in alle kolommen van de routine. Vul de rij in of verwijder die.",
  notice_sheetUnits: "Rij {row} lijkt een rij met eenheden. Verwijder die.",
  notice_sheetTotals:
    "Rij {row} lijkt een rij met totalen. Verwijder die, of zet de rij hoger als die ingevoerd moet worden.",
  notice_sheetError: "In rij {row} bevat {name} de fout {value}.",
  notice_sheetFormula: "In rij {row} bevat {name} een formule die nooit is berekend.",
  notice_sheetNoDate:
    "In rij {row} is {name} {text}, en dat is geen datum met een jaartal van vier cijfers. Schrijf het als 2024-01-31.",
  notice_sheetMixed:
    "In rij {row} is {name} {text}, met de dag eerst, maar rij {other} heeft de maand eerst. Schrijf datums als 2024-01-31.",
  notice_sheetAmbiguous:
    "In rij {row} is {name} {text}, een dubbelzinnige datum: het kan {one} of {other} zijn. Schrijf een van beide.",
  notice_sheetAmbiguousNumber:
    "In rij {row} is {name} {text}, een dubbelzinnig getal. Schrijf het als {one} of {other}.",
  notice_sheetMergedHeader: "Rij {row} is samengevoegd met de kop. Zet de kop op één rij.",
  notice_sheetOnlyMerged:
    "Rij {row} heeft in de kolommen van de routine alleen samengevoegde cellen. Splits ze, of verwijder de rij.",
};
