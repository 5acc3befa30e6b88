// The editor's kinds of text: plain words, a template that may hold a `{Name}`, and the name of a value.

import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { msg } from "../../src/base/message.ts";
import { definedNames, unknownNames } from "../../src/routines/names.ts";
import { keyOf, Parameter } from "../../src/schema/routine.ts";
import { notice } from "../text/notice.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import type { Editing } from "./editing.ts";

interface TextProps {
  label: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
  value: string;
  required?: boolean;
  hint?: string;
  /** Why the text can't be saved. */
  problem?: string;
  /** The names that can be put in at the caret. */
  names?: string[];
  onText(text: string): void;
}

export function TextField({ label, bare, value, required, hint, problem, names = [], onText }: TextProps): VNode {
  const id = useId();
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  // An input would drop the line breaks. A box that has had one stays, so that it keeps the focus.
  const hasLines = useRef(false);
  hasLines.current ||= value.includes("\n");
  useLayoutEffect(() => box.current?.setCustomValidity(problem ?? ""), [problem]);

  function insert(menu: HTMLSelectElement): void {
    const isFocusless = box.current?.selectionEnd === 0;
    const { selectionStart: from, selectionEnd: to } = isFocusless || !box.current ? NO_SELECTION : box.current;
    onText(`${value.slice(0, from ?? value.length)}{${menu.value}}${value.slice(to ?? value.length)}`);
    menu.value = "";
  }

  const note = problem ?? hint;
  const common = {
    id,
    ref: box,
    value,
    required,
    dir: "auto",
    spellcheck: false,
    "aria-invalid": !!problem,
    "aria-describedby": note ? `${id}-note` : undefined,
    onInput: () => onText(box.current?.value ?? ""),
  } as const;
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <div class="template">
        {hasLines.current ? <textarea rows={3} {...common} /> : <input {...common} />}
        {names.length > 0 && (
          <select
            aria-label={t("name_insertIn", { label })}
            title={t("name_insert")}
            onChange={(event) => insert(event.currentTarget)}
          >
            <option value="">{"{ }"}</option>
            {names.map((name) => (
              <option value={name}>{oneLine(name, 60)}</option>
            ))}
          </select>
        )}
      </div>
      {note && (
        <p id={`${id}-note`} class={problem ? "hint wrong" : "hint"}>
          {note}
        </p>
      )}
    </div>
  );
}

const NO_SELECTION = { selectionStart: null, selectionEnd: null };

interface NameProps extends Pick<TextProps, "label" | "bare" | "hint"> {
  editing: Editing;
  name: string;
}

/** The steps follow the name with each key. A text that is no free name stays in this field, and keeps the form from saving. */
export function NameField({ editing, name, ...field }: NameProps): VNode {
  const [typed, setTyped] = useState<{ text: string; name: string; problem?: string }>();
  const own = typed?.name === name ? typed : undefined;

  function take(text: string): void {
    const wanted = Parameter.shape.name.safeParse(text).data;
    // A name that is still unknown in some step would be taken over on the way to a longer one.
    const others = [...definedNames(editing.routine), ...unknownNames(editing.routine).map((each) => each.name)];
    const isTaken = !!wanted && others.some((other) => other !== name && keyOf(other) === keyOf(wanted));
    if (!wanted || isTaken) {
      setTyped({ text, name, problem: notice(msg(isTaken ? "parametersAlike" : "parameterName")) });
      return;
    }
    setTyped({ text, name: wanted });
    editing.rename(name, wanted);
  }

  return <TextField {...field} value={own?.text ?? name} problem={own?.problem} onText={take} />;
}
