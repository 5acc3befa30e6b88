import { Info } from "lucide-preact";
import type { VNode } from "preact";
import type { Routine } from "../../src/schema/routine.ts";
import { ask } from "../link.ts";
import { quote } from "../text/sentence.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/button.tsx";
import { Field, Form, type FormFields } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { Reach, Steps } from "./outline.tsx";
import { routineLink } from "./use-routines.ts";

interface Props {
  routine: Routine;
  /** The routines that are already stored. */
  routines: Routine[];
  submit: string;
  onCancel(): void;
}

/** Shows a routine for review. The routine is not stored before the user has seen it. */
export function Review({ routine, routines, submit, onCancel }: Props): VNode {
  const replaced = routines.find(({ id }) => id === routine.id);

  async function keep(fields: FormFields): Promise<void> {
    await ask("putRoutine", { routine: { ...routine, name: fields("name") } });
    location.replace(routineLink(routine.id));
  }

  return (
    <>
      <Panel title={t("routine_review")}>
        <Form
          kind="saving"
          submit={submit}
          onSubmit={keep}
          actions={<Button onClick={onCancel}>{t("common_cancel")}</Button>}
        >
          <Field
            name="name"
            required
            maxLength={200}
            dir="auto"
            label={t("routine_name")}
            defaultValue={routine.name}
          />
          <Reach routine={routine} />
          {replaced && (
            <p class="aside">
              <Info size={15} />
              {t("routine_replaces", { name: quote(replaced.name, 80) })}
            </p>
          )}
        </Form>
      </Panel>
      <Panel title={t("run_steps")} hint={t("routine_stepsHint")}>
        <Steps steps={routine.steps} />
      </Panel>
    </>
  );
}
