import { Mic, MicOff, X } from "lucide-preact";
import type { VNode } from "preact";
import type { Line, VoiceState } from "../../src/protocol/voice.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Problem } from "../ui/problem.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { Foreign } from "../ui/words.tsx";

const Findings = lazy(async () => (await import("../run/findings.tsx")).Findings);

export function VoicePanel({ status, lines, error }: VoiceState): VNode {
  const live = status !== "off" && status !== "asking";
  return (
    <aside class="voice" aria-label={t("voice_label")}>
      <div class={live ? "voice-bar live" : "voice-bar"}>
        {live ? <Mic size={15} /> : <MicOff size={15} />}
        <span role="status">{t(`voice_${status}`)}</span>
        {status === "off" ? (
          <IconButton icon={X} label={t("voice_clear")} onClick={() => ask("clearVoice", {})} />
        ) : (
          <Button look="small" onClick={() => ask("stopVoice", {})}>
            {live ? t("voice_turnOff") : t("common_cancel")}
          </Button>
        )}
      </div>
      <Problem text={error} />
      {lines.length > 0 && (
        <Scroller class="transcript" label={t("voice_transcript")} follow>
          {lines.map((line) => (
            <TranscriptLine key={line.number} line={line} />
          ))}
        </Scroller>
      )}
    </aside>
  );
}

function TranscriptLine({ line }: { line: Line }): VNode {
  if (line.kind === "found") return <Findings findings={[line.finding]} />;
  if (line.kind === "no-search") return <p class="hint">{t("voice_noSearch")}</p>;
  return (
    <p class="spoken" data-kind={line.kind}>
      <b>{t(`spoken_${line.kind}`)}</b>
      <span>
        <Foreign text={line.text} limit={2000} />
        {"interrupted" in line && <i> {t("voice_interrupted")}</i>}
      </span>
    </p>
  );
}
