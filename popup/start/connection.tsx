// The form that the first run and the settings share.

import { ShieldCheck } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { connectionOf, PROVIDERS, suggestedModels } from "../../src/providers/descriptors.ts";
import type { ListedModel } from "../../src/schema/listed-model.ts";
import { type Connection, ProviderId } from "../../src/schema/settings.ts";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { fill, t } from "../text/t.ts";
import { webAddress } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { draftOf, dropDrafts, useDraft } from "../ui/drafts.ts";
import { Field, Form, type FormFields, Select } from "../ui/form.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";
import { Credential } from "./credential.tsx";
import { ModelList } from "./model-list.tsx";
import { ServerChoice } from "./server-choice.tsx";
import { TRIAL } from "./trial-state.ts";

const PROVIDER_DRAFT = "provider";

/** Each provider has its own drafts, so that a key is never offered to another. */
const draftsOf = (provider: ProviderId): string => `connection/${provider}`;

interface Props {
  /** On first use the form shows only the required fields. */
  welcome?: boolean;
  onSaved?(): void;
  /** Further fields, and what they add to the connection. */
  options?: { show(provider: ProviderId): ComponentChildren; read(fields: FormFields): Partial<Connection> };
}

/** The connection that a form's fields describe. */
export function connectionIn(
  fields: FormFields,
  stored: Connection,
  read?: (fields: FormFields) => Partial<Connection>,
): Connection {
  const entra = fields("signIn") === "entra" ? { tenant: fields("tenant"), clientId: fields("clientId") } : undefined;
  const connection = { ...stored, model: fields("model"), baseUrl: fields("baseUrl").trim(), entra, ...read?.(fields) };
  return listingIn(fields)?.sees === false ? { ...connection, textOnly: true } : connection;
}

/** What the server's list said of the form's model, if the model was chosen from it. */
function listingIn(fields: FormFields): ListedModel | undefined {
  const listed: ListedModel = JSON.parse(fields("listing") || "{}");
  return listed.id === fields("model") ? listed : undefined;
}

export function ConnectionForm({ welcome, options, onSaved }: Props): VNode {
  const { settings, keys } = useProfile();
  const [provider, setProvider] = useDraft<ProviderId>(PROVIDER_DRAFT, settings.provider);
  const command = useCommand();
  const stored = connectionOf(settings, provider);
  const { hints } = PROVIDERS[provider];

  /** The address goes first, so that a new key is never paired with an old address. */
  async function save(fields: FormFields, form: HTMLFormElement): Promise<void> {
    const connection = connectionIn(fields, stored, options?.read);
    const { entra } = connection;
    const connections = { ...settings.connections, [provider]: connection };
    // The cap on cost needs the model's price. One that the user has entered stays.
    const { price } = listingIn(fields) ?? {};
    const prices = price && { [connection.model]: price, ...settings.prices };
    await ask("saveSettings", { provider, connections, ...(prices && { prices }) });
    if (fields("key").trim()) await ask("setKey", { provider, key: fields("key") });
    const saved = await ask("profile", {});
    for (const input of form.querySelectorAll("input")) {
      if (input.name === "key") input.value = "";
      if (input.name === "uploadUrl") input.value = connectionOf(saved.settings).uploadUrl ?? "";
    }
    if (entra && !saved.keys.includes(provider)) await ask("signIn", entra);
    dropDrafts(PROVIDER_DRAFT);
    dropDrafts(TRIAL);
    onSaved?.();
  }

  const forget = !welcome && keys.includes(provider) && (
    <Button
      onClick={() => command.run(() => (stored.entra ? ask("signOut", {}) : ask("setKey", { provider, key: "" })))}
    >
      {stored.entra ? t("entra_signOut") : t("model_keyRemove")}
    </Button>
  );
  return (
    <Form
      kind={welcome ? "welcome" : "saving"}
      submit={welcome ? t("welcome_continue") : t("common_save")}
      draft={draftsOf(provider)}
      edited={provider !== settings.provider}
      actions={forget}
      onSubmit={save}
    >
      <Select
        name="provider"
        label={t("provider_label")}
        hint={hints?.provider ? t(hints.provider) : !welcome && t("provider_hint")}
        value={provider}
        options={ProviderId.options.map((id) => [id, t(`provider_${id}`)])}
        onChange={setProvider}
      />
      <ProviderFields key={provider} provider={provider} welcome={welcome}>
        {options?.show(provider)}
      </ProviderFields>
      <Problem text={command.error} />
    </Form>
  );
}

function ProviderFields(props: { provider: ProviderId; welcome?: boolean; children: ComponentChildren }): VNode {
  const { provider, welcome, children } = props;
  const { settings } = useProfile();
  const connection = connectionOf(settings, provider);
  const typedAddress = draftOf(`${draftsOf(provider)}/baseUrl`) ?? connection.baseUrl;
  const { exampleAddress: example, modelField, hints } = PROVIDERS[provider];
  const [listings, setListings] = useState(0);
  const suggestions = suggestedModels(settings, provider);
  const model = (
    <Field
      name="model"
      list={example ? undefined : "models"}
      required
      label={modelField === "deployment" ? t("model_deployment") : t("model_name")}
      hint={hints?.model && t(hints.model)}
      defaultValue={connection.model}
    />
  );
  const address = (
    <Field
      name="baseUrl"
      inputMode="url"
      required={!!example}
      placeholder={example}
      label={t("model_address")}
      hint={t(hints?.address ?? "model_addressHint")}
      defaultValue={connection.baseUrl}
    />
  );
  const tucked = welcome && !example;
  return (
    <>
      <ServerChoice provider={provider} address={typedAddress} onReady={() => setListings(listings + 1)} />
      <Credential provider={provider} welcome={welcome} address={typedAddress} />
      <ModelList provider={provider} revision={listings} />
      <div class={welcome ? "form" : "field-row"}>
        {model}
        {tucked ? (
          <details>
            <summary>{t("welcome_address")}</summary>
            {address}
          </details>
        ) : (
          address
        )}
      </div>
      <datalist id="models">
        {suggestions.map((id) => (
          <option key={id} value={id} />
        ))}
      </datalist>
      {children}
      {welcome && (
        <p class="aside">
          <ShieldCheck size={16} />
          <span>{fill("welcome_privacy", { host: <b>{webAddress(typedAddress)?.host ?? "…"}</b> })}</span>
        </p>
      )}
    </>
  );
}
