import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { configuredProviders } from "../../src/check/report.ts";
import type { CheckResult } from "../../src/protocol/check.ts";
import { connectionOf } from "../../src/providers/descriptors.ts";
import type { ProviderId } from "../../src/schema/settings.ts";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { connectionIn } from "../start/connection.tsx";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { withoutControls } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { readOptions } from "./connection-options.tsx";

/** Tests what `form` holds, saved or not, and then the other saved providers. It saves nothing. */
export function ConnectionTest({ form }: { form(): HTMLFormElement }): VNode {
  const profile = useProfile();
  const command = useCommand();
  const [results, setResults] = useState<CheckResult[]>([]);
  const [copied, setCopied] = useState(false);

  async function test(): Promise<void> {
    if (!form().reportValidity()) return;
    setResults([]);
    setCopied(false);
    const data = new FormData(form());
    const fields = (name: string): string => String(data.get(name) ?? "");
    const shown = fields("provider") as ProviderId;
    const connection = connectionIn(fields, connectionOf(profile.settings, shown), readOptions);
    const typed = { connection, key: fields("key") };
    const saved = configuredProviders(profile).filter((provider) => provider !== shown);
    for (const check of [{ provider: shown, unsaved: typed }, ...saved.map((provider) => ({ provider }))]) {
      const result = await ask("check", check);
      setResults((earlier) => [...earlier, result]);
    }
  }

  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(results.map(({ report }) => report).join("\n\n")).then(() => setCopied(true));

  return (
    <Panel title={t("check_title")} hint={t("check_hint")}>
      <div class="form-actions">
        <Button onClick={() => command.run(test)}>{t(command.busy ? "check_busy" : "check_start")}</Button>
        {results.length > 0 && <Button onClick={copy}>{t(copied ? "run_copied" : "check_copy")}</Button>}
      </div>
      <div class="reports" role="status">
        {results.map(({ provider, ok, problem = "", report }) => (
          <div key={provider}>
            <p>
              <b>{t(ok ? "check_works" : "check_failed", { provider: t(`provider_${provider}`) })}</b>{" "}
              {withoutControls(notice(problem))}
            </p>
            {/* The report is for a bug tracker, so it stays in English. */}
            <pre lang="en" class={ok ? "passed" : "failed"}>
              {withoutControls(report)}
            </pre>
          </div>
        ))}
      </div>
      <Problem text={command.error} />
    </Panel>
  );
}
