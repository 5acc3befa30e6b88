import type { Connection, Price, ProviderId } from "../../src/schema/settings.ts";
import type { SettingChange } from "../../src/store/archive/changes.ts";
import { allowanceName } from "../text/allowance.ts";
import { t } from "../text/t.ts";
import { oneLine, paragraphs, shownAddress } from "../text/untrusted.ts";

/** An address and standing instructions are shown whole: what is cut off could be what matters. */
export function wordsFor(change: SettingChange): { label: string; hint?: string } {
  switch (change.kind) {
    case "provider":
      return words(t("provider_label"), change, (provider) => t(`provider_${provider}`));
    case "connection": {
      const lines = Object.entries(change.to).map(([name, value]) => {
        const option = name as keyof Connection;
        return `${t(OPTION_LABELS[option])}: ${optionValue(option, value)}`;
      });
      return { label: ofProvider(t("model_connection"), change.subject), hint: lines.join("\n") };
    }
    case "hostedTools":
      return words(ofProvider(t("change_hostedTools"), change.subject), change, tools);
    case "location":
      return words(t("location_title"), change, (at) => (at ? `${at.latitude}, ${at.longitude}` : t("change_unset")));
    case "voiceModel":
      return words(t("voice_model"), change, (model) => oneLine(model ?? "", 200) || t("change_unset"));
    case "instructions":
      return { label: t("model_instructions"), hint: paragraphs(change.to) || t("change_unset") };
    case "ask":
      return words(t("approvals_when"), change, (mode) => t(`approvals_${mode}`));
    case "maskSensitiveFields":
      return words(t("masking_label"), change, onOrOff);
    case "block":
      return { label: t("change_block", { site: shownAddress(change.to) }) };
    case "allowance":
      return {
        label: t("change_allowance", { what: allowanceName(change.to) }),
        hint: oneLine(change.to.kind, Infinity),
      };
    case "cap":
      return words(t("change_cap", { name: t(`caps_${change.subject}`) }), change, (cap) => `${cap ?? t("caps_none")}`);
    case "price":
      return words(t("change_price", { model: oneLine(change.subject, 200) }), change, rates);
    default: {
      const { kind, subject } = change;
      return words(ofProvider(t(OPTION_LABELS[kind]), subject), change, (value) => optionValue(kind, value));
    }
  }
}

const OPTION_LABELS = {
  model: "model_name",
  baseUrl: "change_address",
  preview: "model_preview",
  points: "sight_points",
  textOnly: "sight_text",
  screenshots: "change_screenshots",
  uploadUrl: "change_uploadUrl",
  chain: "model_chain",
  entra: "entra_name",
} as const satisfies Record<keyof Connection, string>;

function optionValue(option: keyof Connection, value: Connection[keyof Connection]): string {
  if (value === undefined) return t("change_unset");
  if (typeof value === "boolean") return onOrOff(value);
  if (typeof value === "object") return `${value.tenant} / ${value.clientId}`;
  if (option === "screenshots") return t(`change_screenshots_${value as NonNullable<Connection["screenshots"]>}`);
  return option === "baseUrl" || option === "uploadUrl" ? shownAddress(value) : oneLine(value, 200);
}

const TOOL_LABELS = new Map([
  ["search", "hosted_search"],
  ["code", "hosted_code"],
  ["url-context", "hosted_urls"],
  ["maps", "hosted_maps"],
] as const);

function tools(names: string[]): string {
  const shown = names.map((name) => {
    const label = TOOL_LABELS.get(name as never);
    return label ? t(label) : oneLine(name, Infinity);
  });
  return shown.join(", ") || t("change_unset");
}

const onOrOff = (on: boolean): string => (on ? t("change_on") : t("change_off"));

function words<Value>(
  label: string,
  { from, to }: { from?: Value; to: Value },
  show: (value: Value) => string,
): { label: string; hint: string } {
  return {
    label,
    hint: t("change_fromTo", { from: from === undefined ? t("change_unset") : show(from), to: show(to) }),
  };
}

const ofProvider = (label: string, provider: ProviderId): string => `${label} (${t(`provider_${provider}`)})`;

const rates = (price: Price): string => [price.input, price.cachedInput, price.cacheWrite, price.output].join(" / ");
