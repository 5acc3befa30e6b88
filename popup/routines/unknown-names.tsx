import { TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { adoptName, keepAsText } from "../../src/routines/edit-parameters.ts";
import type { UnknownName } from "../../src/routines/names.ts";
import { keyOf, namesReadBy, Parameter } from "../../src/schema/routine.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Button } from "../ui/button.tsx";
import type { Editing } from "./editing.ts";

interface Props {
  editing: Editing;
  unknown: UnknownName[];
  step: number;
}

/** Asks what each of a step's unknown names stands for. */
export function UnknownNames({ editing, unknown, step }: Props): VNode {
  return <>{unknown.map((each) => each.step === step && <Unknown editing={editing} name={each.name} />)}</>;
}

function Unknown({ editing: { routine, change }, name }: { editing: Editing; name: string }): VNode {
  const isRead = namesReadBy(routine.steps).some((each) => keyOf(each) === keyOf(name));
  return (
    <div class="decision unknown" role="status">
      <TriangleAlert size={15} />
      <p>{t(isRead ? "name_unread" : "name_unknown", { name: `{${oneLine(name, 120)}}` })}</p>
      {!isRead && Parameter.shape.name.safeParse(name).success && (
        <Button look="small" onClick={() => change((now) => adoptName(now, name))}>
          {t("values_makeColumn")}
        </Button>
      )}
      {!isRead && (
        <Button look="small" onClick={() => change((now) => keepAsText(now, name))}>
          {t("name_keepText")}
        </Button>
      )}
    </div>
  );
}
