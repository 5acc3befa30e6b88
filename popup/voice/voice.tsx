// The part of voice that loads with the first paint: a button, and whether there is a conversation to show.
import { Mic } from "lucide-preact";
import type { VNode } from "preact";
import { VOICE_PROVIDER } from "../../src/providers/descriptors.ts";
import { makeWayForQuestion } from "../browser.ts";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { t } from "../text/t.ts";
import { IconButton } from "../ui/button.tsx";
import { useWatched } from "../ui/hooks.ts";
import { lazy } from "../ui/lazy.tsx";

const VoicePanel = lazy(async () => (await import("./panel.tsx")).VoicePanel);

export function useVoice(): { button: VNode | false; panel: VNode | false } {
  const { keys } = useProfile();
  const { value: state } = useWatched(
    () => ask("voice", {}),
    (event) => event.type === "voice",
  );
  const off = !state || state.status === "off";
  return {
    button: keys.includes(VOICE_PROVIDER) && (
      <IconButton
        icon={Mic}
        label={t("voice_start")}
        disabled={!off}
        onClick={() => ask("startVoice", {}).then(makeWayForQuestion)}
      />
    ),
    panel: !!state && (!off || !!state.lines.length || !!state.error) && <VoicePanel {...state} />,
  };
}
