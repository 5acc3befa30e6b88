import { controlAround } from "../controls/kinds.ts";
import { shared } from "../shared/modules.ts";
import { type Recording, reportOf } from "./inputs.ts";

const namesOf = (files?: FileList | null): string[] => [...(files ?? [])].map(({ name }) => name);

/** The press that opened the browser's chooser has been reported. Only the files' names are noted. */
export function recordChosenFiles(input: HTMLInputElement, { send }: Recording): void {
  const names = namesOf(input.files);
  if (names.length) send({ type: "files", names, drop: false });
}

/** A model drops files by pointing at the place and then attaching them, so a person's drop is reported as those two. */
export function recordDroppedFiles({ dataTransfer, clientX: x, clientY: y }: DragEvent, recording: Recording): boolean {
  const [names, hit] = [namesOf(dataTransfer?.files), shared.elementAt({ x, y })];
  if (!names.length || !hit) return false;
  recording.send(reportOf({ type: "move", at: { x, y }, modifiers: [] }, recording.signal));
  // A file field reports a drop as a choice.
  if (!controlAround(hit).matches("input[type=file]")) recording.send({ type: "files", names, drop: true });
  return true;
}
