// Text that isn't sent or saved yet. A toolbar popup closes at any click beside it, which must not cost the user their
// words, so the background holds them for every surface. This page works on a copy.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { type DraftChanges, LONGEST_DRAFT, NEW_TASK } from "../../src/protocol/drafts.ts";
import { ask, watch } from "../link.ts";
import { isInPage } from "../surface.ts";

const drafts = signal<Record<string, string>>({});
/** The edits that the background has not confirmed yet. They take precedence over the background's copy. */
const unconfirmed = new Map<string, DraftChanges>();
let edits = 0;

/** Call it before the first render, so that the drafts arrive ahead of the boxes that show them. */
export function followDrafts(): void {
  async function load(): Promise<void> {
    const editsBefore = edits;
    const kept = await ask("drafts", {}).catch(() => undefined);
    // An edit made during the request causes its own event and a newer answer, so this answer can be dropped.
    if (!kept || edits !== editsBefore) return;
    drafts.value = changed(kept, Object.fromEntries([...unconfirmed].map(([key, edit]) => [key, edit[key] ?? null])));
  }
  watch(load, ({ type }) => type === "drafts" || type === "in-page");
  if (!isInPage()) adoptStoredDrafts();
}

/** Undefined where nothing was typed. A component that calls this is rendered again when the drafts change. */
export function draftOf(key: string): string | undefined {
  return drafts.value[key];
}

export function keepDrafts(changes: DraftChanges): void {
  edits++;
  drafts.value = changed(drafts.peek(), changes);
  for (const key of Object.keys(changes)) unconfirmed.set(key, changes);
  if (Object.values(changes).some((text) => text && text.length > LONGEST_DRAFT)) return;
  const confirm = (): void => {
    for (const key of Object.keys(changes)) if (unconfirmed.get(key) === changes) unconfirmed.delete(key);
  };
  // If the background fails, this page still has the text.
  ask("keepDrafts", changes).then(confirm, () => {});
}

export function hasDrafts(under: string): boolean {
  return keysUnder(under).length > 0;
}

export function dropDrafts(under: string): void {
  const keys = keysUnder(under);
  if (keys.length) keepDrafts(Object.fromEntries(keys.map((key) => [key, null])));
}

/** Like `useState`, for a text that outlasts the page. While it is the same as `initial`, there is no draft. */
export function useDraft<Text extends string = string>(
  key: string,
  initial: NoInfer<Text> = "" as Text,
): [text: Text, setText: (text: Text) => void] {
  return [(draftOf(key) as Text) ?? initial, (text) => keepDrafts({ [key]: text === initial ? null : text })];
}

/** A checkbox that stays as the user left it, also when the browser restarts. In a page, it belongs to the tab. */
export function useLastingChoice(name: "mode" | "look" | "window"): [on: boolean, setOn: (on: boolean) => void] {
  const key = `draft:${name}`;
  const [inPage, setInPage] = useDraft(key);
  const [stored, setStored] = useState(() => !isInPage() && !!localStorage.getItem(key));
  if (isInPage()) return [!!inPage, (on) => setInPage(on ? "on" : "")];
  function store(on: boolean): void {
    setStored(on);
    if (on) localStorage.setItem(key, "on");
    else localStorage.removeItem(key);
  }
  return [stored, store];
}

/** Earlier versions kept drafts on disk. Their message named no run, so it joins the task, where the user will see it. */
function adoptStoredDrafts(): void {
  const [task, message, schema] = ["task", "message", "schema"].map((name) => {
    const text = localStorage.getItem(`draft:${name}`);
    if (text) localStorage.removeItem(`draft:${name}`);
    return text;
  });
  if (task || message) keepDrafts({ [`${NEW_TASK}/task`]: [task, message].filter(Boolean).join("\n") });
  if (schema) keepDrafts({ [`${NEW_TASK}/schema`]: schema });
}

function keysUnder(under: string): string[] {
  return Object.keys(drafts.value).filter((key) => key === under || key.startsWith(`${under}/`));
}

function changed(before: Record<string, string>, changes: DraftChanges): Record<string, string> {
  const entries = Object.entries({ ...before, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null));
}
