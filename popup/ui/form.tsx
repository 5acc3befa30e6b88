import { Check } from "lucide-preact";
import type {
  ComponentChildren,
  InputHTMLAttributes,
  TargetedSubmitEvent,
  TextareaHTMLAttributes,
  VNode,
} from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { t } from "../text/t.ts";
import { dropDrafts, hasDrafts } from "./drafts.ts";
import { FormDrafts, useFieldDraft } from "./form-drafts.ts";
import { useCommand } from "./hooks.ts";
import { Problem } from "./problem.tsx";

/** The text of a form's field, by its name. */
export type FormFields = (name: string) => string;

interface FormProps {
  /** "adding" is one row that empties itself; "saving" confirms until the next edit. */
  kind: "adding" | "saving" | "welcome";
  submit: string;
  /** The key under which its named fields keep what is typed, until the form is submitted. */
  draft?: string;
  /** The form shows an unsaved choice whose draft is kept under another key. */
  edited?: boolean;
  onSubmit(fields: FormFields, form: HTMLFormElement): Promise<unknown>;
  /** Further buttons. */
  actions?: ComponentChildren;
  /** Changes with each edit that isn't typing, such as removing a row. */
  revision?: unknown;
  children: ComponentChildren;
}

export function Form({ kind, submit, draft, edited, onSubmit, actions, revision, children }: FormProps): VNode {
  const command = useCommand();
  const [saved, setSaved] = useState(false);
  useEffect(() => setSaved(false), [revision]);
  // A restored draft must not look like the saved setting.
  const unsaved = submit === t("common_save") && (edited || (!!draft && hasDrafts(draft)));

  async function send(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const data = new FormData(form);
    const done = await command.run(() => onSubmit((name) => String(data.get(name) ?? ""), form));
    if (done && draft) dropDrafts(draft);
    if (done && kind === "adding") form.reset();
    setSaved(done && kind === "saving");
  }

  return (
    <form class={`form ${kind}`} autocomplete="off" onSubmit={send} onInput={() => setSaved(false)}>
      <FormDrafts value={draft}>{children}</FormDrafts>
      <div class="form-actions">
        <button type="submit" class={kind === "adding" ? "button" : "button primary"}>
          {submit}
        </button>
        {actions}
        {unsaved && <span class="hint">{t("common_unsaved")}</span>}
        <span class="saved" role="status">
          {saved && <Check size={14} />}
          {saved && t("common_saved")}
        </span>
      </div>
      <Problem text={command.error} />
    </form>
  );
}

type FieldProps = InputHTMLAttributes<HTMLInputElement> & {
  label: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
  hint?: ComponentChildren;
};

export function Field({ label, bare, hint, ...input }: FieldProps): VNode {
  const ref = useFieldDraft<HTMLInputElement>(input.name as string | undefined);
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <input ref={ref} id={id} spellcheck={false} aria-describedby={hint ? `${id}-hint` : undefined} {...input} />
      <Hint of={id}>{hint}</Hint>
    </div>
  );
}

export function TextArea(props: TextareaHTMLAttributes<HTMLTextAreaElement> & { name: string }): VNode {
  return <textarea ref={useFieldDraft<HTMLTextAreaElement>(props.name)} {...props} />;
}

interface SelectProps<Value> {
  name: string;
  label: string;
  hint?: ComponentChildren;
  value: Value;
  options: [value: NoInfer<Value>, words: string][];
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string>({ label, hint, options, onChange, ...select }: SelectProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
        {...select}
      >
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
      <Hint of={id}>{hint}</Hint>
    </div>
  );
}

function Hint({ of, children }: { of: string; children: ComponentChildren }): VNode | null {
  return children ? (
    <p id={`${of}-hint`} class="hint">
      {children}
    </p>
  ) : null;
}

interface ChoiceProps {
  type: "radio" | "checkbox";
  name?: string;
  label: ComponentChildren;
  hint?: ComponentChildren;
  checked: boolean;
  onChange(checked: boolean): unknown;
}

export function Choice({ type, name, label, hint, checked, onChange }: ChoiceProps): VNode {
  const input = { type, name, checked } as InputHTMLAttributes<HTMLInputElement>;
  return (
    <label class="choice">
      <input {...input} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {hint && <span class="hint">{hint}</span>}
      </span>
    </label>
  );
}
