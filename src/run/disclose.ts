// Everything of a page that goes to a planner passes through here: pixels, text, addresses, titles and what pages report.

import { Refusal } from "../base/errors.ts";
import { joined, type Message, msg } from "../base/message.ts";
import { accessTo } from "../gate/decide.ts";
import { ruleFor, siteOf } from "../gate/sites.ts";
import type { Masking, PageError, View } from "../ports/computer.ts";
import type { Notice } from "../protocol/notices.ts";
import type { Box } from "../schema/actions.ts";
import type { NewEntry } from "../schema/log.ts";
import type { Observation } from "../schema/turn.ts";
import { hasFiles } from "../state/files.ts";
import type { RunContext } from "./context.ts";
import { Outline } from "./outline/outline.ts";
import { textOf } from "./page-text.ts";
import type { Showing, ToolResult } from "./tool.ts";

const LONGEST_URL = 1000;
const LONGEST_TITLE = 300;
const MOST_NOTES = 10;

/** Looks at the current tab and records what the planner may see of it, or waits for its site to be granted. */
export async function observe(
  run: RunContext,
  entryFor: (observation: Observation) => NewEntry,
  showing?: Showing,
): Promise<void> {
  const textOnly = run.state.config.textOnly && !showing?.screen;
  const region = showing?.region && regionInPage(run, showing.region);
  const view = await run.computer.look((url) => mayShow(run, url), maskingFor(run), textOnly ? "nothing" : region);
  const site = siteOf(view.url);
  if (site && isUnasked(run, site)) return run.waitFor({ kind: "site", site });
  const shown = mayShow(run, view.url);
  const picture = textOnly ? undefined : (shown && view.picture) || (await run.computer.standIn());
  const outline = shown && view.viewport && (showing?.changes ?? textOnly) ? await changesInOutline(run) : undefined;
  const notices = run.notices.splice(0).flatMap(({ notice, url }) => (mayShow(run, url) ? [notice] : []));
  const notes = distinct(notices.flatMap((notice) => noteFor(run, notice))).slice(0, MOST_NOTES);
  // The code keeps these notes out of the timeline, which has its own line for each write.
  for (const news of run.guard.takeNews().slice(-MOST_NOTES)) notes.push(msg("writeNews", { news }));
  const trouble = shown ? view.trouble : withheldNote(site);
  if (trouble) notes.push(run.pageRedactor.message(trouble));
  const viewport = shown ? view.viewport : undefined;
  const beyond = shown && !region ? beyondOf(view) : undefined;
  const seen = { shot: picture?.shot, closeUp: region && (true as const), outline, viewport, beyond };
  run.record(entryFor({ ...discloseAddress(run, view), ...seen, notes }), picture);

  const gesture = notices.find((notice) => notice.type === "gesture" && !isAnswerable(run, notice));
  if (gesture?.type === "gesture" && run.state.config.attended) {
    run.waitFor({ kind: "gesture", need: run.pageRedactor.message(gesture.need) });
  }
}

/** Reads the current tab for a tool. Secrets are taken out of the whole text before `present` cuts or searches it. */
export async function discloseText(
  run: RunContext,
  present: (page: { url: string; title: string; text: string }) => string,
): Promise<ToolResult> {
  const reading = await run.computer.read((url) => mayShow(run, url));
  if (mayShow(run, reading.url)) {
    return { note: present({ ...discloseAddress(run, reading), text: textOf(reading, run.pageRedactor) }) };
  }
  return withheld(run, reading.url);
}

/** Reads the current tab's outline for a tool. */
export async function discloseOutline(run: RunContext, present: (outline: Outline) => string): Promise<ToolResult> {
  const page = await run.computer.outline((url) => mayShow(run, url));
  return mayShow(run, page.url) ? { note: present(new Outline(run, page)) } : withheld(run, page.url);
}

async function changesInOutline(run: RunContext): Promise<string> {
  try {
    const page = await run.computer.outline((url) => mayShow(run, url));
    return mayShow(run, page.url) ? new Outline(run, page).changes() : "";
  } catch (error) {
    if (error instanceof Refusal) return "The page changed as it was read. Ask for its outline.";
    throw error;
  }
}

/** Converts a region of the model's screenshot to CSS pixels. */
function regionInPage({ state: { seen } }: RunContext, { x, y, width, height }: Box): Box {
  const scale = seen?.viewport && seen.shot ? seen.viewport.width / seen.shot.width : 1;
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

/** Refuses to read a page that may not be shown, and asks the user about its site if that is new. */
function withheld(run: RunContext, url: string): ToolResult {
  const site = siteOf(url);
  if (!site) throw new Refusal(msg("noWebPage"));
  if (!isUnasked(run, site)) throw new Refusal(msg("siteRefused", { site }));
  const note = msg("siteAsked", { site });
  return { note, outcome: "refused", afterwards: () => run.waitFor({ kind: "site", site }) };
}

/** Reads what has gone wrong in the current tab's page, for a tool. */
export async function discloseErrors(run: RunContext, present: (errors: PageError[]) => string): Promise<ToolResult> {
  const { url, errors } = await run.computer.errors((address) => mayShow(run, address));
  if (!mayShow(run, url)) return withheld(run, url);
  return { note: present(errors.map(({ kind, text }) => ({ kind, text: run.pageRedactor.excerpt(text) }))) };
}

/** Redacts what one of the user's MCP servers answered. */
export function discloseResult(run: RunContext, text: string): string {
  return run.pageRedactor.text(text);
}

/** Of a page that isn't granted, the planner learns the site at most. */
export function discloseAddress(run: RunContext, page: { url: string; title: string }): { url: string; title: string } {
  if (!mayShow(run, page.url)) return { url: siteOf(page.url) ?? "about:blank", title: "" };
  const clean = (text: string, length: number): string => run.pageRedactor.text(text).slice(0, length);
  return { url: clean(page.url, LONGEST_URL), title: clean(page.title, LONGEST_TITLE) };
}

export function isUnasked(run: RunContext, site: string): boolean {
  return accessTo(site, run.permissions) === "new" && !run.state.declinedSites.includes(site);
}

export function mayShow(run: RunContext, url: string): boolean {
  const site = siteOf(url);
  return !!site && accessTo(site, run.permissions) === "granted";
}

function beyondOf({ beyond, picture, viewport }: View): Observation["beyond"] {
  if (!beyond || !picture || !viewport) return undefined;
  const pixels = (length: number): number => Math.max(Math.round((length * picture.shot.width) / viewport.width), 0);
  const [above, below] = [pixels(beyond.above), pixels(beyond.below)];
  return above + below > 1 ? { above, below } : undefined;
}

function maskingFor({ environment, redactor }: RunContext): Masking {
  const rangesIn = (text: string): [number, number][] => redactor.find(text).map(([start, end]) => [start, end]);
  const find = redactor.hasSecrets ? rangesIn : undefined;
  const { maskSensitiveFields, sites } = environment.settings();
  const isBlocked = (url: string): boolean => ruleFor(siteOf(url) ?? "", sites) === "block";
  const blocksSome = Object.values(sites).includes("block");
  return { sensitiveFields: maskSensitiveFields, find, isBlocked: blocksSome ? isBlocked : undefined };
}

function distinct(notes: Message[]): Message[] {
  return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
}

function withheldNote(site: string | undefined): Message {
  if (!site) return joined(msg("noWebPageShot"), msg("openOne"));
  return msg("siteRefusedShot", { site });
}

/** Whether the notice is of a file chooser that the run can answer with its attached files. */
function isAnswerable({ state }: RunContext, notice: Notice): boolean {
  return notice.type === "gesture" && !!notice.chooser && hasFiles(state);
}

function noteFor(run: RunContext, notice: Notice): Message[] {
  const clean = (text: string): string => run.pageRedactor.excerpt(text);
  if (notice.type === "note") return [run.pageRedactor.message(notice.text, "excerpt")];
  if (notice.type === "gesture" && notice.chooser && isAnswerable(run, notice)) {
    const { accept, multiple } = notice.chooser;
    if (!accept) return [msg(multiple ? "chooserMany" : "chooserOne")];
    return [msg(multiple ? "chooserManyOf" : "chooserOneOf", { text: JSON.stringify(clean(accept).slice(0, 200)) })];
  }
  if (notice.type === "gesture") {
    return [msg("gesture", { phrase: run.pageRedactor.message(notice.need, "excerpt") })];
  }
  if (notice.type !== "dialog") return [];
  const shown = msg("dialog", { kind: notice.kind, text: JSON.stringify(clean(notice.message)) });
  if (notice.kind === "alert") return [joined(shown, msg("dialogClosed"))];
  return [joined(shown, msg(notice.accepted ? "dialogAccepted" : "dialogDismissed"))];
}
