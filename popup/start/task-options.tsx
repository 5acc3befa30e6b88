import { Braces } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RunConfig } from "../../src/schema/log.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { useDraft, useLastingChoice } from "../ui/drafts.ts";
import { Choice } from "../ui/form.tsx";
import { focusOnMount } from "../ui/hooks.ts";

const EXAMPLE = '{"type": "array", "items": {"type": "string"}}';

/** "ask" reads the open page and answers. "look" also browses, and refuses every change. */
export type Mode = "ask" | "look" | undefined;

export type PresetOptions = Pick<RunConfig, "readOnly" | "refusesWrites" | "schema">;

interface TaskOptions {
  mode: Mode;
  fields: VNode;
  /** Rejects where the schema is wrong. */
  read(): Promise<Partial<RunConfig>>;
}

/** Holds the mode and the answer's schema. The schema is a draft of one task; the mode carries over to the next. */
export function useTaskOptions(drafts: string, preset?: PresetOptions): TaskOptions {
  const lasting = useLastingMode();
  const presetMode = useState(modeOf(preset?.readOnly, preset?.refusesWrites));
  const [mode, setMode] = preset ? presetMode : lasting;
  const [schema, setSchema] = useDraft(`${drafts}/schema`, JSON.stringify(preset?.schema));
  const [opened, setOpened] = useState(false);

  async function read(): Promise<Partial<RunConfig>> {
    const options = { readOnly: mode === "ask", refusesWrites: mode === "look" };
    if (!schema.trim()) return options;
    const { readSchema } = await import("../../src/base/json-schema.ts");
    return { ...options, schema: readSchema(schema) };
  }

  const choice = (name: Mode, label: string): VNode => (
    <Choice type="checkbox" label={label} checked={mode === name} onChange={(on) => setMode(on ? name : undefined)} />
  );

  const fields = (
    <div class="task-options">
      {choice("ask", t("task_ask"))}
      {choice("look", t("look_name"))}
      {opened || schema ? (
        <label class="field">
          {t("task_schemaLabel")}
          <textarea
            ref={opened ? focusOnMount : undefined}
            name="schema"
            rows={3}
            spellcheck={false}
            placeholder={EXAMPLE}
            value={schema}
            onFocus={() => setOpened(true)}
            onInput={(event) => setSchema(event.currentTarget.value)}
          />
        </label>
      ) : (
        <Button look="small" onClick={() => setOpened(true)}>
          <Braces size={13} />
          {t("task_schema")}
        </Button>
      )}
    </div>
  );
  return { mode, fields, read };
}

const modeOf = (asks?: boolean, looks?: boolean): Mode => (asks ? "ask" : looks ? "look" : undefined);

function useLastingMode(): [mode: Mode, setMode: (mode: Mode) => void] {
  const [asks, setAsks] = useLastingChoice("mode");
  const [looks, setLooks] = useLastingChoice("look");
  function setMode(mode: Mode): void {
    setAsks(mode === "ask");
    setLooks(mode === "look");
  }
  return [modeOf(asks, looks), setMode];
}
