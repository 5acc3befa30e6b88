import type { Proposal } from "../../src/schema/pending.ts";
import { pointsOf } from "../../src/schema/points.ts";
import type { ScreenshotSpot } from "../run/screenshot.tsx";
import { type Sentence, sentenceOf } from "../text/sentence.ts";
import { t } from "../text/t.ts";

export interface Outline {
  /** The step that needs approval. */
  headline: Sentence;
  /** Every action that is left of the call, where there is more than one. */
  actions: Sentence[];
  /** The spots have the same numbers as the actions. */
  spots: ScreenshotSpot[];
}

export function outlineOf({ actions, tool, target }: Proposal): Outline {
  if (tool) return { headline: sentenceOf({ tool }, "do"), actions: [], spots: [] };
  const several = actions.length > 1;
  const main = actions.findIndex(({ type }) => type !== "wait" && type !== "screenshot");
  const sentences = actions.map((action, index) =>
    index === main
      ? sentenceOf({ action }, "do", target, target ? t("step_unnamed") : t("step_somewhere"))
      : sentenceOf({ action }, "do", undefined, t("step_spot", { number: index + 1 })),
  );
  return {
    headline: sentences[Math.max(main, 0)] ?? [t("do_look")],
    actions: several ? sentences : [],
    spots: actions
      .map((action, index) => ({ points: pointsOf(action), number: several ? index + 1 : undefined }))
      .filter(({ points }) => points.length),
  };
}
