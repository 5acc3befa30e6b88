import { hasCode, msg } from "../base/message.ts";
import { accessTo, neverAsksOn } from "../gate/decide.ts";
import { siteOf } from "../gate/sites.ts";
import type { ComputerHooks } from "../ports/computer.ts";
import type { DialogPolicy } from "../protocol/step.ts";
import type { PauseReason } from "../schema/pending.ts";
import { hasFiles } from "../state/files.ts";
import type { Activity } from "../state/state.ts";
import type { RunContext } from "./context.ts";
import { preApprovalsFor } from "./replay-rules.ts";

// A page can report without end; the planner is told only the first few things anyway.
const MOST_NOTICES = 100;

const DOWNLOAD_NEWS = {
  in_progress: "downloadUnderWay",
  complete: "downloadSaved",
  interrupted: "downloadFailed",
} as const;

interface Controls {
  readonly activity?: Activity;
  pause(reason: PauseReason): void;
  stop(): void;
}

/** Builds the calls by which the computer reaches this run. */
export function computerHooksFor(run: RunContext, controls: Controls): ComputerHooks {
  const { signal, state } = run;
  return {
    signal,
    requests: run.guard,
    attended: state.config.attended,
    imageFormat: run.environment.imageFormat(state.config),
    dialogPolicy: (url) => dialogPolicy(run, siteOf(url) ?? ""),
    mayOpen(url) {
      const site = siteOf(url);
      return !!site && accessTo(site, run.permissions) !== "blocked";
    },
    onNotice(notice, url) {
      if (signal.aborted) return;
      if (notice.type === "stop") return controls.stop();
      if (notice.type === "user-input") return controls.pause("takeover");
      run.recorder.hear(notice, state.dialogPass?.reply);
      if (notice.type === "change") return;
      const usedPass = notice.type === "dialog" && notice.accepted && notice.message === state.dialogPass?.message;
      if (usedPass) run.record({ type: "dialog-pass", pass: null });
      if (run.notices.length < MOST_NOTICES) run.notices.push({ notice, url });
    },
    onChooser(chooser) {
      if (!signal.aborted && hasFiles(state)) run.record({ type: "choosing", chooser });
    },
    onDownload(begun, url) {
      const download = { ...begun, name: run.redactor.text(begun.name) };
      run.record({ type: "downloaded", download });
      const name = JSON.stringify(download.name);
      // A note that the download is still under way is replaced by this newer one.
      const stale = run.notices.findIndex(
        ({ notice }) =>
          notice.type === "note" && hasCode(notice.text, "downloadUnderWay") && notice.text.values?.name === name,
      );
      if (stale >= 0) run.notices.splice(stale, 1);
      run.notices.push({ notice: { type: "note", text: msg(DOWNLOAD_NEWS[download.state], { name }) }, url });
    },
    onPlace(place) {
      const tabs = place.tabs.map((tab) => ({ ...tab, url: run.redactor.text(tab.url) }));
      const next = { ...place, tabs };
      if (signal.aborted || JSON.stringify(next) === JSON.stringify(state.place)) return;
      run.record({ type: "placed", place: next });
    },
    onActivity: run.show,
    onBusy(busy) {
      // While the model thinks, the run isn't waiting for the page.
      const { kind = "acting" } = controls.activity ?? {};
      if (kind === (busy ? "acting" : "busy")) run.show({ kind: busy ? "busy" : "acting" });
    },
  };
}

function dialogPolicy({ state, permissions }: RunContext, site: string): DialogPolicy {
  if (state.config.refusesWrites || state.replay?.trial) return { acceptAll: false };
  const approved = state.open[0]?.acting
    ? (state.open[0].approved ?? state.held.approved ?? preApprovalsFor(state)[0])
    : undefined;
  return {
    acceptAll: !state.config.readOnly && neverAsksOn(site, permissions) && accessTo(site, permissions) === "granted",
    approved: approved?.site === site && !("carried" in approved) ? approved.consequence : undefined,
    pass: state.dialogPass?.site === site ? state.dialogPass : undefined,
  };
}
