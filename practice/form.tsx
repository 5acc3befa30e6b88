import { CircleCheck } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { z } from "../src/base/zod.ts";

/** What was typed into a form, and what is wrong with it, by field name. */
export interface Draft {
  values: Record<string, string>;
  errors: Record<string, string>;
}

export const EMPTY_DRAFT: Draft = { values: {}, errors: {} };

export async function readForm<Data>(request: Request, schema: z.ZodType<Data>): Promise<Draft & { data?: Data }> {
  const values = Object.fromEntries(new URLSearchParams(await request.text()));
  const { data, error } = schema.safeParse(values);
  const errors = Object.fromEntries(error?.issues.map(({ path, message }) => [path[0], message]) ?? []);
  return { values, errors, data };
}

interface FieldProps {
  draft: Draft;
  name: string;
  label: string;
  type?: "text" | "email" | "date" | "number";
  /** Makes it a select. */
  options?: readonly string[];
}

export function Field({ draft, name, label, type = "text", options }: FieldProps): JSX.Element {
  const error = draft.errors[name];
  const common = { id: name, name, value: draft.values[name], "aria-invalid": !!error };
  return (
    <div class="field">
      <label for={name}>{label}</label>
      {options ? (
        <select {...common}>
          <option value="">Choose…</option>
          <Options names={options} />
        </select>
      ) : (
        <input {...common} type={type as "text"} />
      )}
      {error && <small role="alert">{error}</small>}
    </div>
  );
}

export function Options({ names }: { names: readonly string[] }): JSX.Element[] {
  return names.map((name) => (
    <option key={name} value={name}>
      {name}
    </option>
  ));
}

export function Receipt({ title, rows }: { title: string; rows: Record<string, ComponentChildren> }): JSX.Element {
  return (
    <section class="card receipt">
      <CircleCheck size={44} />
      <h1>{title}</h1>
      <dl>
        {Object.entries(rows).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
