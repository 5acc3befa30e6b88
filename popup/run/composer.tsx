import { ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import { useAttachments } from "../data/attachments.tsx";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { IconButton } from "../ui/button.tsx";
import { useCommand } from "../ui/hooks.ts";
import { Problem } from "../ui/problem.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useMessage } from "./use-message.ts";

interface Props {
  runId: string;
  ended: boolean;
  readOnly?: boolean;
  /** True while a card is shown instead. The composer stays mounted, because chosen files can't be saved in a draft. */
  hidden: boolean;
}

export function Composer({ runId, ended, readOnly, hidden }: Props): VNode | null {
  const { text, setText, clear } = useMessage(runId);
  const command = useCommand();
  const attachments = useAttachments(readOnly);

  async function send(): Promise<void> {
    if (!(await command.run(async () => ask("say", { runId, text, files: await attachments.read() })))) return;
    clear();
    attachments.clear();
  }

  if (hidden) return null;
  return (
    <>
      <div class="composer">
        <TextBox label={t(ended ? "run_followUp" : "run_instruction")} value={text} onInput={setText} onEnter={send} />
        {attachments.button}
        <IconButton icon={ArrowUp} label={t("run_send")} disabled={!text.trim()} onClick={send} />
      </div>
      {attachments.list}
      <Problem text={command.error} />
    </>
  );
}
