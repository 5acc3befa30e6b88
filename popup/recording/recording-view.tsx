import { Table2, TextCursorInput } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RecordingStatus } from "../../src/protocol/recording.ts";
import { closePopup } from "../browser.ts";
import { ask } from "../link.ts";
import { Steps } from "../routines/outline.tsx";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

/** The recording under way, with its steps as they come. */
export function RecordingView({ recording: { routine } }: { recording: RecordingStatus }): VNode {
  const [discarding, setDiscarding] = useState(false);
  const command = useCommand();
  const list = useRef<HTMLDivElement>(null);
  const steps = routine?.steps ?? [];
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [steps.length]);

  const read = (mode: "value" | "table") => (): unknown =>
    command.run(() => ask("readInRecording", { mode }).then(closePopup));
  const discard = (): unknown => command.run(() => ask("discardRecording", {}));

  return (
    <div class="start recording">
      <h1>
        <span class="record-dot" />
        {t("hand_recording")}
      </h1>
      <p class="lead">{t("hand_lead")}</p>
      <div ref={list} class="recorded" role="log" aria-label={t("hand_recording")} hidden={!steps.length}>
        <Steps steps={steps} />
      </div>
      <Problem text={command.error ?? (routine ? undefined : t("hand_tooLong"))} />
      <div class="buttons">
        <Button look="small" onClick={read("value")}>
          <TextCursorInput size={14} />
          {t("hand_value")}
        </Button>
        <Button look="small" onClick={read("table")}>
          <Table2 size={14} />
          {t("hand_table")}
        </Button>
      </div>
      <div class="buttons">
        <Button look="primary" onClick={() => command.run(() => ask("finishRecording", {}).then(closePopup))}>
          {t("hand_done")}
        </Button>
        <Button onClick={steps.length ? () => setDiscarding(!discarding) : discard}>
          {t(discarding ? "common_cancel" : "hand_discard")}
        </Button>
        {discarding && (
          <Button look="danger small" onClick={discard}>
            {t("hand_discardSure")}
          </Button>
        )}
      </div>
    </div>
  );
}
