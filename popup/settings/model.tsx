import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { ConnectionForm } from "../start/connection.tsx";
import { t } from "../text/t.ts";
import { Form, TextArea } from "../ui/form.tsx";
import { PageHead, Panel } from "../ui/panel.tsx";
import { ConnectionOptions, readOptions } from "./connection-options.tsx";
import { ConnectionTest } from "./connection-test.tsx";
import { VoiceSettings } from "./voice.tsx";

/**
 * A list or a checkbox counts as edited only at its `change` event, because an earlier render would restore its old
 * value.
 */
const isTyped = (target: EventTarget | null): boolean =>
  target instanceof HTMLInputElement && target.type !== "checkbox";

export function Model(): VNode {
  const { settings, keys } = useProfile();
  const connection = useRef<HTMLDivElement>(null);
  const [edits, setEdits] = useState(0);
  const edited = (): void => setEdits((count) => count + 1);
  return (
    <>
      <PageHead title={t("nav_model")} lead={t("model_lead")} />
      <Panel title={t("model_connection")}>
        <div
          ref={connection}
          onInput={({ target }) => isTyped(target) && edited()}
          onChange={({ target }) => isTyped(target) || edited()}
        >
          <ConnectionForm
            options={{ show: (provider) => <ConnectionOptions provider={provider} />, read: readOptions }}
            onSaved={edited}
          />
        </div>
      </Panel>
      {/* A verdict is about one connection, so any change starts the panel afresh, even during a test. */}
      <ConnectionTest
        key={JSON.stringify([edits, settings.connections, keys])}
        form={() => connection.current?.querySelector("form") as HTMLFormElement}
      />
      <Panel title={t("model_instructions")} hint={t("model_instructionsHint")}>
        <Form
          kind="saving"
          draft="instructions"
          submit={t("common_save")}
          onSubmit={(fields) => ask("saveSettings", { instructions: fields("instructions") })}
        >
          <div class="field">
            <TextArea
              name="instructions"
              rows={5}
              dir="auto"
              aria-label={t("model_instructions")}
              placeholder={t("model_instructionsPlaceholder")}
              defaultValue={settings.instructions}
            />
          </div>
        </Form>
      </Panel>
      <VoiceSettings />
    </>
  );
}
