import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { IconButton } from "../ui/button.tsx";
import { useWatched } from "../ui/hooks.ts";
import { Modal } from "../ui/modal.tsx";
import { Problem } from "../ui/problem.tsx";
import { requestParts } from "./request-parts.ts";
import type { FollowedRun } from "./use-run.ts";

interface Props {
  run: FollowedRun;
  turn: number;
  /** Passing undefined closes the dialog. */
  onTurn(turn: number | undefined): void;
}

/** Shows each request exactly as it was sent, including those that got no answer. */
export function Sent({ run: { id, requests }, turn, onTurn }: Props): VNode {
  const position = requests.findIndex(({ index }) => index === turn);
  const [previous, next] = [requests[position - 1]?.index, requests[position + 1]?.index];
  const request = useMemo(() => <Request key={turn} runId={id} index={turn} />, [id, turn]);
  const pager = (
    <>
      <IconButton icon={ChevronLeft} label={t("sent_previous")} disabled={!previous} onClick={() => onTurn(previous)} />
      <span role="status">{t("sent_turn", { number: position + 1, count: requests.length })}</span>
      <IconButton icon={ChevronRight} label={t("sent_next")} disabled={!next} onClick={() => onTurn(next)} />
    </>
  );
  return (
    <Modal title={t("sent_title")} tools={pager} onClose={() => onTurn(undefined)}>
      {!requests[position]?.answered && <p class="hint">{t("sent_unanswered")}</p>}
      {request}
    </Modal>
  );
}

function Request({ runId, index }: { runId: string; index: number }): VNode {
  const { value: sent, error } = useWatched(() => ask("sent", { runId, index }));
  if (!sent) return <div class="request">{error ? <Problem text={error} /> : t("common_loading")}</div>;
  return (
    <div class="request">
      <p>
        <code>POST {sent.url}</code>
        <span class="hint">{t("sent_note")}</span>
      </p>
      <pre>
        {requestParts(sent.body).map((part) =>
          "text" in part ? part.text : <img src={part.image} alt={t("sent_image")} loading="lazy" />,
        )}
      </pre>
    </div>
  );
}
