import type { VNode } from "preact";
import { connectionOf, PROVIDERS, presetAt } from "../../src/providers/descriptors.ts";
import type { ProviderId } from "../../src/schema/settings.ts";
import { signInRedirect } from "../browser.ts";
import { useProfile } from "../profile.ts";
import { fill, t } from "../text/t.ts";
import { Field, Select } from "../ui/form.tsx";
import { useFormDraft } from "../ui/form-drafts.ts";

interface Props {
  provider: ProviderId;
  welcome?: boolean;
  /** What the form's address field holds. */
  address?: string;
}

/** The field for a key, or the fields for a sign-in where the provider offers one. */
export function Credential({ provider, welcome, address }: Props): VNode {
  const { settings, keys } = useProfile();
  const { entra } = connectionOf(settings, provider);
  const [way, setWay] = useFormDraft<"key" | "entra">("signIn", entra ? "entra" : "key");
  const held = keys.includes(provider);
  if (PROVIDERS[provider].signIn !== "entra")
    return <KeyField provider={provider} welcome={welcome} address={address} stored={held} />;
  return (
    <>
      <Select
        name="signIn"
        label={t("entra_way")}
        hint={way === "entra" && (entra && held ? t("entra_signedIn") : t("entra_willOpen"))}
        value={way}
        options={[
          ["key", t("model_key")],
          ["entra", t("entra_name")],
        ]}
        onChange={setWay}
      />
      {way === "key" ? (
        <KeyField provider={provider} welcome={welcome} stored={held && !entra} />
      ) : (
        <>
          <div class="field-row">
            <Field name="tenant" required label={t("entra_tenant")} defaultValue={entra?.tenant} />
            <Field name="clientId" required label={t("entra_clientId")} defaultValue={entra?.clientId} />
          </div>
          <p class="hint">{fill("entra_register", { address: <code class="copyable">{signInRedirect()}</code> })}</p>
        </>
      )}
    </>
  );
}

function KeyField({ provider, welcome, address = "", stored }: Props & { stored: boolean }): VNode {
  const page = (presetAt(provider, address) ?? PROVIDERS[provider]).keyPage;
  const getOne = page && (
    <a href={page} target="_blank" rel="noreferrer">
      {t("model_keyGet")}
    </a>
  );
  const required = welcome && !stored && PROVIDERS[provider].needsKey;
  return (
    <Field
      name="key"
      type="password"
      required={required}
      autofocus={required}
      label={t("model_key")}
      placeholder={stored ? "••••••••••••••••" : undefined}
      hint={stored ? t("model_keyStored") : (getOne ?? t("model_keyOptional"))}
    />
  );
}
