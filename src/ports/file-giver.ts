import type { Point } from "../schema/actions.ts";
import type { Chooser } from "../schema/file.ts";
import type { Aim } from "./computer.ts";

/** Hands files to the current tab. `element` is a proposal's, and a `Refusal` says that another has taken its place. */
export interface FileGiver {
  /** Nothing where the chooser has closed. */
  aim(chooser?: Chooser): Promise<(Aim & { multiple: boolean }) | undefined>;
  choose(chooser: Chooser, element: string, files: File[]): Promise<void>;
  /** At a point of the top page, in CSS pixels. Says whether the page took them. */
  drop(at: Point, element: string, files: File[]): Promise<boolean>;
}
