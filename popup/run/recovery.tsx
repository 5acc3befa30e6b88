import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { configuredProviders } from "../../src/check/report.ts";
import { connectionOf, PROVIDERS } from "../../src/providers/descriptors.ts";
import type { Ending } from "../../src/schema/log.ts";
import type { ProviderId } from "../../src/schema/settings.ts";
import { openFullTab } from "../browser.ts";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

interface Props {
  runId: string;
  tabId?: number;
  ending: Ending;
  provider: ProviderId;
}

/** The next step after a run that ended without an answer. */
export function Recovery({ runId, tabId, ending, provider: current }: Props): VNode {
  const command = useCommand();
  const profile = useProfile();
  if (ending.status === "cancelled") {
    return (
      <>
        <div class="buttons">
          <Button look="small" onClick={() => command.run(() => ask("say", { runId, text: t("run_continueWords") }))}>
            <Play size={11} fill="currentColor" />
            {t("run_continue")}
          </Button>
        </div>
        <Problem text={command.error} />
      </>
    );
  }
  if (!ending.resumable) return <p class="hint">{t("run_otherWay")}</p>;
  const others = configuredProviders(profile).filter(
    (id) => id !== current && connectionOf(profile.settings, id).baseUrl,
  );
  return (
    <>
      <div class="buttons">
        <Button onClick={() => openFullTab("model")}>{t("run_openSettings")}</Button>
        <Button look="primary" onClick={() => command.run(() => ask("resume", { runId, tabId }))}>
          <Play size={12} fill="currentColor" />
          {t("run_resume")}
        </Button>
      </div>
      {others.length > 0 && (
        <div class="other-providers">
          {others.map((provider) => (
            <Button
              key={provider}
              look="small"
              onClick={() => command.run(() => ask("resume", { runId, tabId, options: { provider } }))}
            >
              {t("run_switch", {
                model: connectionOf(profile.settings, provider).model,
                provider: PROVIDERS[provider].name,
              })}
            </Button>
          ))}
          <p class="hint">{t("run_switchHint")}</p>
        </div>
      )}
      <Problem text={command.error} />
    </>
  );
}
