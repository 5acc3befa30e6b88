import { FileDown, FileX, FolderOpen, Paperclip } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import browser, { type Downloads } from "webextension-polyfill";
import type { Download } from "../../src/schema/file.ts";
import type { FollowedRun } from "../run/use-run.ts";
import { isInPage } from "../surface.ts";
import { formatSize } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { IconButton } from "../ui/button.tsx";
import { useWatched } from "../ui/hooks.ts";

export function FileLists({ run: { state } }: { run: FollowedRun }): VNode {
  const { downloads, attachments, imported } = state;
  return (
    <div class="file-lists">
      {downloads.length > 0 && <h2>{t("files_downloads")}</h2>}
      {downloads.length > 0 && (
        <ul>
          {downloads.map((download) => (
            <DownloadLine
              key={`${download.startedAt} ${download.id} ${download.state}`}
              logged={download}
              isOwn={!imported && !isInPage()}
            />
          ))}
        </ul>
      )}
      {attachments.length > 0 && <h2>{t("files_attached")}</h2>}
      {attachments.length > 0 && (
        <ul>
          {attachments.map(({ id, name, bytes }) => (
            <li key={id}>
              <Paperclip size={14} />
              <bdi>{oneLine(name, 255)}</bdi>
              <span>{formatSize(bytes)}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/**
 * A download can continue after its run, so the browser's status is shown while it has one, and the log's after that.
 */
function DownloadLine({ logged, isOwn }: { logged: Download; isOwn: boolean }): VNode {
  const { value: item, refresh } = useWatched(async () => (isOwn ? itemOf(logged) : undefined));
  useEffect(() => {
    if (!isOwn) return undefined;
    browser.downloads.onChanged.addListener(refresh);
    return () => browser.downloads.onChanged.removeListener(refresh);
  }, [isOwn, refresh]);
  const state = item?.state ?? logged.state;
  const name = oneLine(logged.name, 255) || t("files_unnamed");
  return (
    <li>
      {state === "interrupted" ? <FileX size={14} /> : <FileDown size={14} />}
      <bdi>{name}</bdi>
      <span>
        {state === "complete"
          ? formatSize(Math.max(logged.bytes, item?.fileSize ?? 0))
          : t(state === "interrupted" ? "files_failed" : "files_unfinished")}
      </span>
      {state === "complete" && item?.exists && (
        <IconButton
          icon={FolderOpen}
          label={t("files_show", { name })}
          onClick={() => browser.downloads.show(item.id)}
        />
      )}
    </li>
  );
}

async function itemOf({ id, startedAt }: Download): Promise<Downloads.DownloadItem | undefined> {
  return (await browser.downloads.search({ id })).find(({ startTime }) => Date.parse(startTime) === startedAt);
}
