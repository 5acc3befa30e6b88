import type { VNode } from "preact";
import type { SentFiles } from "../../src/protocol/sent-files.ts";
import { uploadsOfGivenFiles } from "../../src/routines/files.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { encodeFile } from "../data/attachments.tsx";
import { t } from "../text/t.ts";
import { Field } from "../ui/form.tsx";

/** Takes the files for one replay. Where a single parameter names them, it gets their names. */
export function FilesField({ routine }: { routine: Routine }): VNode | null {
  const [upload, second] = uploadsOfGivenFiles(routine);
  if (!upload) return null;
  const index = second ? -1 : routine.parameters.findIndex(({ name }) => upload.file === `{${name}}`);

  function nameFiles({ form, files }: HTMLInputElement): void {
    const field = form?.elements.namedItem(`value${index}`);
    if (!(field instanceof HTMLInputElement)) return;
    field.value = [...(files ?? [])].map(({ name }) => name).join("; ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  return <Field type="file" multiple label={t("files_uploads")} onChange={(event) => nameFiles(event.currentTarget)} />;
}

export function filesIn(form: HTMLFormElement): Promise<SentFiles> {
  return Promise.all([...(form.querySelector<HTMLInputElement>("input[type=file]")?.files ?? [])].map(encodeFile));
}
