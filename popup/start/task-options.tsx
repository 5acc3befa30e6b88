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

interface TaskOptions {
  readOnly: boolean;
  fields: VNode;
  /** Rejects where the schema is wrong. */
  read(): Promise<Partial<RunConfig>>;
}

/**
 * Holds the read-only mode and the answer's schema. The schema is a draft of one task; the mode carries over to the
 * next.
 */
export function useTaskOptions(drafts: string, preset?: Pick<RunConfig, "readOnly" | "schema">): TaskOptions {
  const lasting = useLastingChoice("mode");
  const presetMode = useState(!!preset?.readOnly);
  const [readOnly, setReadOnly] = preset ? presetMode : lasting;
  const [schema, setSchema] = useDraft(`${drafts}/schema`, JSON.stringify(preset?.schema));
  const [opened, setOpened] = useState(false);

  async function read(): Promise<Partial<RunConfig>> {
    if (!schema.trim()) return { readOnly };
    const { readSchema } = await import("../../src/base/json-schema.ts");
    return { readOnly, schema: readSchema(schema) };
  }

  const fields = (
    <div class="task-options">
      <Choice type="checkbox" label={t("task_ask")} checked={readOnly} onChange={setReadOnly} />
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
  return { readOnly, fields, read };
}
