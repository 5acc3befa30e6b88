import { CircleAlert, CircleCheck, LoaderCircle } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { connectionOf } from "../../src/providers/descriptors.ts";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { draftOf, dropDrafts, keepDrafts } from "../ui/drafts.ts";
import { useCommand } from "../ui/hooks.ts";
import { TRIAL, TRIAL_PROBLEM } from "./trial-state.ts";

/** Tests the connection that was just saved. A model can take a while, so the task can be typed meanwhile. */
export function Trial({ onPassed, onChange }: { onPassed(): void; onChange(): void }): VNode {
  const { run, busy, done, error: failure } = useCommand();
  const { model } = connectionOf(useProfile().settings);
  const error = failure ?? draftOf(TRIAL_PROBLEM);

  const test = (): Promise<boolean> =>
    run(async () => {
      dropDrafts(TRIAL_PROBLEM);
      const { settings } = await ask("profile", {});
      const { provider, connections } = settings;
      const { problem, worksWith } = await ask("check", { provider });
      // A first run has no field for how the model looks at a page, so what the test has found is saved.
      if (worksWith) {
        await ask("saveSettings", {
          connections: { ...connections, [provider]: { ...connectionOf(settings), ...worksWith } },
        });
      } else if (problem) {
        keepDrafts({ [TRIAL_PROBLEM]: notice(problem) });
        throw new Error(notice(problem));
      }
      onPassed();
      dropDrafts(TRIAL);
    });
  // A test costs requests, so one that failed is repeated only when the user asks.
  useEffect(() => void (error || test()), []);

  const works = done && !busy;
  const Icon = error ? CircleAlert : works ? CircleCheck : LoaderCircle;
  return (
    <div class={`trial ${error ? "problem" : works ? "aside good" : "aside"}`}>
      <Icon size={15} class={error || works ? "" : "spin"} />
      <div>
        <div role="status">
          {error && <b>{t("trial_failed")}</b>}
          <p>{error ? oneLine(notice(error), 500) : t(works ? "trial_works" : "trial_testing", { model })}</p>
        </div>
        {error && (
          <div class="form-actions">
            <Button look="small" onClick={onChange}>
              {t("trial_change")}
            </Button>
            <Button look="small" onClick={test}>
              {t("trial_again")}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}
