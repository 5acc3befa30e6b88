import { CircleAlert } from "lucide-preact";
import type { VNode } from "preact";
import type { Message } from "../../src/base/message.ts";
import { notice } from "../text/notice.ts";
import { oneLine } from "../text/untrusted.ts";

export function Problem({ text }: { text?: Message }): VNode | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      <CircleAlert size={15} />
      <span>{oneLine(notice(text), 500)}</span>
    </p>
  );
}
