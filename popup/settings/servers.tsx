import { Check } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ServerSummary } from "../../src/schema/server.ts";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { t } from "../text/t.ts";
import { shownAddress } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { Field, Form, type FormFields } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { PageHead, Panel, RemoveButton } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { Foreign } from "../ui/words.tsx";

const add = (fields: FormFields): Promise<void> =>
  ask("addServer", { name: fields("name"), url: fields("url").trim(), token: fields("token") });

export function Servers(): VNode {
  const { servers } = useProfile();
  return (
    <>
      <PageHead title={t("nav_servers")} lead={t("servers_lead")} />
      <Panel title={t("servers_add")} hint={t("servers_hint")}>
        <Form kind="adding" draft="server" submit={t("common_add")} onSubmit={add}>
          <Field name="name" required label={t("servers_name")} />
          <Field name="url" required inputMode="url" label={t("servers_address")} />
          <Field name="token" type="password" label={t("servers_token")} />
        </Form>
      </Panel>
      {servers.map((server) => (
        <ServerPanel key={server.name} {...server} />
      ))}
    </>
  );
}

function ServerPanel({ name, origin, tools, leftOut }: ServerSummary): VNode {
  const command = useCommand();
  const [works, setWorks] = useState(false);

  async function test(): Promise<void> {
    setWorks(false);
    setWorks(await command.run(() => ask("testServer", { name })));
  }

  return (
    <Panel title={name} hint={shownAddress(origin)}>
      <ul class="remote-tools">
        {tools.map((tool) => (
          <li key={tool.name}>
            <code>
              <Foreign text={tool.name} />
            </code>
            <span class="hint">
              <Foreign text={tool.description} />
            </span>
          </li>
        ))}
      </ul>
      {!tools.length && <p class="hint">{t("servers_noTools")}</p>}
      {leftOut > 0 && <p class="hint">{t("servers_leftOut", { count: leftOut })}</p>}
      <div class="form-actions">
        <Button onClick={test}>{t("servers_test")}</Button>
        <RemoveButton name={name} onClick={() => command.run(() => ask("removeServer", { name }))} />
        <span class="saved" role="status">
          {works && <Check size={14} />}
          {works && t("servers_works")}
        </span>
      </div>
      <Problem text={command.error} />
    </Panel>
  );
}
