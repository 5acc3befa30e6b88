import app from "./interface/app.ts";
import batches from "./interface/batches.ts";
import cards from "./interface/cards.ts";
import clients from "./interface/clients.ts";
import editor from "./interface/editor.ts";
import files from "./interface/files.ts";
import flow from "./interface/flow.ts";
import hand from "./interface/hand.ts";
import history from "./interface/history.ts";
import models from "./interface/models.ts";
import routines from "./interface/routines.ts";
import run from "./interface/run.ts";
import safety from "./interface/safety.ts";
import schedules from "./interface/schedules.ts";
import start from "./interface/start.ts";
import steps from "./interface/steps.ts";
import tables from "./interface/tables.ts";
import transfer from "./interface/transfer.ts";
import voice from "./interface/voice.ts";
import writes from "./interface/writes.ts";

export default {
  ...app,
  ...batches,
  ...cards,
  ...clients,
  ...editor,
  ...files,
  ...flow,
  ...hand,
  ...history,
  ...models,
  ...routines,
  ...run,
  ...safety,
  ...schedules,
  ...start,
  ...steps,
  ...tables,
  ...transfer,
  ...voice,
  ...writes,
};
