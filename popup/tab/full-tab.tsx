import {
  ArrowDownUp,
  Bot,
  CalendarClock,
  Coins,
  History,
  KeyRound,
  type LucideIcon,
  Plug,
  Plus,
  Repeat,
  ShieldCheck,
  Table2,
  Telescope,
  Wrench,
} from "lucide-preact";
import type { FunctionComponent, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Approvals } from "../settings/approvals.tsx";
import { Model } from "../settings/model.tsx";
import { Secrets } from "../settings/secrets.tsx";
import { Spending } from "../settings/spending.tsx";
import { Start } from "../start/start.tsx";
import { t } from "../text/t.ts";
import { Brand } from "../ui/brand.tsx";
import { lazy } from "../ui/lazy.tsx";
import { runLink, type Section, useRoute } from "./route.ts";

const RunList = lazy(async () => (await import("../history/run-list.tsx")).RunList);
const PastRun = lazy(async () => (await import("../history/past-run.tsx")).PastRun);
const RunAgain = lazy(async () => (await import("../history/run-again.tsx")).RunAgain);
const Routines = lazy(async () => (await import("../routines/routines.tsx")).Routines);
const BatchList = lazy(async () => (await import("../batch/batch-list.tsx")).BatchList);
const BatchPage = lazy(async () => (await import("../batch/batch-page.tsx")).BatchPage);
const SheetPage = lazy(async () => (await import("../batch/sheet-page.tsx")).SheetPage);
const Schedules = lazy(async () => (await import("../schedules/schedules.tsx")).Schedules);
const HostedTools = lazy(async () => (await import("../settings/hosted-tools.tsx")).HostedTools);
const Servers = lazy(async () => (await import("../settings/servers.tsx")).Servers);
const Agents = lazy(async () => (await import("../settings/agents.tsx")).Agents);
const Data = lazy(async () => (await import("../settings/data.tsx")).Data);

const showRun = (runId: string): void => location.assign(runLink(runId));

const PAGES: Record<Section, [LucideIcon, FunctionComponent]> = {
  new: [Plus, () => <Start onStarted={showRun} />],
  runs: [History, RunList],
  routines: [Repeat, Routines],
  batches: [Table2, BatchList],
  schedules: [CalendarClock, Schedules],
  model: [Plug, Model],
  hosted: [Telescope, HostedTools],
  servers: [Wrench, Servers],
  agents: [Bot, Agents],
  approvals: [ShieldCheck, Approvals],
  secrets: [KeyRound, Secrets],
  spending: [Coins, Spending],
  data: [ArrowDownUp, Data],
};

/** The full tab: tasks and their history, then the settings. */
export function FullTab(): VNode {
  const { section, runId, detail, sheetFor } = useRoute();
  useEffect(() => {
    document.title = `${t(`nav_${section}`)} · ${t("app_name")}`;
  }, [section]);
  // As after a real navigation, the keyboard goes on from the new page, unless that page has taken the focus itself.
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [section, runId, sheetFor]);

  function link(name: Section): VNode {
    const [Icon] = PAGES[name];
    return (
      <a key={name} href={`#${name}`} aria-current={name === section ? "page" : undefined}>
        <Icon size={16} />
        {t(`nav_${name}`)}
      </a>
    );
  }

  const links = (Object.keys(PAGES) as Section[]).map(link);
  const firstSetting = Object.keys(PAGES).indexOf("model");
  function page(): VNode {
    if (runId && section === "new") return <RunAgain key={runId} runId={runId} onStarted={showRun} />;
    if (runId && section === "runs") return <PastRun key={runId} runId={runId} />;
    if (runId && section === "routines") return <Routines key={runId} id={runId} detail={detail} />;
    if (runId && section === "batches") return <BatchPage key={runId} id={runId} />;
    if (runId && section === "schedules") return <Schedules key={runId} id={runId} />;
    if (sheetFor) return <SheetPage key={sheetFor} id={sheetFor} />;
    const [, Page] = PAGES[section];
    return <Page />;
  }

  return (
    <>
      <header class="side">
        <Brand />
        <nav aria-label={t("nav_label")}>
          {links.slice(0, firstSetting)}
          <hr />
          {links.slice(firstSetting)}
        </nav>
        {t("app_language") !== "en" && <p class="hint">{t("app_translated")}</p>}
      </header>
      <main ref={main} class="content" tabIndex={-1}>
        {page()}
      </main>
    </>
  );
}
