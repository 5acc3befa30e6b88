import type { VNode } from "preact";
import { VOICE_MODEL, VOICE_PROVIDER } from "../../src/providers/descriptors.ts";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { t } from "../text/t.ts";
import { Field, Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";

export function VoiceSettings(): VNode | null {
  const { settings, keys } = useProfile();
  if (!keys.includes(VOICE_PROVIDER)) return null;
  return (
    <Panel title={t("voice_label")} hint={t("voice_hint")}>
      <Form
        kind="saving"
        draft="voice"
        submit={t("common_save")}
        onSubmit={(fields) => ask("saveSettings", { voiceModel: fields("voiceModel") })}
      >
        <Field
          name="voiceModel"
          label={t("voice_model")}
          placeholder={VOICE_MODEL}
          defaultValue={settings.voiceModel}
        />
      </Form>
    </Panel>
  );
}
