import type { Settings } from "../../src/schema/settings.ts";
import type { ArchivedRun } from "../../src/store/archive/format.ts";
import { download } from "../download.ts";
import { loadItemViews } from "../run/items.tsx";
import { archiveOf } from "../settings/transfer.ts";
import { reportOf } from "./report.tsx";

/** The report is drawn from the export, so that it holds no key or secret either. */
export async function saveRun(runId: string, format: "html" | "json", prices: Settings["prices"]): Promise<void> {
  const archive = await archiveOf(runId);
  const name = `tabhand-run-${runId.slice(0, 8)}.${format}`;
  if (format === "json") return download(archive, name);
  const [text] = await Promise.all([archive.text(), loadItemViews()]);
  const [run] = JSON.parse(text).runs as [ArchivedRun];
  download(reportOf(run, prices), name);
}
