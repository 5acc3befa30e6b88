import { Ban, CircleHelp, Hourglass, type LucideIcon, Send, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { complaintOf, hasLeft, replyKindOf } from "../../src/routines/replies/write-fate.ts";
import type { LoggedWrite } from "../../src/state/writes.ts";
import { fill, t } from "../text/t.ts";
import { shownAddress } from "../text/untrusted.ts";
import { Foreign } from "../ui/words.tsx";

type Look = "waiting" | "sent" | "unsent" | "rejected" | "unknown";

const ICONS: Record<Look, LucideIcon> = {
  waiting: Hourglass,
  sent: Send,
  unsent: Ban,
  rejected: TriangleAlert,
  unknown: CircleHelp,
};

/** A write in the timeline: whether it left, and how the server answered. */
export function WriteLine({ write }: { write: LoggedWrite }): VNode {
  const { consequence, method, url } = write;
  const complaint = complaintOf(write);
  const look = lookOf(write);
  const Icon = ICONS[look];
  return (
    <li class={`line write ${look}`}>
      <Icon size={14} />
      <div>
        <span class="tag">{t(`write_tag_${look === "unknown" ? "sent" : look}`)}</span>
        {`${t(`write_kind_${consequence}`)}. ${fateOf(write)}`}
        {complaint && (
          <span class="hint reply">
            <Foreign text={complaint} />
          </span>
        )}
        <span class="hint">
          <Foreign text={`${method} ${shownAddress(url)}`} limit={90} />
        </span>
      </div>
    </li>
  );
}

function lookOf(write: LoggedWrite): Look {
  if (write.status === "held" || write.status === "approved") return "waiting";
  if (!hasLeft(write)) return "unsent";
  const kind = replyKindOf(write);
  if (kind === "rejected") return kind;
  return kind === "answered" || kind === "redirected" ? "sent" : "unknown";
}

function fateOf(write: LoggedWrite): string {
  const { status, byUser, reply } = write;
  const sentences = [
    status === "sent" ? byUser && t("write_byUser") : t(`write_${status}`),
    hasLeft(write) && fill(`write_reply_${replyKindOf(write)}`, { status: reply?.status ?? 0 }).join(""),
  ];
  return sentences.filter(Boolean).join(" ");
}
