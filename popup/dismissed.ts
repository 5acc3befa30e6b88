// Remembers the ended run that "New task" dismissed. The run stays hidden when the popup opens again, unless it
// resumes.
import { ask } from "./link.ts";

const KEY = "dismissed";

export function dismiss(runId: string, logLength: number): void {
  localStorage.setItem(KEY, `${runId} ${logLength}`);
}

export async function isDismissed(runId: string): Promise<boolean> {
  const [dismissed, logLength] = localStorage.getItem(KEY)?.split(" ") ?? [];
  return dismissed === runId && !(await ask("log", { runId, from: Number(logLength) })).entries.length;
}
