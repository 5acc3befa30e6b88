import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { draftOf, keepDrafts, useDraft } from "./drafts.ts";

/** The key under which the form around a field keeps its drafts, if it keeps any. */
export const FormDrafts = createContext<string | undefined>(undefined);

/** A `ref` that makes a named field of a form show its draft, and keep what is typed in it. */
export function useFieldDraft<Field extends HTMLInputElement | HTMLTextAreaElement>(
  name?: string,
): RefObject<Field | null> {
  const field = useRef<Field>(null);
  const form = useContext(FormDrafts);
  const key = form && name && `${form}/${name}`;
  const draft = key ? draftOf(key) : undefined;
  useLayoutEffect(() => {
    if (field.current && draft !== undefined && field.current.value !== draft) field.current.value = draft;
  }, [draft]);
  useLayoutEffect(() => {
    const element = field.current;
    if (!element || !key) return undefined;
    const keep = (): void => keepDrafts({ [key]: element.value === element.defaultValue ? null : element.value });
    element.addEventListener("input", keep);
    return () => element.removeEventListener("input", keep);
  }, [key]);
  return field;
}

/** The state of a list or a checkbox in a form that keeps drafts. */
export function useFormDraft<Text extends string = string>(
  name: string,
  initial: NoInfer<Text>,
): [Text, (text: Text) => void] {
  return useDraft<Text>(`${useContext(FormDrafts)}/${name}`, initial);
}

/** Sets a field as if the user had typed the text, so that it is kept as a draft too. */
export function enterInto(form: HTMLFormElement, name: string, text: string): void {
  const field = form.elements.namedItem(name) as HTMLInputElement;
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
