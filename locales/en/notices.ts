import batches from "./notices/batches.ts";
import clients from "./notices/clients.ts";
import editor from "./notices/editor.ts";
import files from "./notices/files.ts";
import flow from "./notices/flow.ts";
import hand from "./notices/hand.ts";
import page from "./notices/page.ts";
import providers from "./notices/providers.ts";
import routines from "./notices/routines.ts";
import run from "./notices/run.ts";
import servers from "./notices/servers.ts";
import settings from "./notices/settings.ts";
import sheets from "./notices/sheets.ts";
import tools from "./notices/tools.ts";
import voice from "./notices/voice.ts";

export default {
  ...batches,
  ...clients,
  ...editor,
  ...files,
  ...flow,
  ...hand,
  ...page,
  ...providers,
  ...routines,
  ...run,
  ...servers,
  ...settings,
  ...sheets,
  ...tools,
  ...voice,
};
