// This page holds the microphone and the speaker. It is an offscreen document where possible, and otherwise a tab. It
// never gets an API key.
import "../styles/index.css";
import { Mic, MicOff } from "lucide-preact";
import { render, type VNode } from "preact";
import { requestToSendVoice } from "../browser.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { listen, stage, turnOff } from "./device.ts";

function MicrophonePage(): VNode {
  const now = stage.value;
  const failed = now === "blocked" || now === "missing" || now === "broken";
  document.title = `${t(`microphone_${now}`)} · ${t("app_name")}`;
  return (
    <main class="microphone" data-stage={now}>
      {failed ? <MicOff size={28} /> : <Mic size={28} />}
      <h1 aria-live="polite">{t(`microphone_${now}`)}</h1>
      <p class="lead">{t(`microphone_${now}Hint`)}</p>
      <div class="buttons">
        <Button onClick={turnOff}>{now === "on" ? t("voice_turnOff") : t("common_cancel")}</Button>
        {now === "consent" && (
          <Button look="primary" onClick={() => requestToSendVoice().then(listen)}>
            {t("microphone_continue")}
          </Button>
        )}
        {failed && (
          <Button look="primary" onClick={listen}>
            {t("microphone_retry")}
          </Button>
        )}
      </div>
    </main>
  );
}

// An offscreen document has only the `runtime` API, so it has no translations and draws nothing.
if ("i18n" in chrome) render(<MicrophonePage />, document.body);

declare const chrome: object;
