import type { VNode } from "preact";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { t } from "../text/t.ts";
import { Field, Form, type FormFields } from "../ui/form.tsx";
import { PageHead, Panel } from "../ui/panel.tsx";
import { Prices } from "./prices.tsx";

const CAPS = [
  { name: "dollars", min: 0.01, step: "any" },
  { name: "steps", min: 1, step: 1 },
  { name: "minutes", min: 0.1, step: "any" },
] as const;

function saveCaps(fields: FormFields): Promise<void> {
  const cap = (name: string): number | null => (fields(name) ? Number(fields(name)) : null);
  return ask("saveSettings", { limits: { dollars: cap("dollars"), steps: cap("steps"), minutes: cap("minutes") } });
}

export function Spending(): VNode {
  const { limits } = useProfile().settings;
  return (
    <>
      <PageHead title={t("nav_spending")} lead={t("spending_lead")} />
      <Panel title={t("caps_title")} hint={t("caps_hint")}>
        <Form kind="saving" draft="caps" submit={t("common_save")} onSubmit={saveCaps}>
          <div class="field-row">
            {CAPS.map((cap) => (
              <Field
                key={cap.name}
                {...cap}
                type="number"
                label={t(`caps_${cap.name}`)}
                placeholder={t("caps_none")}
                defaultValue={String(limits[cap.name] ?? "")}
              />
            ))}
          </div>
        </Form>
      </Panel>
      <Panel title={t("prices_title")} hint={t("prices_hint")}>
        <Prices />
      </Panel>
    </>
  );
}
