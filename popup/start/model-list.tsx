// The server's own list of models, so that nobody has to type a model's name.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PROVIDERS } from "../../src/providers/descriptors.ts";
import type { ListedModel } from "../../src/schema/listed-model.ts";
import type { ProviderId } from "../../src/schema/settings.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/form.tsx";
import { enterInto } from "../ui/form-drafts.ts";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";

interface Props {
  provider: ProviderId;
  /** Each new value lists the models again. */
  revision?: unknown;
}

/** Choosing a model puts it in the form's field, and its listed price and abilities in a hidden one. */
export function ModelList({ provider, revision }: Props): VNode | null {
  const box = useRef<HTMLDivElement>(null);
  const command = useCommand();
  const [models, setModels] = useState<ListedModel[]>();
  const [chosen, setChosen] = useState<ListedModel>();
  const form = (): HTMLFormElement => box.current?.closest("form") as HTMLFormElement;

  async function list(): Promise<void> {
    const data = new FormData(form());
    setModels(undefined);
    const listed = await ask("listModels", {
      provider,
      baseUrl: String(data.get("baseUrl")).trim(),
      key: String(data.get("key") ?? ""),
    });
    setModels(listed.toSorted((a, b) => (a.name ?? a.id).localeCompare(b.name ?? b.id)));
  }
  useEffect(() => void (revision && command.run(list)), [revision]);

  function choose(id: string): void {
    setChosen(models?.find((model) => model.id === id));
    if (id) enterInto(form(), "model", id);
  }

  if (PROVIDERS[provider].modelField === "deployment") return null;
  return (
    <div ref={box} class="form">
      {models?.length ? (
        <Select
          name="listed"
          label={t("models_label")}
          value={chosen?.id ?? ""}
          options={[["", t("models_choose")], ...models.map(optionOf)]}
          onChange={choose}
        />
      ) : (
        <div class="form-actions">
          <Button look="small" onClick={() => command.run(list)}>
            {t(command.busy ? "models_busy" : "models_list")}
          </Button>
          {models && <span class="hint">{t("models_none")}</span>}
        </div>
      )}
      <input type="hidden" name="listing" value={JSON.stringify(chosen ?? {})} />
      <Problem text={command.error} />
    </div>
  );
}

function optionOf({ id, name = id, sees, price }: ListedModel): [string, string] {
  const cost = price && t("models_price", { input: `$${price.input}`, output: `$${price.output}` });
  return [id, [oneLine(name, 60), cost, sees === false && t("models_textOnly")].filter(Boolean).join(" · ")];
}
