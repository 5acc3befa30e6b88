// The routine and the spreadsheet that `npm start` offers. They need no key.
import type { Routine } from "../src/schema/routine.ts";

export const EXAMPLE_ID = "practice-guests";
export const EXAMPLE_FILE = "guests.csv";

/** The site forgets its guests when it stops, so each port has a routine of its own, of which the ledger knows nothing. */
export function exampleRoutine(site: string): Routine {
  const start = new URL("/guests", site);
  return {
    format: "tabhand-routine",
    version: 1,
    id: `${EXAMPLE_ID}-${start.port}`,
    name: "Example: register guests on the practice site",
    start: start.href,
    parameters: [
      { name: "Company", kind: "text", example: "Practice Office" },
      { name: "Ticket", kind: "text", example: "00001" },
      { name: "Arrival", kind: "date", example: "2031-03-14" },
      { name: "Meal", kind: "choice", example: "Fish" },
    ],
    steps: [
      { do: "fill", target: { role: "textbox", name: "Company" }, value: "{Company}" },
      { do: "fill", target: { role: "textbox", name: "Ticket" }, value: "{Ticket}" },
      { do: "fill", target: { role: "textbox", name: "Arrival" }, value: "{Arrival}" },
      { do: "choose", target: { role: "combobox", name: "Meal" }, value: "{Meal}" },
      {
        do: "click",
        target: { role: "button", name: "Submit" },
        consequence: "submit",
        expect: { texts: ["The guest is registered."] },
      },
    ],
  };
}

export const EXAMPLE_ROWS = `Company,Ticket,Arrival,Meal
Example Bakery,00017,14/03/2031,Vegetarian
Sample Cycles,00023,14/03/2031,Fish
"Nuts, Bolts & Co",00108,15/03/2031,Vegan
Café Modèle,00214,14/03/2031,Fish
Muster Möbel,00305,16/03/2031,Vegetarian
見本商店,00311,15/03/2031,Fish
Trial Tiles,00420,14/03/2031,Vegan
Voorbeeld Verf,00456,15/03/2031,Vegetarian
Пример Печать,00502,16/03/2031,Fish
Placeholder Plants,00577,14/03/2031,Vegan
Oficina Exemplo,00631,15/03/2031,Fish
مكتبة المثال,00702,16/03/2031,Vegetarian
Mock Marine,00745,14/03/2031,Fish
Dummy Dairy,00810,15/03/2031,Vegetarian
Specimen Signs,00999,16/03/2031,Vegan
`;
