import { messageOf } from "../../src/base/async.ts";
import { z } from "../../src/base/zod.ts";
import { type UiCommand, type UiReply, type UiResult, uiCommands } from "../../src/protocol/ui.ts";
import { learn } from "../../src/routines/learn/learn.ts";
import type { Run } from "../../src/run/run.ts";
import type { Entry } from "../../src/schema/log.ts";
import { fold } from "../../src/state/fold.ts";
import { logOfRequest } from "../../src/state/requests.ts";
import { loadParts, sheetOf } from "../../src/tables/assemble.ts";
import type { Host } from "../host.ts";
import { checkProvider } from "../services/check.ts";
import { withoutUndefined } from "../services/run-service.ts";
import { addServer, testServer } from "../services/servers.ts";
import { batchHandlers } from "./batch-commands.ts";

export type Commands = {
  [Name in UiCommand]: (
    params: z.output<(typeof uiCommands)[Name]>,
    host: Host,
  ) => UiResult<Name> | Promise<UiResult<Name>>;
};

const Envelope = z.object({ name: z.enum(Object.keys(uiCommands) as UiCommand[]), params: z.unknown() });

const commands: Commands = {
  profile: (_, { profile }) => profile.describe(),
  saveSettings: (changes, host) => host.changeProfile((profile) => profile.save(withoutUndefined(changes))),
  drafts: (_, { drafts }) => drafts.all,
  keepDrafts: (changes, { drafts }) => drafts.change(changes),
  async setSiteRule({ site, rule }, host) {
    const notes = await host.serially(() => host.profile.setSiteRules(site, rule));
    host.uiPorts.tell({ type: "profile" });
    return notes;
  },
  setKey: ({ provider, key }, host) => host.changeProfile((profile) => profile.setKey(provider, key)),
  async signIn(app, host) {
    await host.profile.entra.signIn(app);
    host.uiPorts.tell({ type: "profile" });
  },
  signOut: (_, host) => host.changeProfile((profile) => profile.entra.signOut()),
  setSecret: (secret, host) => host.changeProfile((profile) => profile.setSecret(secret)),
  removeSecret: ({ site, name }, host) => host.changeProfile((profile) => profile.removeSecret(site, name)),
  check: (options, { profile }) => checkProvider(options, profile),
  addServer,
  testServer,
  removeServer: ({ name }, host) => host.changeProfile(({ mcp }) => mcp.set(name)),
  setSessionCredentials: ({ keys, secrets }, host) =>
    host.changeProfile((profile) => profile.setSessionCredentials(keys, secrets)),
  reload: (_, host) => host.reload(),

  fileStores: (_, { profile }) => profile.fileStores().list(),
  createFileStore: ({ title }, { profile }) => profile.fileStores().create(title),
  storedFiles: ({ store }, { profile }) => profile.fileStores().files(store),
  removeStored: ({ name }, { profile }) => profile.fileStores().remove(name),
  beginUpload: (upload, { profile }) => profile.fileStores().beginUpload(upload),
  followUpload: ({ reply }, { profile }) => profile.fileStores().followUpload(reply),

  runs: (_, { runs }) => runs.summaries(),
  runForTab: ({ tabId }, { runService }) => runService.runForTab(tabId),
  async log({ runId, from }, host) {
    const activity = host.runs.live.get(runId)?.run.activity;
    return { entries: await entriesOf(host, runId, from), activity };
  },
  shot: async ({ runId, id }, { runs }) => (await runs.store.image(runId, id)) ?? null,
  async sent({ runId, index }, host) {
    const entries = logOfRequest(await entriesOf(host, runId, 0), index);
    const state = entries && fold(entries);
    if (!state?.briefing) throw new Error("That step sent no request.");
    const { config, briefing, conversation, remote } = state;
    const image = (id: string): Promise<string | undefined> => host.runs.store.image(runId, id);
    return host.profile.planner(config).preview({ briefing, conversation, image, remote: { ...remote, record() {} } });
  },
  async table({ runId, index, most }, host) {
    const table = fold(await entriesOf(host, runId, 0)).tables[index];
    if (!table) throw new Error("That run has no such table.");
    const file = (id: string): Promise<Blob | undefined> =>
      host.runs.live.get(runId)?.run.journal.file(id) ?? host.runs.store.file(runId, id);
    const { headers, rows } = sheetOf(await loadParts(table.parts, file, most));
    return { headers, rows: rows.slice(0, most) };
  },

  async start({ task, tabId, url, options, files }, host) {
    const run = await host.serially(() => host.runService.start(task, tabId, url, options, files));
    await saved(run);
    return run.journal.id;
  },
  say: ({ runId, text, files }, host) => host.serially(() => host.runService.say(runId, text, files)).then(saved),
  async answer({ runId, answer, always }, host) {
    await saved(await host.serially(() => host.runService.answer(runId, answer, always)));
    if (always) host.uiPorts.tell({ type: "profile" });
  },
  async resume({ runId, tabId, options, values }, host) {
    const run = await host.serially(async () => {
      if (values) await host.replays.giveAgain(runId, values);
      return host.runService.resume(runId, tabId, options);
    });
    return saved(run);
  },
  pause: ({ runId }, host) => host.interrupt(runId, (run) => run.pause("user")).then(saved),
  stop: ({ runId }, host) => host.interrupt(runId, (run) => run.stop()).then(saved),
  moveToWindow: async ({ runId }, host) => void (await host.serially(() => host.runService.moveToWindow(runId))),
  openInPage: async ({ tabId }, { inPage }) => void (await inPage.open(tabId)),
  tidied: async (_, { uploads }) => void (await uploads.discarded),
  remove: ({ runId }, host) => host.remove(runId),

  routines: (_, { routines }) => routines.all(),
  putRoutine: ({ routine }, host) =>
    host.routines.put(routine).then(() => void host.uiPorts.tell({ type: "routines" })),
  removeRoutine: ({ id }, host) => host.routines.remove(id).then(() => void host.uiPorts.tell({ type: "routines" })),
  learnRoutine: async ({ runId }, host) => learn(await entriesOf(host, runId, 0)),
  replay: async (request, { replays }) => (await replays.start(request)).runId,

  ...batchHandlers,

  voice: (_, { voice }) => voice.describe(),
  startVoice: (_, { voice }) => voice.start(),
  stopVoice: (_, { voice }) => voice.stop(),
  clearVoice: (_, { voice }) => voice.clear(),
};

/** Serves a message from one of the extension's own pages. */
export async function handleCommand(message: unknown, host: Host): Promise<unknown> {
  const { name, params } = Envelope.parse(message);
  return commands[name](uiCommands[name].parse(params) as never, host);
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
async function entriesOf({ runs }: Host, runId: string, from: number): Promise<Entry[]> {
  const run = runs.live.get(runId)?.run;
  if (!run && !runs.store.summaries.has(runId)) throw new Error("That run no longer exists.");
  if (!run) return runs.store.entries(runId, from);
  const entries = run.journal.entries.slice(from);
  await saved(run);
  return entries;
}
