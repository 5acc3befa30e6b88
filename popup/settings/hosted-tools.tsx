import type { VNode } from "preact";
import { PROVIDERS } from "../../src/providers/descriptors.ts";
import { Location, storesIn } from "../../src/schema/settings.ts";
import { requestToSendLocation } from "../browser.ts";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { Choice, Field, Form, type FormFields } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { PageHead, Panel } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { Stores } from "./stores.tsx";

const WORDS = { search: "search", maps: "maps", "url-context": "urls", code: "code" } as const;

/** The tools that the chosen provider runs itself. */
export function HostedTools(): VNode {
  const { settings, keys } = useProfile();
  const { provider } = settings;
  const { name, hostedTools: switches, fileStores } = PROVIDERS[provider];
  const tools = settings.hostedTools[provider] ?? [];
  const command = useCommand();

  /** Edits the latest settings, because they may have changed during a slow request. */
  async function change(edit: (tools: string[]) => string[]): Promise<void> {
    const { hostedTools } = (await ask("profile", {})).settings;
    await ask("saveSettings", { hostedTools: { ...hostedTools, [provider]: edit(hostedTools[provider] ?? []) } });
  }

  const turn = (tool: string, on: boolean): Promise<void> =>
    change((tools) => [...tools.filter((each) => each !== tool), ...(on ? [tool] : [])]);

  function saveVectorStores(fields: FormFields): Promise<void> {
    const stores = (fields("stores").match(/[^\s,]+/g) ?? []).map((id) => `files=${id}`);
    return change((tools) => [...tools.filter((tool) => !tool.startsWith("files=")), ...stores]);
  }

  return (
    <>
      <PageHead title={t("nav_hosted")} lead={t("hosted_lead")} />
      <Panel title={name} hint={switches.length ? t("hosted_hint") : t("hosted_none")}>
        {switches.map((tool) => (
          <Choice
            key={tool}
            type="checkbox"
            label={t(`hosted_${WORDS[tool]}`)}
            hint={t(`hosted_${WORDS[tool]}Hint`)}
            checked={tools.includes(tool)}
            onChange={(on) => command.run(() => turn(tool, on))}
          />
        ))}
        <Problem text={command.error} />
      </Panel>
      {switches.includes("maps") && <SharedLocation />}
      {fileStores === "managed" && keys.includes(provider) && <Stores tools={tools} turn={turn} />}
      {fileStores === "managed" && !keys.includes(provider) && <p class="hint">{t("stores_needsKey")}</p>}
      {fileStores === "by-id" && (
        <Panel title={t("stores_title")}>
          <Form
            key={provider}
            draft={`stores/${provider}`}
            kind="saving"
            submit={t("common_save")}
            onSubmit={saveVectorStores}
          >
            <Field
              name="stores"
              label={t("hosted_vectorStores")}
              hint={t("hosted_vectorStoresHint")}
              defaultValue={storesIn(tools).join(", ")}
            />
          </Form>
        </Panel>
      )}
    </>
  );
}

function SharedLocation(): VNode {
  const { location } = useProfile().settings;
  const command = useCommand();

  async function save(fields: FormFields): Promise<void> {
    const [, latitude, longitude] = /^\s*(-?[\d.]+)[\s,]+(-?[\d.]+)\s*$/.exec(fields("location")) ?? [];
    const { data } = Location.safeParse({ latitude: Number(latitude), longitude: Number(longitude) });
    if (!data) throw new Error(t("location_invalid"));
    if (!(await requestToSendLocation())) throw new Error(t("location_refused"));
    await ask("saveSettings", { location: data });
  }

  const forget = location && (
    <Button onClick={() => command.run(() => ask("saveSettings", { location: null }))}>{t("location_forget")}</Button>
  );
  return (
    <Panel title={t("location_title")} hint={t("location_hint")}>
      <Form kind="saving" draft="location" submit={t("location_share")} actions={forget} onSubmit={save}>
        <Field
          key={String(!location)}
          name="location"
          required
          label={t("location_label")}
          placeholder={t("location_example")}
          defaultValue={location ? `${location.latitude}, ${location.longitude}` : ""}
        />
      </Form>
      <Problem text={command.error} />
    </Panel>
  );
}
