// `npm run pictures`: every state of the interface goes to dist/pictures, and those that the docs show to docs/pictures.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { fullTab, interruptions, purchase } from "../popup/tour.ts";
import { spreadsheet } from "../popup/tour-batch.ts";
import { besideThePage } from "../popup/tour-beside.ts";
import { writes } from "../popup/tour-writes.ts";
import { recording } from "../recording/tour.ts";
import { routines } from "../routines/tour.ts";
import { browserName, testAtScale, until } from "../support/index.ts";
import { language } from "../support/language.ts";
import { tablesAndFiles } from "../tables/tour.ts";
import { pictureOf } from "./camera.ts";

const FOLDER = `dist/pictures/${browserName}-${language}`;
const PUBLISHED = {
  working: "working-light",
  approval: "approval-light",
  answer: "answer-dark",
  "in-page": "page-working-light",
  history: "history-light",
  welcome: "welcome-light",
  recording: "page-recording-light",
  routine: "routine-review-light",
  columns: "sheet-mapping-light",
  rows: "batch-results-light",
  agents: "agents-light",
};

// Only Chromium's pictures are published, and need to be sharp.
const test = testAtScale(browserName === "chrome" ? 2 : 1);

// The parts of one tour build on each other's runs. Each tour begins with a clean profile.
const TOURS = {
  "the interface": [purchase, interruptions, fullTab, besideThePage, tablesAndFiles, recording, routines, spreadsheet],
  "held writes": [writes],
};

test.for(Object.keys(TOURS))(
  "the pictures of %s are taken",
  { timeout: 240_000 },
  async (tour, { session, tabhand, model, otherSite }) => {
    mkdirSync(FOLDER, { recursive: true });
    // Chromium refuses a third capture within a second.
    const wholeTab = () =>
      until(() =>
        tabhand.evaluate(() =>
          chrome.tabs.captureVisibleTab({ format: "png" }).then(
            (url) => url.split(",")[1],
            () => "",
          ),
        ),
      );
    async function look(state, theme, view) {
      const picture = await (state.startsWith("page-") ? wholeTab() : pictureOf(session, view));
      writeFileSync(`${FOLDER}/${state}-${theme}.png`, picture, "base64");
    }
    for (const part of TOURS[tour]) await part({ tabhand, model, otherSite, look });
    if (!FOLDER.endsWith("chrome-en")) return;
    for (const [name, picture] of Object.entries(PUBLISHED))
      cpSync(`${FOLDER}/${picture}.png`, `docs/pictures/${name}.png`);
  },
);
