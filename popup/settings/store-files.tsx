import { Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { reasonOf } from "../../src/base/message.ts";
import type { StoredFile } from "../../src/protocol/file-search.ts";
import { ask } from "../link.ts";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { RemoveButton } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { upload } from "./upload.ts";

const KILOBYTES = new Intl.NumberFormat(undefined, { style: "unit", unit: "kilobyte" });

export function StoreFiles({ store }: { store: string }): VNode {
  const files = useWatched(() => ask("storedFiles", { store }));
  const removing = useCommand();
  const picker = useRef<HTMLInputElement>(null);
  const sending = useRef<AbortController>(undefined);
  const [progress, setProgress] = useState<{ name: string; share: number }>();
  const [problems, setProblems] = useState<string[]>([]);
  useEffect(() => () => sending.current?.abort(), []);

  /** A file that fails does not hold back the others. */
  async function add(input: HTMLInputElement): Promise<void> {
    const chosen = [...(input.files ?? [])];
    input.value = "";
    sending.current = new AbortController();
    const { signal } = sending.current;
    setProblems([]);
    for (const file of chosen) {
      const name = oneLine(file.name, 80);
      await upload(store, file, (share) => setProgress({ name, share }), signal).catch((error) => {
        if (!signal.aborted) setProblems((earlier) => [...earlier, `${name}: ${notice(reasonOf(error))}`]);
      });
      files.refresh();
      if (signal.aborted) break;
    }
    setProgress(undefined);
  }

  function row({ name, title, bytes, state }: StoredFile): VNode {
    const remove = (): Promise<void> => ask("removeStored", { name }).then(files.refresh);
    return (
      <li key={name}>
        <bdi>{oneLine(title, 80)}</bdi>
        <span class="lead">{state === "ready" ? KILOBYTES.format(Math.ceil(bytes / 1000)) : t(`stores_${state}`)}</span>
        <RemoveButton name={oneLine(title, 80)} onClick={() => removing.run(remove)} />
      </li>
    );
  }

  return (
    <>
      {!!files.value?.length && <ul class="rows">{files.value.map(row)}</ul>}
      {files.value?.length === 0 && <p class="hint">{t("stores_empty")}</p>}
      <input ref={picker} type="file" multiple hidden onChange={(event) => add(event.currentTarget)} />
      <div class="form-actions">
        <Button onClick={() => (progress ? sending.current?.abort() : picker.current?.click())}>
          {!progress && <Upload size={15} />}
          {progress ? t("stores_stop") : t("stores_addFiles")}
        </Button>
        {progress && (
          <label class="upload" aria-live="polite">
            <progress value={progress.share} />
            {t(progress.share < 1 ? "stores_sending" : "stores_indexingFile", { name: progress.name })}
          </label>
        )}
      </div>
      {[files.error, removing.error, ...problems].map((text) => (
        <Problem text={text} />
      ))}
    </>
  );
}
