// What an in-page popup may ask beyond its own commands. Whatever is not named here is refused.

import type { z } from "../../src/base/zod.ts";
import type { Pass } from "../../src/protocol/in-page.ts";
import type { UiCommand, uiCommands } from "../../src/protocol/ui.ts";
import { grantsSomething, type Pending } from "../../src/schema/pending.ts";

export interface Asker extends Pick<Pass, "visible"> {
  tabId: number;
  runId?: string;
  /** What its run waits for. */
  pending?: Pending;
}

type Rules = { [Name in UiCommand]?: (params: z.output<(typeof uiCommands)[Name]>, asker: Asker) => boolean };

const ownRun = ({ runId }: { runId: string }, asker: Asker): boolean => runId === asker.runId;
const only = (values: object | undefined, ...names: string[]): boolean =>
  Object.entries(values ?? {}).every(([name, value]) => value === undefined || names.includes(name));

const RULES: Rules = {
  log: ownRun,
  shot: ownRun,
  sent: ownRun,
  table: ownRun,
  say: ownRun,
  pause: ownRun,
  stop: ownRun,
  moveToWindow: ownRun,
  start: (params, { tabId }) =>
    params.tabId === tabId && only(params, "task", "tabId", "options") && only(params.options, "readOnly", "schema"),
  resume: (params, asker) =>
    ownRun(params, asker) &&
    only(params.options) &&
    (params.tabId ?? asker.tabId) === asker.tabId &&
    !(asker.pending && grantsSomething(asker.pending)),
  answer({ answer, always, ...run }, asker) {
    const harmless = asker.pending?.id === answer.id && !grantsSomething(asker.pending);
    return ownRun(run, asker) && !always && (!answer.approve || harmless || asker.visible);
  },
};

export function mayAsk(name: UiCommand, params: unknown, asker: Asker): boolean {
  return RULES[name]?.(params as never, asker) ?? false;
}
