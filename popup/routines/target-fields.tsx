// The fields that say where a step works: on a control, on a value that the page shows, or on a list.

import type { VNode } from "preact";
import type { Pointed } from "../../src/protocol/pointing.ts";
import { namesKnownAt } from "../../src/routines/names.ts";
import { followingRow, recordsToReplace } from "../../src/routines/new-steps.ts";
import { withControl, withList, withPlace } from "../../src/routines/retarget.ts";
import type { Place } from "../../src/schema/place.ts";
import type { Locator, Routine, StepOf } from "../../src/schema/routine.ts";
import { ColumnFields } from "../data/column-chooser.tsx";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Choice, Select } from "../ui/form.tsx";
import { setterFor } from "./editing.ts";
import { Pointing, type StepProps } from "./pointing.tsx";
import { TextField } from "./text-fields.tsx";

const PLACE_FIELDS = {
  caption: ["caption"],
  cell: ["column", "record"],
  text: ["before", "after"],
  address: ["before", "after"],
} as const satisfies Record<Place["in"], (keyof Place)[]>;

function apply(routine: Routine, index: number, pointed: Pointed): Routine {
  if ("control" in pointed) return withControl(routine, index, pointed.control, pointed.url);
  if ("value" in pointed) return withPlace(routine, index, pointed.value);
  const listed = withList(routine, index, pointed.table);
  const [record, rival] = recordsToReplace(listed, index) ?? [];
  return record && !rival ? followingRow(listed, index, record, [pointed.table.firstRow]) : listed;
}

export function TargetFields(props: StepProps & { target: Locator; onTarget(target: Locator): void }): VNode {
  const { editing, step, index, target, onTarget } = props;
  const names = namesKnownAt(editing.routine, index);
  const isField = "value" in step;
  const role = target.role || (isField ? "textbox" : "button");
  // A control with no name of its own is found by its caption.
  const wording = target.label !== undefined && (!target.name || target.role === "generic") ? "label" : "name";
  return (
    <>
      <Pointing
        {...props}
        mode={isField ? "field" : "control"}
        isBlank={!target.role}
        records={step.do !== "if"}
        apply={apply}
      />
      <TextField
        label={t("routine_target")}
        value={target[wording] ?? ""}
        required={!target.role}
        names={wording === "name" ? names : []}
        onText={(text) => onTarget({ ...target, role, [wording]: text })}
      />
      <TextField
        label={t("routine_row")}
        value={target.within ?? ""}
        names={names}
        onText={(within) => onTarget({ ...target, within: within || undefined })}
      />
      {typeof target.column === "string" && (
        <TextField
          label={t("field_column")}
          required
          value={target.column}
          onText={(column) => onTarget({ ...target, column })}
        />
      )}
    </>
  );
}

export function PlaceFields(props: StepProps<StepOf<"read">>): VNode {
  const { editing, step, index } = props;
  const { from } = step;
  const set = setterFor(editing, step);
  const names = namesKnownAt(editing.routine, index);
  const kinds = Object.keys(PLACE_FIELDS) as Place["in"][];
  return (
    <>
      <Pointing {...props} mode="value" isBlank={from.caption === ""} apply={apply} />
      <Select
        name="in"
        label={t("field_place")}
        value={from.in}
        options={kinds.map((kind) => [kind, t(`field_place_${kind}`)])}
        onChange={(kind) => set({ from: { in: kind } })}
      />
      {PLACE_FIELDS[from.in].map((field) => (
        <TextField
          key={field}
          label={t(`field_${field}`)}
          value={from[field] ?? ""}
          required={field === "caption" || field === "column"}
          names={field === "column" ? [] : names}
          onText={(text) => set({ from: { ...from, [field]: text || undefined } })}
        />
      ))}
    </>
  );
}

export function ListFields(props: StepProps<StepOf<"extract" | "each">>): VNode {
  const { editing, step } = props;
  const [field, list] = step.do === "each" ? ["list", step.list] : ["table", step.table];
  const set = (changes: object): void => setterFor(editing, step)({ [field]: { ...list, ...changes } });
  const isBlank = !list.name && !list.headers.length && !list.shape;
  return (
    <>
      <Pointing {...props} mode="table" isBlank={isBlank} apply={apply} />
      <TextField
        label={t("field_list")}
        value={list.name}
        hint={oneLine(list.headers.join(", "), 200)}
        problem={isBlank ? t("field_listBlank") : undefined}
        onText={(name) => set({ name })}
      />
      <Choice
        type="checkbox"
        label={t("field_allPages")}
        checked={list.allPages}
        onChange={(allPages) => set({ allPages })}
      />
      {step.do === "extract" && <ColumnFields list={list} onChange={(columns) => set({ columns })} />}
    </>
  );
}
