import { Files, FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { fetchRows } from "../../src/batch/prepare.ts";
import { filesNamedBy, finderOf, uploadsOfGivenFiles } from "../../src/routines/files.ts";
import type { BatchView } from "../../src/schema/batch.ts";
import { MOST_ATTACHED_BYTES } from "../../src/schema/file-limits.ts";
import { encodeFile } from "../data/attachments.tsx";
import { ask } from "../link.ts";
import { formatBytes } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/form.tsx";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";

/** Where the files of a batch come from, and where they go. */
export function BatchFiles({ batch }: { batch: BatchView }): VNode {
  const { routine } = batch;
  return (
    <>
      {uploadsOfGivenFiles(routine).length > 0 && <Uploads batch={batch} />}
      {routine.steps.some((step) => step.do === "download") && <Downloads batch={batch} />}
    </>
  );
}

/** The folder is stored as its field is left, so that Start can't overlook it. */
function Downloads({ batch: { id: batchId, downloadFolder } }: { batch: BatchView }): VNode {
  const saving = useCommand();
  return (
    <Panel title={t("files_downloads")}>
      <Field
        name="folder"
        label={t("files_folder")}
        hint={t("files_folderHint")}
        maxLength={200}
        defaultValue={downloadFolder}
        onChange={({ currentTarget }) =>
          saving.run(() => ask("setBatchFolder", { batchId, folder: currentTarget.value }))
        }
      />
      <Problem text={saving.error} />
    </Panel>
  );
}

function Uploads({ batch: { id: batchId, routine, total } }: { batch: BatchView }): VNode {
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const giving = useCommand();
  const [copied, setCopied] = useState("");
  const { value: given = [], refresh } = useWatched(() => ask("batchFiles", { batchId }));
  const { value: named } = useWatched(async () => {
    const rows = await fetchRows(ask, batchId, 0, total);
    return filesNamedBy(
      routine,
      rows.filter(({ status }) => status !== "done" && status !== "skipped"),
    );
  });
  const findGiven = finderOf(given);
  const missing = named?.names.filter((name) => !findGiven(name)) ?? [];

  /** A folder may hold much else, so only the files that a row names are kept. */
  async function give(picked: File[]): Promise<void> {
    const byPath = new Map(picked.map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name, file]));
    const paths = [...byPath.keys()].filter((path) => !/(^|\/)\./.test(path));
    const find = finderOf(paths);
    const wanted = named?.isWhole ? [...new Set(named.names.flatMap((name) => find(name) ?? []))] : paths;
    const tooLarge: string[] = [];
    for (const [index, path] of wanted.entries()) {
      const file = byPath.get(path) as File;
      setCopied(`${index + 1} / ${wanted.length}`);
      if (file.size > MOST_ATTACHED_BYTES) tooLarge.push(path);
      else await ask("giveBatchFile", { batchId, path, file: await encodeFile(file) });
    }
    const values = { names: oneLine(tooLarge.join(", "), 300), size: formatBytes(MOST_ATTACHED_BYTES) };
    if (tooLarge.length) throw new Error(t("files_tooLarge", values));
  }

  async function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const picked = [...(input.files ?? [])];
    input.value = "";
    await giving.run(() => give(picked));
    refresh();
  }

  const names = oneLine(missing.join(", "), 300);
  return (
    <Panel title={t("files_uploads")} hint={t("files_uploadsHint")}>
      <div class={`decision ${missing.length ? "unknown" : ""}`}>
        <p role="status">
          {giving.busy
            ? `${t("common_loading")} ${copied}`
            : missing.length
              ? t("files_missing", { count: missing.length.toLocaleString(), names })
              : t("files_given", { count: given.length.toLocaleString() })}
        </p>
        <Button look="small" onClick={() => folder.current?.click()}>
          <FolderOpen size={14} />
          {t("files_chooseFolder")}
        </Button>
        <Button look="small" onClick={() => files.current?.click()}>
          <Files size={14} />
          {t("files_chooseFiles")}
        </Button>
      </div>
      <input ref={folder} name="given-folder" type="file" hidden onChange={pick} {...{ webkitdirectory: true }} />
      <input ref={files} name="given-files" type="file" multiple hidden onChange={pick} />
      <Problem text={giving.error} />
    </Panel>
  );
}
