import { Info } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Routine } from "../../src/schema/routine.ts";
import { quote } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { editsOf } from "./editing.ts";
import { Editor } from "./editor.tsx";
import { routineLink } from "./use-routines.ts";

interface Props {
  routine: Routine;
  /** The routines that are already stored. */
  routines: Routine[];
  submit: string;
  onCancel(): void;
}

/** Shows a routine for review, a trial and edits. The routine is not stored before the user has seen it. */
export function Review({ routine, routines, submit, onCancel }: Props): VNode {
  // A run is learned anew, under another id, whenever the background has been away.
  const [original] = useState(routine);
  const [edits, setEdits] = useState(() => editsOf(original));
  const [replaced] = useState(() => routines.find(({ id }) => id === original.id));
  return (
    <Editor
      original={original}
      edits={edits}
      onEdit={setEdits}
      title={t("routine_review")}
      submit={submit}
      onSaved={() => location.replace(routineLink(original.id))}
      onCancel={onCancel}
    >
      {replaced && (
        <p class="aside">
          <Info size={15} />
          {t("routine_replaces", { name: quote(replaced.name, 80) })}
        </p>
      )}
    </Editor>
  );
}
