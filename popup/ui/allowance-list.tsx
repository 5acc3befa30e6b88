import type { VNode } from "preact";
import type { Allowance, WriteKind } from "../../src/schema/write.ts";
import { allowanceName } from "../text/allowance.ts";
import { useCommand } from "./hooks.ts";
import { RemoveButton } from "./panel.tsx";
import { Problem } from "./problem.tsx";
import { Foreign } from "./words.tsx";

interface Props {
  allowances: Allowance[];
  onRemove(kind: WriteKind): Promise<unknown>;
}

/** Kinds of write that leave without a question, each with a button that takes it back. */
export function AllowanceList({ allowances, onRemove }: Props): VNode {
  const command = useCommand();
  return (
    <>
      <ul class="rows allowances">
        {allowances.map((allowance) => {
          const { site, kind } = allowance;
          return (
            <li key={`${site} ${kind}`}>
              <div>
                <bdi>{allowanceName(allowance)}</bdi>
                <span class="hint">
                  <Foreign text={kind} limit={90} />
                </span>
              </div>
              <RemoveButton
                name={allowanceName(allowance)}
                onClick={() => command.run(() => onRemove({ site, kind }))}
              />
            </li>
          );
        })}
      </ul>
      <Problem text={command.error} />
    </>
  );
}
