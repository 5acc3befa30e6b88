import { Paperclip, X } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { SentFiles } from "../../src/protocol/sent-files.ts";
import { MOST_ATTACHED_BYTES, MOST_ATTACHMENTS } from "../../src/schema/file-limits.ts";
import { closePopup, openSidePanel, subjectTab } from "../browser.ts";
import { surface } from "../surface.ts";
import { formatBytes, formatSize } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { IconButton } from "../ui/button.tsx";
import { useWatched } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

interface Attachments {
  button: VNode | null;
  list: VNode | null;
  /** Rejects where a file can no longer be read. */
  read(): Promise<SentFiles | undefined>;
  clear(): void;
}

/** Holds the files to send with a message. A read-only run takes no files, because it can't use them. */
export function useAttachments(readOnly = false): Attachments {
  const [files, setFiles] = useState<File[]>([]);
  const [problem, setProblem] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);

  function change(next: File[]): void {
    const tooMuch =
      next.length > MOST_ATTACHMENTS || next.reduce((sum, { size }) => sum + size, 0) > MOST_ATTACHED_BYTES;
    setProblem(
      tooMuch ? t("files_tooMuch", { count: MOST_ATTACHMENTS, size: formatBytes(MOST_ATTACHED_BYTES) }) : undefined,
    );
    if (!tooMuch) setFiles(next);
  }

  function add(field: HTMLInputElement): void {
    change([...files, ...(field.files ?? [])]);
    field.value = "";
  }

  function remove(file: File): void {
    change(files.filter((other) => other !== file));
    // The button that had the focus is about to go.
    (picker.current?.previousElementSibling as HTMLElement | null)?.focus();
  }

  const clear = (): void => change([]);
  if (readOnly || surface() === "page") return { button: null, list: null, read: async () => undefined, clear };
  const button = (
    <>
      {surface() === "toolbar" ? (
        <ToSidePanel />
      ) : (
        <IconButton icon={Paperclip} label={t("files_attach")} onClick={() => picker.current?.click()} />
      )}
      <input
        ref={picker}
        class="attaching"
        type="file"
        multiple
        hidden
        onChange={(event) => add(event.currentTarget)}
      />
    </>
  );
  const list = (
    <>
      {files.length > 0 && (
        <ul class="chips" aria-label={t("files_attached")}>
          {files.map((file) => (
            <li>
              <bdi>{oneLine(file.name, 255)}</bdi>
              <span>{formatSize(file.size)}</span>
              <IconButton
                icon={X}
                label={t("files_remove", { name: oneLine(file.name, 80) })}
                onClick={() => remove(file)}
              />
            </li>
          ))}
        </ul>
      )}
      <Problem text={problem} />
    </>
  );
  return { button, list, read: async () => (files.length ? Promise.all(files.map(encodeFile)) : undefined), clear };
}

/** The system's picker would close the toolbar popup. */
function ToSidePanel(): VNode {
  const { value: tab } = useWatched(subjectTab);
  const open = (): unknown => tab && openSidePanel(tab).then(closePopup);
  return <IconButton icon={Paperclip} label={t("files_attachBeside")} onClick={open} />;
}

export async function encodeFile(file: File): Promise<SentFiles[number]> {
  const bytes = await file.arrayBuffer().catch((cause: unknown) => {
    throw new Error(t("files_unreadable", { name: oneLine(file.name, 80) }), { cause });
  });
  return { name: file.name, type: file.type, data: new Uint8Array(bytes).toBase64() };
}
