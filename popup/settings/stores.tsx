import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { StoreInfo } from "../../src/protocol/file-search.ts";
import { storesIn } from "../../src/schema/settings.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { Choice, Field, Form, type FormFields } from "../ui/form.tsx";
import { useCommand, useWatched } from "../ui/hooks.ts";
import { Panel, RemoveButton } from "../ui/panel.tsx";
import { Problem } from "../ui/problem.tsx";
import { StoreFiles } from "./store-files.tsx";

interface Props {
  tools: string[];
  turn(tool: string, on: boolean): Promise<unknown>;
}

/** Gemini's File Search stores, which live in the user's Google project. */
export function Stores({ tools, turn }: Props): VNode {
  const stores = useWatched(() => ask("fileStores", {}));
  const command = useCommand();
  const [doomed, setDoomed] = useState<string>();

  async function create(fields: FormFields): Promise<void> {
    const { name } = await ask("createFileStore", { title: fields("store") });
    stores.refresh();
    await turn(`files=${name}`, true);
  }

  async function remove(name: string): Promise<void> {
    await ask("removeStored", { name });
    stores.refresh();
    await turn(`files=${name}`, false);
  }

  const choice = ({ name, title }: StoreInfo, hint: string): VNode => (
    <Choice
      type="checkbox"
      label={t("stores_use", { name: oneLine(title, 80) })}
      hint={hint}
      checked={tools.includes(`files=${name}`)}
      onChange={(on) => command.run(() => turn(`files=${name}`, on))}
    />
  );

  const view = (store: StoreInfo): VNode => (
    <div key={store.name} class="store">
      <div class="store-head">
        {choice(store, store.name)}
        <RemoveButton name={oneLine(store.title, 80)} onClick={() => setDoomed(store.name)} />
      </div>
      {doomed === store.name && (
        <div class="form-actions" role="alert">
          <span>{t("stores_deleteQuestion")}</span>
          <Button look="danger small" onClick={() => command.run(() => remove(store.name))}>
            {t("stores_delete")}
          </Button>
          <Button look="small" onClick={() => setDoomed(undefined)}>
            {t("stores_keep")}
          </Button>
        </div>
      )}
      <StoreFiles store={store.name} />
    </div>
  );

  // A store that was deleted elsewhere fails every search until it is turned off.
  const gone = storesIn(tools).filter((name) => stores.value?.every((store) => store.name !== name));
  return (
    <Panel title={t("stores_title")} hint={t("stores_hint")}>
      {stores.value?.map(view)}
      {gone.map((name) => choice({ name, title: name }, t("stores_gone")))}
      <Problem text={command.error ?? stores.error} />
      <Form kind="adding" draft="store" submit={t("stores_create")} onSubmit={create}>
        <Field name="store" required label={t("stores_name")} />
      </Form>
    </Panel>
  );
}
