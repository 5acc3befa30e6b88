import type { VNode } from "preact";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { ConnectionForm } from "../start/connection.tsx";
import { t } from "../text/t.ts";
import { Form, TextArea } from "../ui/form.tsx";
import { PageHead, Panel } from "../ui/panel.tsx";
import { ConnectionOptions, readOptions } from "./connection-options.tsx";
import { ConnectionTest } from "./connection-test.tsx";
import { VoiceSettings } from "./voice.tsx";

export function Model(): VNode {
  const { settings } = useProfile();
  return (
    <>
      <PageHead title={t("nav_model")} lead={t("model_lead")} />
      <Panel title={t("model_connection")}>
        <ConnectionForm
          options={{ show: (provider) => <ConnectionOptions provider={provider} />, read: readOptions }}
        />
      </Panel>
      <ConnectionTest />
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
