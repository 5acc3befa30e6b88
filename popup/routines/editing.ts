// The state of a routine that is being edited, and the ways in which the editor's parts change it.

import { useRef } from "preact/hooks";
import { renameValue } from "../../src/routines/edit-parameters.ts";
import { withIds } from "../../src/schema/blocks.ts";
import { parameterNamed, type Routine, type RoutineStep, type Values } from "../../src/schema/routine.ts";

export interface Edits {
  draft: Routine;
  /** The parameters' new names by their first ones, which the routine's schedules and batches still use. */
  renamed: Values;
  /** The file's text, while that is being edited in place of the fields. */
  text?: string;
}

/** Each change is a function of the latest draft, because pointing and recording end long after they began. */
export interface Editing {
  routine: Routine;
  /** With `typed`, a run of such changes is undone as one. */
  change(change: (routine: Routine) => Routine, typed?: boolean): void;
  /** Does nothing if the step has been removed meanwhile. */
  changeAt(id: string | undefined, change: (routine: Routine, index: number) => Routine, typed?: boolean): void;
  rename(from: string, to: string): void;
  replace(edits: Edits, typed?: boolean): void;
  /** Missing while there is nothing to undo. */
  undo?(): void;
}

export function editsOf(routine: Routine): Edits {
  return { draft: { ...routine, steps: withIds(routine.steps) }, renamed: {} };
}

/** Gives the function by which a step's fields set some of its properties. */
export function setterFor({ changeAt }: Editing, { id }: RoutineStep): (properties: object) => void {
  const withProperties = (routine: Routine, index: number, properties: object): Routine => ({
    ...routine,
    steps: routine.steps.with(index, { ...routine.steps[index], ...properties } as RoutineStep),
  });
  return (properties) => changeAt(id, (routine, index) => withProperties(routine, index, properties), true);
}

export function useEditing(original: Routine, edits: Edits, onEdit: (edits: Edits) => void): Editing {
  const state = useRef({ edits, earlier: [] as Edits[], typing: false }).current;
  state.edits = edits;

  function show(next: Edits): void {
    state.edits = next;
    onEdit(next);
  }

  function replace(next: Edits, typed = false): void {
    if (!typed || !state.typing) state.earlier.push(state.edits);
    state.typing = typed;
    show(next);
  }

  const change: Editing["change"] = (alter, typed) =>
    replace({ ...state.edits, draft: alter(state.edits.draft) }, typed);

  const changeAt: Editing["changeAt"] = (id, alter, typed) => {
    const index = state.edits.draft.steps.findIndex((step) => step.id === id);
    if (index >= 0) change((routine) => alter(routine, index), typed);
  };

  function rename(from: string, to: string): void {
    const { draft, renamed } = state.edits;
    const earlier = Object.keys(renamed).find((name) => renamed[name] === from);
    const first = earlier ?? (parameterNamed(original, from) && !Object.hasOwn(renamed, from) ? from : undefined);
    replace({ draft: renameValue(draft, from, to), renamed: first ? { ...renamed, [first]: to } : renamed }, true);
  }

  function undo(): void {
    state.typing = false;
    show(state.earlier.pop() ?? state.edits);
  }

  return { routine: edits.draft, change, changeAt, rename, replace, undo: state.earlier.length ? undo : undefined };
}
