import type { VNode } from "preact";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { fill, t } from "../text/t.ts";
import { shownAddress } from "../text/untrusted.ts";
import { Choice, Field, Form, type FormFields } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { PageHead, Panel, RemoveButton } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";

const EXAMPLE = "PASSWORD";

const placeholder = (name: string): VNode => <code>{`{{${name}}}`}</code>;

const add = (fields: FormFields): Promise<void> =>
  ask("setSecret", { site: fields("site"), name: fields("name").trim(), value: fields("value") });

export function Secrets(): VNode {
  const { settings, secrets } = useProfile();
  const removing = useCommand();
  const masking = useCommand();
  return (
    <>
      <PageHead title={t("nav_secrets")} lead={t("secrets_lead")} />
      <Panel title={t("secrets_stored")} hint={fill("secrets_hint", { example: placeholder(EXAMPLE) })}>
        {secrets.length > 0 && (
          <ul class="rows">
            {secrets.map(({ site, name }) => (
              <li key={`${site} ${name}`}>
                {placeholder(name)}
                <span class="lead">{shownAddress(site)}</span>
                <RemoveButton
                  name={`${name} (${shownAddress(site)})`}
                  onClick={() => removing.run(() => ask("removeSecret", { site, name }))}
                />
              </li>
            ))}
          </ul>
        )}
        <Problem text={removing.error} />
        <Form kind="adding" draft="secret" submit={t("common_add")} onSubmit={add}>
          <Field name="site" required label={t("sites_site")} placeholder={t("sites_placeholder")} />
          <Field name="name" required label={t("secrets_name")} placeholder={EXAMPLE} />
          <Field name="value" required type="password" label={t("secrets_value")} />
        </Form>
      </Panel>
      <Panel title={t("masking_title")}>
        <Choice
          type="checkbox"
          label={t("masking_label")}
          hint={t("masking_hint")}
          checked={settings.maskSensitiveFields}
          onChange={(maskSensitiveFields) => masking.run(() => ask("saveSettings", { maskSensitiveFields }))}
        />
        <Problem text={masking.error} />
      </Panel>
    </>
  );
}
