import { Check, Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { ARCHIVE_LIMIT_BYTES } from "../../src/store/archive/format.ts";
import { formatBytes } from "../text/format.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { PageHead, Panel } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { ImportReview } from "./import-review.tsx";
import { downloadArchive, type ImportOffer, openArchive } from "./transfer.ts";

export function Data(): VNode {
  const exporting = useCommand();
  return (
    <>
      <PageHead title={t("nav_data")} lead={t("data_lead")} />
      <Panel title={t("export_title")} hint={t("export_hint")}>
        <Button onClick={() => exporting.run(downloadArchive)}>
          <Download size={15} />
          {exporting.busy ? t("export_writing") : t("export_button")}
        </Button>
        <Problem text={exporting.error} />
      </Panel>
      <Panel title={t("import_title")} hint={t("import_hint", { limit: formatBytes(ARCHIVE_LIMIT_BYTES) })}>
        <Import />
      </Panel>
    </>
  );
}

function Import(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const reading = useCommand();
  const [offer, setOffer] = useState<ImportOffer>();
  const [percent, setPercent] = useState(0);
  const [report, setReport] = useState<string>();

  function read(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    // Choosing the same file again must count as a change.
    input.value = "";
    setReport(undefined);
    setPercent(0);
    if (file)
      void reading.run(async () => setOffer(await openArchive(file, (part) => setPercent(Math.floor(part * 100)))));
  }

  function finish(text?: string): void {
    setOffer(undefined);
    setReport(text);
  }

  if (offer) return <ImportReview offer={offer} onEnd={finish} />;
  return (
    <>
      <input ref={picker} type="file" accept=".json" hidden onChange={(event) => read(event.currentTarget)} />
      <Button onClick={() => reading.busy || picker.current?.click()}>
        <Upload size={15} />
        {reading.busy ? t("import_reading", { percent }) : t("import_button")}
      </Button>
      <Problem text={reading.error} />
      {report && (
        <p class="aside good" role="alert">
          <Check size={15} />
          {report}
        </p>
      )}
    </>
  );
}
