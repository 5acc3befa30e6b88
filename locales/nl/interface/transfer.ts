export default {
  data_lead:
    "Eén bestand bevat je instellingen, routines, planningen, spreadsheets en taken met hun schermafbeeldingen. Het bevat nooit sleutels of geheimen.",
  export_title: "Exporteren",
  export_hint: "Schermafbeeldingen tonen alles wat op je pagina’s stond, dus houd het bestand privé.",
  export_button: "Naar een bestand exporteren",
  export_writing: "Bestand wordt geschreven…",
  import_title: "Importeren",
  import_hint: "Je ziet eerst wat er zou veranderen. Bestanden tot {limit}.",
  import_button: "Kies een bestand…",
  import_reading: "Bestand wordt gelezen… {percent}%",
  import_review: "{file} nakijken",
  import_runs: "Toe te voegen taken: {count}",
  import_known: "Taken die je al hebt, en die blijven zoals ze zijn: {count}",
  import_runsHint: "Geïmporteerde taken kun je lezen, maar nooit voortzetten.",
  import_overLimit:
    "De geschiedenis zou boven {limit} komen, dus de oudste schermafbeeldingen en daarna de oudste taken zouden worden verwijderd.",
  import_noChanges: "Er zou geen instelling veranderen.",
  import_changes: "Over te nemen instellingen",
  import_risky: "Neem deze alleen over uit een bestand dat je vertrouwt",
  import_riskyHint:
    "Ze kunnen je schermafbeeldingen ergens anders heen sturen, het model sturen, of Tabhand minder laten vragen.",
  import_confirm: "Importeren",
  import_done: "Geïmporteerd. Taken toegevoegd: {runs}. Instellingen gewijzigd: {settings}.",
  import_storing: "Importeren…",
  export_failed: "De export kon niet worden geschreven ({detail}). Maak ruimte vrij als de schijf vol is.",
  import_failed:
    "De import kon niet worden opgeslagen ({detail}). Maak ruimte vrij als de schijf vol is. Er is niets gewijzigd.",
  import_grants: "Een import staat nooit een site toe. Wil je deze, voeg ze dan toe bij Goedkeuring en sites: {sites}",
  import_schedules: "Toe te voegen planningen: {count}",
  import_schedulesHint: "Ze blijven uit tot je ze aanzet.",
  import_batches: "Toe te voegen spreadsheets: {count}",
  import_batchesHint:
    "Geen ervan start vanzelf. Wat ervoor was goedgekeurd of opnieuw verzonden mocht worden, wordt opnieuw gevraagd.",
  import_ledger: "Rijen om als verzonden te onthouden: {count}",
  import_ledgerHint:
    "Ze worden alleen opnieuw verzonden als jij dat zegt. De rijen die je hier hebt verzonden, blijven bekend.",
  import_knownOthers: "Routines, planningen en spreadsheets die je al hebt, en die blijven zoals ze zijn: {count}",
  import_unreadableRules: "Deze siteregels noemen geen site en worden weggelaten: {rules}",
  import_noKeys:
    "Een export bevat geen sleutels, aanmeldingen, MCP-servers, geheimen of wachtwoorden. Voer opnieuw in wat je nodig hebt.",
  import_notTaken: "Instellingen niet aangevinkt, en dus ongewijzigd: {count}.",
  change_hostedTools: "De eigen hulpmiddelen van de aanbieder",
  change_screenshots: "Hoe schermafbeeldingen worden verzonden",
  change_screenshots_inline: "In het verzoek",
  change_screenshots_file: "Als bestanden bij de aanbieder",
  change_screenshots_url: "Als links",
  change_uploadUrl: "Het adres dat je schermafbeeldingen bewaart",
  change_fromTo: "{from} → {to}",
  change_unset: "Niet ingesteld",
  change_on: "Aan",
  change_off: "Uit",
  change_price: "Prijs van {model}",
  change_cap: "Limiet: {name}",
  change_address: "Het adres dat je schermafbeeldingen krijgt",
  change_block: "{site} blokkeren",
  refusal_oversized: "Dit bestand is groter dan de limiet van {limit}. Er is niets gewijzigd.",
  refusal_tooMuch: "De export zou groter zijn dan {limit}, te groot om te importeren. Verwijder eerst wat taken.",
  refusal_encoding:
    "Dit bestand is geen UTF-8-tekst. Is het een opnieuw opgeslagen export, sla het dan op als UTF-8. Er is niets gewijzigd.",
  refusal_foreign:
    "Dit bestand is geen export van Tabhand. Kies het bestand zoals Tabhand het schreef: JSON, in UTF-8. Er is niets gewijzigd.",
  refusal_newer:
    "Dit bestand komt van een nieuwere Tabhand. Werk Tabhand bij om het te importeren. Er is niets gewijzigd.",
  refusal_older:
    "Dit bestand is van vóór de eerste uitgave van Tabhand en kan niet worden geïmporteerd. Er is niets gewijzigd.",
  refusal_syntax: "Dit bestand is afgebroken of geen geldige JSON. Exporteer het opnieuw. Er is niets gewijzigd.",
  refusal_damaged: "Dit bestand is beschadigd ({detail}). Exporteer het opnieuw. Er is niets gewijzigd.",
};
