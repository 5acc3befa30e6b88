import type { VNode } from "preact";
import type { Check } from "../../src/schema/turn.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { Foreign } from "../ui/words.tsx";

export function Checks({ checks }: { checks: Check[] }): VNode {
  return (
    <>
      {checks.map(({ id, code, message }) => (
        <blockquote key={id} class="check">
          {message ? <Foreign text={message} limit={400} /> : t("approval_checkNoText")}
          {code && <code>{oneLine(code, 60)}</code>}
        </blockquote>
      ))}
    </>
  );
}
