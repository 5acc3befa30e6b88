import type { ConversationItem } from "../../state/state.ts";

// At 10 Mbit/s a megabyte takes 0.8 s, and every request uploads all its screenshots again.
const MOST_BYTES = 1_000_000;
// The number of images is capped too: a plain page's screenshot is a small file, but costs as many tokens as any other.
const MOST_IMAGES = 12;
/** Local models have small contexts, Ollama encodes every image anew past four, and some hosts take hardly more. */
export const MOST_LOCAL_IMAGES = 4;
// A model needs only its latest few screenshots, and each one that is kept is read again uncached after a pruning.
const KEPT_IMAGES = 3;
const BASE64_GROWTH = 4 / 3;

/**
 * The index of the first message whose screenshot is still sent. When the budget overflows, at least half of it is
 * freed at once, so that requests stay append-only, and cached, for as many turns as possible.
 */
export function firstKeptImage(
  conversation: readonly ConversationItem[],
  mostImages: number = MOST_IMAGES,
  mostBytes: number = MOST_BYTES,
): number {
  const kept: { index: number; bytes: number }[] = [];
  let total = 0;
  conversation.forEach((message, index) => {
    const shot = "observation" in message ? message.observation?.shot : undefined;
    if (!shot) return;
    const bytes = shot.bytes * BASE64_GROWTH;
    kept.push({ index, bytes });
    total += bytes;
    if (total <= mostBytes && kept.length <= mostImages) return;
    while (kept.length > 1 && (total > mostBytes / 2 || kept.length > Math.min(mostImages / 2, KEPT_IMAGES)))
      total -= kept.shift()?.bytes ?? 0;
  });
  return kept[0]?.index ?? 0;
}
