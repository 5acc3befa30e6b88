// Between the extension's own pages and the background. A page sends `{ name, params }` with `runtime.sendMessage`
// and gets a `UiReply`; over a port named "ui" it hears when to ask again.

import { z } from "../base/zod.ts";
import type { RuleNote } from "../gate/site-rules.ts";
import { type Entry, RunConfig, type RunSummary } from "../schema/log.ts";
import { Answer } from "../schema/pending.ts";
import { Routine } from "../schema/routine.ts";
import { NewServer, type ServerSummary } from "../schema/server.ts";
import { Connection, EntraApp, ProviderId, Secret, Settings, SiteRule } from "../schema/settings.ts";
import type { Sheet } from "../sheets/write.ts";
import type { Activity } from "../state/state.ts";
import { type BatchReplies, batchCommands } from "./batch.ts";
import type { CheckResult } from "./check.ts";
import { LONGEST_DRAFT } from "./drafts.ts";
import { DocumentName, type StoredFile, type StoreInfo, StoreName, Upload } from "./file-search.ts";
import { SentFiles } from "./sent-files.ts";
import type { VoiceState } from "./voice.ts";

const run = z.object({ runId: z.string() });
const text = z.string().trim().min(1, "Type something first.").max(20_000, "That is over 20,000 characters.");
const key = z
  .string()
  .trim()
  .regex(/^[!-~]*$/, "A key holds no spaces or special characters. Paste it again.");

/** What the settings would otherwise decide. */
const options = RunConfig.partial().optional();

const someSettings = Settings.omit({ sites: true }).partial();

/** Parsing gives a setting that was left out its default, which must not replace what is stored. */
const settingChanges = z.custom<z.input<typeof someSettings>>().transform((sent): Partial<Settings> => {
  return Object.fromEntries(Object.entries(someSettings.parse(sent)).filter(([name]) => name in sent));
});

/** Sites may be given as any address on them, or as a bare domain. */
export const uiCommands = {
  profile: z.object({}),
  saveSettings: settingChanges,
  /** What is typed and not yet sent or saved, for every surface. */
  drafts: z.object({}),
  keepDrafts: z.record(z.string().max(300), z.string().max(LONGEST_DRAFT).nullable()),
  /** `site` may be a list. A block is never replaced: it must be removed first. */
  setSiteRule: z.object({ site: z.string(), rule: SiteRule.nullable() }),
  /** An empty key removes it. */
  setKey: z.object({ provider: ProviderId, key }),
  /** Opens Microsoft's sign-in window, and answers once it has closed. */
  signIn: EntraApp,
  signOut: z.object({}),
  setSecret: Secret,
  removeSecret: Secret.omit({ value: true }),
  /** One step with a drawn screenshot, against the provider itself. */
  check: RunConfig.pick({ provider: true, model: true, baseUrl: true })
    .partial({ model: true, baseUrl: true })
    .extend({
      /** What the settings' form holds, to be tried in place of what is saved. */
      unsaved: z.object({ connection: Connection, key }).optional(),
    }),
  /** Replaces a server of the same name. */
  addServer: NewServer,
  /** Lists its tools anew. */
  testServer: z.object({ name: z.string() }),
  removeServer: z.object({ name: z.string() }),
  /** Keys and secrets that are kept in memory until the browser closes. */
  setSessionCredentials: z.object({ keys: z.partialRecord(ProviderId, key), secrets: z.array(Secret) }),
  /** The database was changed from outside, by an import. */
  reload: z.object({}),

  fileStores: z.object({}),
  createFileStore: z.object({ title: z.string().trim().min(1, "Name the store.").max(512) }),
  storedFiles: z.object({ store: StoreName }),
  /** A store with all its files, or one file. */
  removeStored: z.object({ name: z.union([StoreName, DocumentName]) }),
  /** Gives the address to which the page sends the bytes. */
  beginUpload: Upload,
  /** Takes that address's reply, and then its own, until that is null: the file is indexed. */
  followUpload: z.object({ reply: z.unknown() }),

  /** Newest first. */
  runs: z.object({}),
  /** The run to show for a tab: its window's unfinished run, else its own latest, else one that lost its tab. */
  runForTab: z.object({ tabId: z.number() }),
  log: run.extend({ from: z.int().nonnegative() }),
  /** A data URL; null once the screenshot has made room for newer ones. */
  shot: run.extend({ id: z.string() }),
  /** The body of a request, by the index in the log that `requestsIn` gives for it. */
  sent: run.extend({ index: z.int().nonnegative() }),
  /** The rows of one of a run's tables, by its place among them. With `most`, only the first ones. */
  table: run.extend({ index: z.int().nonnegative(), most: z.int().positive().optional() }),

  /** With `url`, the tab goes there first. */
  start: z.object({ task: text, tabId: z.number(), url: z.string().optional(), options, files: SentFiles.optional() }),
  /** An instruction to a run under way, or a follow-up to one that ended. */
  say: run.extend({ text, files: SentFiles.optional() }),
  /** `always` makes the sites that the approval grants last beyond this run. */
  answer: run.extend({ answer: Answer, always: z.boolean().optional() }),
  pause: run,
  stop: run,
  /** For a failed run, or one from before a restart. A page that is no longer open is opened, in `tabId` if given. */
  /** `values` are the secrets that a replay was given before the browser closed. */
  resume: run.extend({ tabId: z.number().optional(), options, values: z.record(z.string(), z.string()).optional() }),
  moveToWindow: run,
  openInPage: z.object({ tabId: z.number() }),
  /** Answers once the screenshots that ended runs had uploaded are deleted. */
  tidied: z.object({}),
  remove: run,

  routines: z.object({}),
  /** Replaces the one of the same id. */
  putRoutine: z.object({ routine: Routine }),
  removeRoutine: z.object({ id: z.string() }),
  /** Gives the routine of a completed run, and stores nothing. */
  learnRoutine: run,
  replay: z.object({
    routine: Routine,
    values: z.record(z.string(), z.string()),
    tabId: z.number(),
    url: z.url({ protocol: /^https?$/ }).optional(),
    options,
  }),

  ...batchCommands,

  voice: z.object({}),
  startVoice: z.object({}),
  stopVoice: z.object({}),
  /** Forgets the transcript of a conversation that has ended. */
  clearVoice: z.object({}),
};

export interface Profile {
  settings: Settings;
  /** The providers that have a key, or a sign-in in its place. No command ever returns a saved key or a secret's value. */
  keys: ProviderId[];
  secrets: Omit<Secret, "value">[];
  servers: ServerSummary[];
}

interface Replies extends BatchReplies {
  profile: Profile;
  setSiteRule: RuleNote[];
  drafts: Record<string, string>;
  check: CheckResult;
  fileStores: StoreInfo[];
  createFileStore: StoreInfo;
  storedFiles: StoredFile[];
  beginUpload: string;
  followUpload: { name: string } | null;
  runs: RunSummary[];
  runForTab: string | null;
  log: { entries: Entry[]; activity?: Activity };
  shot: string | null;
  table: Sheet;
  sent: { url: string; body: unknown };
  /** The run's id. */
  start: string;
  replay: string;
  routines: Routine[];
  learnRoutine: Routine;
  voice: VoiceState;
}

export type UiCommand = keyof typeof uiCommands;
export type UiParams<Name extends UiCommand> = z.input<(typeof uiCommands)[Name]>;
export type UiResult<Name extends UiCommand> = Name extends keyof Replies ? Replies[Name] : undefined;

/** An error is a sentence for the user. */
export type UiReply<Name extends UiCommand> = { result: UiResult<Name> } | { error: string };

/** An in-page popup names its port by its token. */
export type UiPort = "ui" | `in-page ${string}`;

/** Something changed. A port closes whenever the background stops: connect again, and ask again. */
export type UiEvent =
  | { type: "profile" }
  | { type: "drafts" }
  | { type: "routines" }
  | { type: "batch" }
  | { type: "schedule" }
  | { type: "voice" }
  | { type: "run"; runId: string }
  | { type: "in-page"; tabId: number };
