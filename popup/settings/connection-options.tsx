import type { VNode } from "preact";
import { connectionOf, PROVIDERS } from "../../src/providers/descriptors.ts";
import type { Connection, ProviderId } from "../../src/schema/settings.ts";
import { useProfile } from "../profile.ts";
import { t } from "../text/t.ts";
import { Choice, Field, type FormFields, Select } from "../ui/form.tsx";
import { useFormDraft } from "../ui/form-drafts.ts";

type ScreenshotDelivery = NonNullable<Connection["screenshots"]>;

const SIGHTS = ["pixels", "grid", "text"] as const;

export function readOptions(fields: FormFields): Partial<Connection> {
  return {
    screenshots:
      fields("screenshots") === "inline" ? undefined : (fields("screenshots") as ScreenshotDelivery) || undefined,
    uploadUrl: fields("uploadUrl").trim() || undefined,
    chain: !!fields("chain") || undefined,
    preview: !!fields("preview") || undefined,
    points: fields("sight") === "grid" ? "grid" : undefined,
    textOnly: fields("sight") === "text" || undefined,
  };
}

/** The optional fields of a connection, as far as the provider's descriptor lists them. */
export function ConnectionOptions({ provider }: { provider: ProviderId }): VNode {
  const stored = connectionOf(useProfile().settings, provider);
  const [way, setWay] = useFormDraft<ScreenshotDelivery>("screenshots", stored.screenshots ?? "inline");
  const [chain, setChain] = useFormDraft("chain", stored.chain ? "on" : "");
  const [preview, setPreview] = useFormDraft("preview", stored.preview ? "on" : "");
  const [sight, setSight] = useFormDraft<(typeof SIGHTS)[number]>(
    "sight",
    stored.textOnly ? "text" : (stored.points ?? "pixels"),
  );
  const { options, hasComputerTool } = PROVIDERS[provider];
  const ways: ScreenshotDelivery[] = ["inline", ...options.screenshots];
  return (
    <>
      {!hasComputerTool && (
        <Select
          name="sight"
          label={t("sight_label")}
          hint={t("sight_hint")}
          value={sight}
          options={SIGHTS.map((each) => [each, t(`sight_${each}`)])}
          onChange={setSight}
        />
      )}
      {ways.length > 1 && (
        <Select
          name="screenshots"
          label={t("shots_label")}
          hint={t(`shots_${way}Hint`)}
          value={way}
          options={ways.map((each) => [each, t(`shots_${each}`)])}
          onChange={setWay}
        />
      )}
      {way === "url" && ways.includes(way) && (
        <Field
          name="uploadUrl"
          inputMode="url"
          required
          label={t("shots_address")}
          hint={t("shots_addressHint")}
          defaultValue={stored.uploadUrl}
        />
      )}
      {options.chain && (
        <Choice
          type="checkbox"
          name="chain"
          label={t("model_chain")}
          hint={t("model_chainHint")}
          checked={!!chain}
          onChange={(on) => setChain(on ? "on" : "")}
        />
      )}
      {options.preview && (
        <Choice
          type="checkbox"
          name="preview"
          label={t("model_preview")}
          hint={t("model_previewHint")}
          checked={!!preview}
          onChange={(on) => setPreview(on ? "on" : "")}
        />
      )}
    </>
  );
}
