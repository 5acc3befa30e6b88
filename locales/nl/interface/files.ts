export default {
  files_folder: "Map",
  files_folderHint: "Een map in de downloadmap van je browser. Geen bestand daarin wordt overschreven.",
  files_uploads: "Bestanden om te uploaden",
  files_uploadsHint:
    "Elke rij uploadt het bestand dat erin staat. Alleen de bestanden die je hier kiest zijn bereikbaar.",
  files_missing: "Ontbreekt nog ({count}): {names}",
  files_given: "Bestanden klaar: {count}",
  files_chooseFolder: "Kies een map",
  files_chooseFiles: "Kies bestanden",
  files_tooLarge: "Overgeslagen, want een bestand mag hoogstens {size} zijn: {names}",
};
