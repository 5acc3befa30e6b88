import { signal } from "@preact/signals";
import { History, Search, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type RunSummary, Status } from "../../src/schema/log.ts";
import { HISTORY_LIMIT_BYTES } from "../../src/store/database.ts";
import { ask } from "../link.ts";
import { runLink } from "../tab/route.ts";
import { formatBytes, formatDate, formatNumber } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine, webAddress } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { useWatched } from "../ui/hooks.ts";
import { PageHead } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { Deletion } from "./deletion.tsx";
import { digests, useDigests } from "./digests.ts";
import { type RunQuery, searchIn } from "./search.ts";

const RUNS_AT_ONCE = 50;
const EVERYTHING: RunQuery = { words: "", status: "" };

/** The query lives outside the component, so that it is still there after the user has opened a run. */
const query = signal(EVERYTHING);

export function RunList(): VNode {
  const { value: runs, error } = useWatched(
    () => ask("runs", {}),
    () => true,
  );
  return (
    <>
      <PageHead title={t("nav_runs")} lead={t("runs_lead", { limit: formatBytes(HISTORY_LIMIT_BYTES) })} />
      <Problem text={error} />
      {runs?.length === 0 && (
        <p class="empty">
          <History size={26} />
          {t("runs_none")}
          <a class="button" href="#new">
            {t("nav_new")}
          </a>
        </p>
      )}
      {!!runs?.length && <Found runs={runs} />}
    </>
  );
}

function Found({ runs }: { runs: RunSummary[] }): VNode {
  const [shown, setShown] = useState(RUNS_AT_ONCE);
  const found = useMemo(() => searchIn(runs, digests), [runs])(query.value);
  const isSearch = !!query.value.words.trim();
  const error = useDigests(isSearch ? runs : found.slice(0, shown).filter(({ url }) => !webAddress(url)));
  const isSearching = isSearch && !error && runs.some(({ id }) => !digests.has(id));

  function seek(change: Partial<RunQuery>): void {
    query.value = { ...query.value, ...change };
    setShown(RUNS_AT_ONCE);
  }

  return (
    <>
      <search class="run-search">
        <Search size={15} />
        <input
          type="search"
          aria-label={t("runs_search")}
          placeholder={t("runs_search")}
          value={query.value.words}
          onInput={(event) => seek({ words: event.currentTarget.value })}
        />
        <div class="field">
          <select
            aria-label={t("runs_status")}
            value={query.value.status}
            onChange={(event) => seek({ status: event.currentTarget.value as RunQuery["status"] })}
          >
            <option value="">{t("runs_anyStatus")}</option>
            {Status.options.map((status) => (
              <option value={status}>{t(`status_${status}`)}</option>
            ))}
          </select>
        </div>
        <span class="hint" role="status">
          {isSearching ? t("runs_searching") : t("runs_found", { count: formatNumber(found.length) })}
        </span>
      </search>
      <Problem text={error} />
      {found.length || isSearching ? (
        <ul class="rows runs">
          {found.slice(0, shown).map((run) => (
            <Row key={run.id} run={run} host={webAddress(run.url)?.host ?? digests.get(run.id)?.host} />
          ))}
        </ul>
      ) : (
        <p class="empty">
          <SearchX size={26} />
          {t("runs_noMatch")}
          <Button onClick={() => seek(EVERYTHING)}>{t("runs_clear")}</Button>
        </p>
      )}
      {found.length > shown && <Button onClick={() => setShown(shown + RUNS_AT_ONCE)}>{t("runs_more")}</Button>}
    </>
  );
}

function Row({ run: { id, task, status, startedAt }, host }: { run: RunSummary; host?: string }): VNode {
  return (
    <li>
      <a href={runLink(id)}>
        <bdi>{oneLine(task.slice(0, 1000), 200)}</bdi>
        <span class="hint">{[formatDate(startedAt), host].filter(Boolean).join(" · ")}</span>
      </a>
      <Deletion runId={id} task={task}>
        <span class={`status ${status}`}>{t(`status_${status}`)}</span>
      </Deletion>
    </li>
  );
}
