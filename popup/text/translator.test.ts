import { expect, test } from "vitest";
import english from "../../locales/en/notices.ts";
import dutch from "../../locales/nl/notices.ts";
import { missingFrom } from "../../src/providers/missing.ts";
import { explain } from "../../src/providers/responses/errors.ts";
import { translator } from "./translator.ts";

const wordsOf = (catalogue) => (key, values) => catalogue[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
const translate = translator(english, wordsOf(dutch));

test.each([
  [
    explain({ status: 429, message: "Slow down. The page has changed." }).message,
    "De aanbieder beperkt hoe snel deze sleutel mag worden gebruikt. Het antwoord was: Slow down. The page has changed.",
  ],
  [
    missingFrom("compatible", {}),
    "Een compatibele server heeft een adres nodig. Vul het in bij de instellingen, of geef de opdracht --base-url mee.",
  ],
  [
    "Something new. api.example.com:8443 cannot be reached. Check the connection.",
    "Something new. api.example.com:8443 is niet bereikbaar. Controleer de verbinding.",
  ],
  [
    "Nothing was typed: no text field has the focus. Click one first.",
    "Er is niets getypt: geen tekstveld heeft de focus. Klik er eerst op een.",
  ],
  [
    'The page opened a dialog (alert) with the untrusted text "Sure? $kind$. It was closed.". It was closed.',
    'De pagina opende een dialoogvenster (alert) met de niet-vertrouwde tekst "Sure? $kind$. It was closed.". Het is gesloten.',
  ],
  [
    'The routine stopped at step 2 (Click "Send (now)"). The page refused it. It says: "Taken. Try again."',
    'De routine is gestopt bij stap 2 (Click "Send (now)"). De pagina heeft het geweigerd. Er staat: "Taken. Try again."',
  ],
  ['It says: "A \\"B\\". C." The page refused it.', 'Er staat: "A \\"B\\". C." De pagina heeft het geweigerd.'],
  ["full screen", "volledig scherm"],
  ["full screen, and more\n\n  of it ", "full screen, and more\n\n  of it "],
  ["", ""],
])("%j reads as %j", (text, translation) => {
  expect(translate(text)).toBe(translation);
});

test("no message is taken for another", () => {
  for (const key of Object.keys(english).filter((key) => key.startsWith("notice_"))) {
    const values = new Proxy({}, { get: (_, name) => (name === "quote" ? '"quote"' : `<${String(name)}>`) });
    expect(translate(wordsOf(english)(key, values)), key).toBe(wordsOf(dutch)(key, values));
  }
});
