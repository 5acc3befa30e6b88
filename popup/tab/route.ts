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
  "agents",
  "approvals",
  "secrets",
  "spending",
  "data",
] as const;
export type Section = (typeof SECTIONS)[number];

export interface FullTabRoute {
  section: Section;
  runId?: string;
  /** What follows the id: for a routine, the run from which the user came. */
  detail?: string;
  /** The routine that is being given a spreadsheet. */
  sheetFor?: string;
}

/** With this prefix, a run's id can stand in for a routine's id. It names the routine that the run would make. */
export const LEARNING = "run.";

/** With this prefix, the run after a routine's id opens the editor at the step that failed. */
export const MENDING = "mend.";

export const runLink = (runId: string): string => `#runs/${runId}`;

export const againLink = (runId: string): string => `#new/${runId}`;

let guard: ((goOn: () => void) => void) | undefined;

/** Keeps the page as it is, and calls `ask` with the way to go on whenever the user would leave. Returns the way to stop. */
export function guardRoute(ask: (goOn: () => void) => void): () => void {
  guard = ask;
  return () => {
    if (guard === ask) unguardRoute();
  };
}

export function unguardRoute(): void {
  guard = undefined;
}

/** The address's fragment names what the full tab shows, so that Back and bookmarks work. */
export function useRoute(): FullTabRoute {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    let shown = location.hash;
    function follow(): void {
      if (guard && location.hash !== shown) {
        // A change of the fragment can't be cancelled. Going back from this new entry leads to where the user was heading.
        history.pushState(null, "", shown);
        guard(() => {
          unguardRoute();
          history.back();
        });
        return;
      }
      shown = location.hash;
      setHash(shown);
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [name, runId, detail] = hash.slice(1).split("/");
  if (name === "sheet") return { section: "batches", sheetFor: runId };
  // The browser's own "Options" link has no fragment.
  return { section: SECTIONS.find((section) => section === name) ?? "model", runId, detail };
}
