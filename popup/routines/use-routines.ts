import type { Routine } from "../../src/schema/routine.ts";
import { ask } from "../link.ts";
import { type Loaded, useWatched } from "../ui/hooks.ts";

export function useRoutines(): Loaded<Routine[]> {
  return useWatched(
    () => ask("routines", {}),
    ({ type }) => type === "routines",
  );
}

export const routineLink = (id: string): string => `#routines/${id}`;
