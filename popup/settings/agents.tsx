import { Check } from "lucide-preact";
import type { VNode } from "preact";
import type { ClientsView } from "../../src/protocol/profile.ts";
import { connectCommand, requestNativeMessaging } from "../browser.ts";
import { GuardedButton } from "../cards/guarded-button.tsx";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { fill, t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { PageHead, Panel, RemoveButton } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { Foreign } from "../ui/words.tsx";

export function Agents(): VNode {
  const clients = useProfile().clients as ClientsView;
  return (
    <>
      <PageHead title={t("nav_agents")} lead={t("clients_lead")} />
      {clients.asking.map((name) => (
        <Request key={name} name={name} />
      ))}
      <Link {...clients.link} />
      <Allowed {...clients} />
    </>
  );
}

function Request({ name }: { name: string }): VNode {
  const command = useCommand();
  const decide = (allowed: boolean) => () => command.run(() => ask("decideClient", { name, allowed }));
  const shown = (
    <b>
      <Foreign text={name} />
    </b>
  );
  return (
    <Panel title={t("clients_news")}>
      <p>{fill("clients_asks", { name: shown })}</p>
      <p class="hint">{t("clients_asksHint")}</p>
      <div class="form-actions">
        <GuardedButton onClick={decide(true)}>{t("clients_allow")}</GuardedButton>
        <Button onClick={decide(false)}>{t("clients_refuse")}</Button>
      </div>
      <Problem text={command.error} />
    </Panel>
  );
}

function Link({ status, problem }: ClientsView["link"]): VNode {
  const command = useCommand();
  const turn = (on: boolean): Promise<boolean> =>
    command.run(async () => {
      if (on && !(await requestNativeMessaging())) throw new Error(t("clients_notPermitted"));
      await ask("setNativeLink", { on });
    });
  return (
    <Panel title={t("clients_link")}>
      <Choice
        type="checkbox"
        label={t("clients_on")}
        hint={t("clients_onHint")}
        checked={status !== "off"}
        onChange={turn}
      />
      <Problem text={command.error} />
      <div class="link-status" role="status">
        {status === "starting" && <p class="aside">{t("clients_starting")}</p>}
        {status === "on" && (
          <p class="aside good">
            <Check size={15} />
            {t("clients_works")}
          </p>
        )}
      </div>
      {status === "failed" && <Problem text={problem ? `${t("clients_failed")} (${problem})` : t("clients_failed")} />}
      <p class="hint">{t("clients_command")}</p>
      <div class="form-actions">
        <code class="command">{connectCommand()}</code>
        {status === "failed" && <Button onClick={() => turn(true)}>{t("clients_retry")}</Button>}
      </div>
    </Panel>
  );
}

function Allowed({ allowed, connected }: ClientsView): VNode {
  const command = useCommand();
  const remove = (name: string) => () => command.run(() => ask("decideClient", { name, allowed: false }));
  return (
    <Panel title={t("clients_allowed")} hint={t("clients_allowedHint")}>
      {allowed.length ? (
        <ul class="rows">
          {allowed.map((name) => (
            <li key={name}>
              <Foreign text={name} />
              {connected.some((each) => each.name === name) && <span class="hint">{t("clients_connected")}</span>}
              <RemoveButton name={name} onClick={remove(name)} />
            </li>
          ))}
        </ul>
      ) : (
        <p class="hint">{t("clients_none")}</p>
      )}
      <Problem text={command.error} />
    </Panel>
  );
}
