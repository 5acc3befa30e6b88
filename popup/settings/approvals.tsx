import { Info } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RuleNote } from "../../src/gate/site-rules.ts";
import type { SiteRule } from "../../src/schema/settings.ts";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { t } from "../text/t.ts";
import { shownAddress } from "../text/untrusted.ts";
import { AllowanceList } from "../ui/allowance-list.tsx";
import { Choice, Field, Form } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { PageHead, Panel, RemoveButton } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";

export function Approvals(): VNode {
  const { settings } = useProfile();
  const command = useCommand();
  return (
    <>
      <PageHead title={t("nav_approvals")} lead={t("approvals_lead")} />
      <Panel title={t("approvals_when")}>
        <fieldset aria-label={t("approvals_when")}>
          {(["risky", "every"] as const).map((mode) => (
            <Choice
              key={mode}
              type="radio"
              name="ask"
              label={t(`approvals_${mode}`)}
              hint={t(`approvals_${mode}Hint`)}
              checked={settings.ask === mode}
              onChange={() => command.run(() => ask("saveSettings", { ask: mode }))}
            />
          ))}
        </fieldset>
        <Problem text={command.error} />
      </Panel>
      <AllowedWrites />
      <Sites rule="allow" />
      <Sites rule="trust" />
      <Sites rule="block" />
    </>
  );
}

function AllowedWrites(): VNode {
  const { allowedWrites } = useProfile().settings;
  return (
    <Panel title={t("allowances_site")} hint={t("allowances_siteHint")}>
      {allowedWrites.length ? (
        <AllowanceList allowances={allowedWrites} onRemove={(kind) => ask("disallowOnSite", kind)} />
      ) : (
        <p class="hint">{t("allowances_none")}</p>
      )}
    </Panel>
  );
}

function wordsFor({ site, typed = site, replaced }: RuleNote): string {
  if (replaced) return t("sites_replaced", { site: shownAddress(site), list: t(`sites_${replaced}`) });
  return t("sites_widened", { site: shownAddress(site), typed: shownAddress(typed) });
}

function Sites({ rule }: { rule: SiteRule }): VNode {
  const rules = useProfile().settings.sites;
  const command = useCommand();
  const [notes, setNotes] = useState<RuleNote[]>([]);
  const sites = Object.keys(rules).filter((site) => rules[site] === rule);

  async function add(text: string): Promise<void> {
    setNotes([]);
    setNotes(await ask("setSiteRule", { site: text, rule }));
  }

  async function remove(site: string): Promise<void> {
    setNotes([]);
    await ask("setSiteRule", { site, rule: null });
  }

  return (
    <Panel title={t(`sites_${rule}`)} hint={t(`sites_${rule}Hint`)}>
      {sites.length > 0 && (
        <ul class="rows">
          {sites.sort().map((site) => (
            <li key={site}>
              <span>{shownAddress(site)}</span>
              <RemoveButton name={shownAddress(site)} onClick={() => command.run(() => remove(site))} />
            </li>
          ))}
        </ul>
      )}
      <Problem text={command.error} />
      <Form kind="adding" draft={`sites/${rule}`} submit={t("common_add")} onSubmit={(fields) => add(fields("site"))}>
        <Field name="site" required bare label={t("sites_site")} placeholder={t("sites_placeholder")} />
      </Form>
      <div class="rule-notes" role="status">
        {notes.map(wordsFor).map((words) => (
          <p key={words} class="aside">
            <Info size={15} />
            {words}
          </p>
        ))}
      </div>
    </Panel>
  );
}
