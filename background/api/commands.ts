import { messageOf } from "../../src/base/async.ts";
import { withoutUndefined } from "../../src/base/without-undefined.ts";
import { z } from "../../src/base/zod.ts";
import { type UiCommand, type UiReply, type UiResult, uiCommands } from "../../src/protocol/ui.ts";
import { learn } from "../../src/routines/learn/learn.ts";
import type { Run } from "../../src/run/run.ts";
import type { Entry } from "../../src/schema/log.ts";
import { fold } from "../../src/state/fold.ts";
import { logOfRequest } from "../../src/state/requests.ts";
import { loadParts, sheetOf } from "../../src/tables/assemble.ts";
import { checkProvider } from "../services/check.ts";
import { batchHandlers } from "./batch-commands.ts";
import { addServer, testServer } from "./servers.ts";
import type { Services } from "./services.ts";

export type Commands = {
  [Name in UiCommand]: (
    params: z.output<(typeof uiCommands)[Name]>,
    services: Services,
  ) => UiResult<Name> | Promise<UiResult<Name>>;
};

const Envelope = z.object({ name: z.enum(Object.keys(uiCommands) as UiCommand[]), params: z.unknown() });

const commands: Commands = {
  profile: (_, { profile }) => profile.describe(),
  saveSettings: (changes, services) => services.changeProfile((profile) => profile.save(withoutUndefined(changes))),
  drafts: (_, { drafts }) => drafts.all,
  keepDrafts: (changes, { drafts }) => drafts.change(changes),
  async setSiteRule({ site, rule }, services) {
    const notes = await services.serially(() => services.profile.setSiteRules(site, rule));
    services.uiPorts.tell({ type: "profile" });
    return notes;
  },
  setKey: ({ provider, key }, services) => services.changeProfile((profile) => profile.setKey(provider, key)),
  async signIn(app, services) {
    await services.profile.entra.signIn(app);
    services.uiPorts.tell({ type: "profile" });
  },
  signOut: (_, services) => services.changeProfile((profile) => profile.entra.signOut()),
  setSecret: (secret, services) => services.changeProfile((profile) => profile.setSecret(secret)),
  removeSecret: ({ site, name }, services) => services.changeProfile((profile) => profile.removeSecret(site, name)),
  check: (options, { profile }) => checkProvider(options, profile),
  addServer,
  testServer,
  removeServer: ({ name }, services) => services.changeProfile(({ mcp }) => mcp.set(name)),
  setSessionCredentials: ({ keys, secrets }, services) =>
    services.changeProfile((profile) => profile.setSessionCredentials(keys, secrets)),
  reload: (_, services) => services.reload(),

  fileStores: (_, { profile }) => profile.fileStores().list(),
  createFileStore: ({ title }, { profile }) => profile.fileStores().create(title),
  storedFiles: ({ store }, { profile }) => profile.fileStores().files(store),
  removeStored: ({ name }, { profile }) => profile.fileStores().remove(name),
  beginUpload: (upload, { profile }) => profile.fileStores().beginUpload(upload),
  followUpload: ({ reply }, { profile }) => profile.fileStores().followUpload(reply),

  runs: (_, { runs }) => runs.summaries(),
  runForTab: ({ tabId }, { runService }) => runService.runForTab(tabId),
  async log({ runId, from }, services) {
    const activity = services.runs.live.get(runId)?.run.activity;
    return { entries: await entriesOf(services, runId, from), activity };
  },
  shot: async ({ runId, id }, { runs }) => (await runs.store.image(runId, id)) ?? null,
  async sent({ runId, index }, services) {
    const entries = logOfRequest(await entriesOf(services, runId, 0), index);
    const state = entries && fold(entries);
    if (!state?.briefing) throw new Error("That step sent no request.");
    const { config, briefing, conversation, remote } = state;
    const image = (id: string): Promise<string | undefined> => services.runs.store.image(runId, id);
    return services.profile
      .planner(config)
      .preview({ briefing, conversation, image, remote: { ...remote, record() {} } });
  },
  async table({ runId, index, most }, services) {
    const table = fold(await entriesOf(services, runId, 0)).tables[index];
    if (!table) throw new Error("That run has no such table.");
    const file = (id: string): Promise<Blob | undefined> =>
      services.runs.live.get(runId)?.run.journal.file(id) ?? services.runs.store.file(runId, id);
    const { headers, rows } = sheetOf(await loadParts(table.parts, file, most));
    return { headers, rows: rows.slice(0, most) };
  },

  async start({ task, tabId, url, options, files }, services) {
    const run = await services.serially(() => services.runService.start(task, tabId, url, options, files));
    await saved(run);
    return run.journal.id;
  },
  say: ({ runId, text, files }, services) =>
    services.serially(() => services.runService.say(runId, text, files)).then(saved),
  async answer({ runId, answer, always }, services) {
    await saved(await services.serially(() => services.runService.answer(runId, answer, always)));
    if (always) services.uiPorts.tell({ type: "profile" });
  },
  async resume({ runId, tabId, options, values }, services) {
    const run = await services.serially(async () => {
      if (values) await services.replays.giveAgain(runId, values);
      return services.runService.resume(runId, tabId, options);
    });
    return saved(run);
  },
  pause: ({ runId }, services) => services.interrupt(runId, (run) => run.pause("user")).then(saved),
  stop: ({ runId }, services) => services.interrupt(runId, (run) => run.stop()).then(saved),
  moveToWindow: async ({ runId }, services) =>
    void (await services.serially(() => services.runService.moveToWindow(runId))),
  openInPage: async ({ tabId }, { inPage }) => void (await inPage.open(tabId)),
  tidied: async (_, { uploads }) => void (await uploads.discarded),
  remove: ({ runId }, services) => services.removeRun(runId),

  routines: (_, { routines }) => routines.all(),
  putRoutine: ({ routine }, services) =>
    services.routines.put(routine).then(() => void services.uiPorts.tell({ type: "routines" })),
  removeRoutine: ({ id }, services) =>
    services.routines.remove(id).then(() => void services.uiPorts.tell({ type: "routines" })),
  learnRoutine: async ({ runId }, services) => learn(await entriesOf(services, runId, 0)),
  replay: async (request, { replays }) => (await replays.start(request)).runId,

  ...batchHandlers,

  voice: (_, { voice }) => voice.describe(),
  startVoice: (_, { voice }) => voice.start(),
  stopVoice: (_, { voice }) => voice.stop(),
  clearVoice: (_, { voice }) => voice.clear(),
};

/** Serves a message from one of the extension's own pages. */
export async function handleCommand(message: unknown, services: Services): Promise<unknown> {
  const { name, params } = Envelope.parse(message);
  return commands[name](uiCommands[name].parse(params) as never, services);
}

export async function replyWith(result: Promise<unknown>): Promise<UiReply<UiCommand>> {
  try {
    return { result: (await result) as UiResult<UiCommand> };
  } catch (error) {
    return { error: error instanceof z.ZodError ? (error.issues[0]?.message ?? "") : messageOf(error) };
  }
}

/** A failure to store ends the run with a message of its own. */
async function saved({ journal }: Run): Promise<undefined> {
  await journal.saved().catch(() => {});
}

/** Nothing is shown that a crash could take back, unless it can't be stored at all. */
async function entriesOf({ runs }: Services, runId: string, from: number): Promise<Entry[]> {
  const run = runs.live.get(runId)?.run;
  if (!run && !runs.store.summaries.has(runId)) throw new Error("That run no longer exists.");
  if (!run) return runs.store.entries(runId, from);
  const entries = run.journal.entries.slice(from);
  await saved(run);
  return entries;
}
