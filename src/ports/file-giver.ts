import type { ElementRef } from "../base/element-ref.ts";
import type { Point } from "../schema/actions.ts";
import type { Chooser } from "../schema/file.ts";
import type { Aim } from "./computer.ts";

/** Hands files to the current tab. `element` is the approved target, and a `Refusal` says that it was replaced. */
export interface FileGiver {
  /** Describes the open file chooser, or gives nothing if it has closed. */
  aim(chooser?: Chooser): Promise<(Aim & { multiple: boolean }) | undefined>;
  choose(chooser: Chooser, element: ElementRef, files: File[]): Promise<void>;
  /** At a point of the top page, in CSS pixels. Says whether the page took them. */
  drop(at: Point, element: ElementRef, files: File[]): Promise<boolean>;
}
