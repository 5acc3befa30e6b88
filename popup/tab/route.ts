import { useEffect, useState } from "preact/hooks";

const SECTIONS = [
  "new",
  "runs",
  "routines",
  "batches",
  "schedules",
  "model",
  "hosted",
  "servers",
  "approvals",
  "secrets",
  "spending",
  "data",
] as const;
export type Section = (typeof SECTIONS)[number];

export interface FullTabRoute {
  section: Section;
  runId?: string;
  /** The routine that is being given a spreadsheet. */
  sheetFor?: string;
}

/** With this prefix, a run's id can stand in for a routine's id. It names the routine that the run would make. */
export const LEARNING = "run.";

export const runLink = (runId: string): string => `#runs/${runId}`;

export const againLink = (runId: string): string => `#new/${runId}`;

/** The address's fragment names what the full tab shows, so that Back and bookmarks work. */
export function useRoute(): FullTabRoute {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [name, runId] = hash.slice(1).split("/");
  if (name === "sheet") return { section: "batches", sheetFor: runId };
  // The browser's own "Options" link has no fragment.
  return { section: SECTIONS.find((section) => section === name) ?? "model", runId };
}
