import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../text/t.ts";
import { Field, Form } from "../ui/form.tsx";

export function StartPage({ onSubmit }: { onSubmit(url: string): Promise<void> }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector("input")?.focus(), []);
  return (
    <div ref={box}>
      <Form kind="adding" submit={t("hand_start")} onSubmit={(field) => onSubmit(field("url"))}>
        <Field name="url" label={t("hand_startPage")} inputMode="url" required />
      </Form>
    </div>
  );
}
