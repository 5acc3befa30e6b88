import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Price } from "../../src/schema/settings.ts";
import { ask } from "../link.ts";
import { useProfile } from "../profile.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { Form, type FormFields } from "../ui/form.tsx";
import { RemoveButton } from "../ui/panel.tsx";

const RATES = ["input", "cachedInput", "cacheWrite", "output"] as const;

interface Row {
  /** Names the row's fields. */
  id: string;
  model: string;
  price?: Price;
}

const newRow = (model = "", price?: Price): Row => ({ id: crypto.randomUUID(), model, price });

export function Prices(): VNode {
  const { prices } = useProfile().settings;
  const [rows, setRows] = useState(() => Object.entries(prices).map(([model, price]) => newRow(model, price)));

  async function save(fields: FormFields): Promise<void> {
    const table = new Map<string, Price>();
    for (const { id } of rows) {
      const model = fields(`${id}-model`).trim();
      if (table.has(model)) throw new Error(t("prices_twice", { model }));
      table.set(model, Object.fromEntries(RATES.map((rate) => [rate, Number(fields(`${id}-${rate}`))])) as Price);
    }
    await ask("saveSettings", { prices: Object.fromEntries(table) });
  }

  const addRow = (
    <Button onClick={() => setRows([...rows, newRow()])}>
      <Plus size={14} />
      {t("prices_add")}
    </Button>
  );
  return (
    <Form kind="saving" submit={t("common_save")} actions={addRow} revision={rows} onSubmit={save}>
      <table class="prices">
        <thead>
          <tr>
            <th>{t("model_name")}</th>
            {RATES.map((rate) => (
              <th key={rate}>{t(`prices_${rate}`)}</th>
            ))}
            <th>
              <span class="unseen">{t("common_delete")}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <PriceRow key={row.id} {...row} onRemove={() => setRows(rows.filter((each) => each !== row))} />
          ))}
        </tbody>
      </table>
    </Form>
  );
}

function PriceRow({ id, model, price, onRemove }: Row & { onRemove(): void }): VNode {
  return (
    <tr>
      <td>
        <input name={`${id}-model`} required pattern=".*\S.*" aria-label={t("model_name")} defaultValue={model} />
      </td>
      {RATES.map((rate) => (
        <td key={rate}>
          <input
            name={`${id}-${rate}`}
            type="number"
            required
            min={0}
            step="any"
            aria-label={`${model} ${t(`prices_${rate}`)}`}
            defaultValue={String(price?.[rate] ?? "")}
          />
        </td>
      ))}
      <td>
        <RemoveButton name={model || t("model_name")} onClick={onRemove} />
      </td>
    </tr>
  );
}
