import { MessageError } from "../../../src/base/english.ts";
import { msg } from "../../../src/base/message.ts";
import type { runCommands } from "../../../src/protocol/commands/runs.ts";
import type { Run } from "../../../src/run/run.ts";
import type { Entry } from "../../../src/schema/log.ts";
import { fold } from "../../../src/state/fold.ts";
import { logOfRequest } from "../../../src/state/requests.ts";
import { isSameKind } from "../../../src/state/writes.ts";
import type { Services } from "../services.ts";
import type { Handlers } from "./handlers.ts";

export const runHandlers: Handlers<typeof runCommands> = {
  runs: (_, { runs }) => runs.summaries(),
  runForTab: ({ tabId }, { runService }) => runService.runForTab(tabId),
  async log({ runId, from }, services, _from, outside) {
    const activity = services.runs.live.get(runId)?.run.activity;
    const entries = await entriesOf(services, runId, from);
    return { entries: outside ? entries.map(withoutAddresses) : entries, activity };
  },
  shot: async ({ runId, id }, { runs }) => (await runs.store.image(runId, id)) ?? null,
  async sent({ runId, index }, services) {
    const entries = logOfRequest(await entriesOf(services, runId, 0), index);
    const state = entries && fold(entries);
    if (!state?.briefing) throw new MessageError(msg("noRequest"));
    const { config, briefing, conversation, remote } = state;
    const image = (id: string): Promise<string | undefined> => services.runs.store.image(runId, id);
    return services.profile
      .planner(config)
      .preview({ briefing, conversation, image, remote: { ...remote, record() {} } });
  },

  async start(params, services, _from, outside) {
    const { task, tabId, url, options, files } = (await outside?.client.confine(params)) ?? params;
    const run = await services.serially(() => services.runService.start(task, tabId, url, options, files));
    await saved(run);
    return run.journal.id;
  },
  say: ({ runId, text, files }, services) =>
    services.serially(() => services.runService.say(runId, text, files)).then(saved),
  async answer({ runId, answer, always }, services) {
    await saved(await services.serially(() => services.runService.answer(runId, answer, always)));
    if (always || answer.allow === "site") services.uiPorts.tell({ type: "profile" });
  },
  async resume({ runId, tabId, options, values }, services) {
    const run = await services.serially(async () => {
      if (values) await services.replays.giveAgain(runId, values);
      return services.runService.resume(runId, tabId, options);
    });
    return saved(run);
  },
  async disallowInTask({ runId, site, kind }, services) {
    const { run } = await services.serially(() => services.runs.load(runId));
    const { allowed, autosaves } = run.state.writes;
    const isAllowed = [...allowed, ...autosaves].some((each) => isSameKind(each, { site, kind }));
    if (isAllowed) run.journal.record({ type: "disallowed", site, kind });
    return saved(run);
  },
  pause: ({ runId }, services) => services.interrupt(runId, (run) => run.pause("user")).then(saved),
  stop: ({ runId }, services) => services.interrupt(runId, (run) => run.stop()).then(saved),
  moveToWindow: async ({ runId }, services) =>
    void (await services.serially(() => services.runService.moveToWindow(runId))),
  tidied: async (_, { uploads }) => void (await uploads.discarded),
  remove: ({ runId }, services) => services.removeRun(runId),
};

/** A run's tabs may be on a site that is not granted, whose address is not for a client. */
function withoutAddresses(entry: Entry): Entry {
  if (entry.type !== "placed") return entry;
  return { ...entry, place: { ...entry.place, tabs: entry.place.tabs.map((tab) => ({ ...tab, url: "" })) } };
}

/** Waits for the run's log to be stored. A failure is ignored here, since it ends the run with its own message. */
async function saved({ journal }: Run): Promise<undefined> {
  await journal.saved().catch(() => {});
}

/** Waits until the entries are stored, or have failed to be, so that no page shows what a crash could undo. */
export async function entriesOf({ runs, recordings }: Services, runId: string, from: number): Promise<Entry[]> {
  const recorded = recordings.entries(runId);
  if (recorded) return recorded.slice(from);
  const run = runs.live.get(runId)?.run;
  if (!run && !runs.store.summaries.has(runId)) throw new MessageError(msg("runGone"));
  if (!run) return runs.store.entries(runId, from);
  const entries = run.journal.entries.slice(from);
  await saved(run);
  return entries;
}
