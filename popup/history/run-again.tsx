import type { VNode } from "preact";
import { ask } from "../link.ts";
import { Start } from "../start/start.tsx";
import type { Preset, TaskBoxProps } from "../start/task-box.tsx";
import { webAddress, withoutControls } from "../text/untrusted.ts";
import { useWatched } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

/**
 * Shows a past run's task before starting it again, because the task may come from an imported file. The new run keeps
 * none of the old run's approvals or settings.
 */
export function RunAgain({ runId, onStarted }: { runId: string } & Pick<TaskBoxProps, "onStarted">): VNode {
  const { value: preset, error } = useWatched(() => presetOf(runId));
  return preset ? <Start preset={preset} onStarted={onStarted} /> : <Problem text={error} />;
}

async function presetOf(runId: string): Promise<Preset | undefined> {
  const [first] = (await ask("log", { runId, from: 0 })).entries;
  if (first?.type !== "started") return undefined;
  const { readOnly, refusesWrites, schema } = first.config;
  return {
    runId,
    task: withoutControls(first.task),
    url: webAddress(first.url)?.href,
    readOnly,
    refusesWrites,
    schema,
  };
}
