import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { PROVIDERS, presetAt } from "../../src/providers/descriptors.ts";
import type { ProviderId } from "../../src/schema/settings.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/form.tsx";
import { enterInto } from "../ui/form-drafts.ts";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

interface Props {
  provider: ProviderId;
  /** What the form's address field holds. */
  address: string;
  /** The server's models can be listed now: it needs no key, or has just granted one. */
  onReady(): void;
}

/** Fills in the address of a well-known server, and offers its sign-in if it has one. */
export function ServerChoice({ provider, address, onReady }: Props): VNode | null {
  const box = useRef<HTMLDivElement>(null);
  const command = useCommand();
  const { presets } = PROVIDERS[provider];
  const preset = presetAt(provider, address);
  if (!presets) return null;

  function choose(baseUrl: string): void {
    enterInto(box.current?.closest("form") as HTMLFormElement, "baseUrl", baseUrl);
    if (baseUrl && !presetAt(provider, baseUrl)?.keyPage) onReady();
  }

  const signIn = (): Promise<boolean> =>
    command.run(() => ask("signInForKey", { provider, baseUrl: address }).then(onReady));
  const options = presets.map(({ name, baseUrl }): [string, string] => [baseUrl, name]);
  return (
    <div ref={box} class="form">
      <Select
        name="server"
        label={t("server_label")}
        value={preset?.baseUrl ?? ""}
        options={[...options, ["", t("server_other")]]}
        onChange={choose}
      />
      {preset?.grantsKey && (
        <div class="form-actions">
          <Button onClick={signIn}>{t("server_signIn", { name: preset.name })}</Button>
          <span class="hint">{t(command.done ? "server_signedIn" : "server_signInHint")}</span>
        </div>
      )}
      <Problem text={command.error} />
    </div>
  );
}
