import { ChevronLeft, ChevronRight, ImageOff } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Screenshot, useNearView } from "../run/screenshot.tsx";
import type { FollowedRun } from "../run/use-run.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { IconButton } from "../ui/button.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { FrameItems } from "./frame-items.tsx";
import { type FilmstripFrame, framesOf } from "./frames.ts";

/** A run, one screenshot at a time. The strip is a radio group, so the arrow keys step through it. */
export function Filmstrip({ run: { id, items, state } }: { run: FollowedRun }): VNode {
  const { frames } = useMemo(() => framesOf(items), [items]);
  const [index, setIndex] = useState(0);
  const frame = frames[index];
  const count = frames.length;
  if (!frame) {
    return (
      <div class="empty">
        <h1 class="unseen">{t("past_filmstrip")}</h1>
        <ImageOff size={26} />
        {t("film_none")}
      </div>
    );
  }
  return (
    <div class="film">
      <div class="film-head">
        <h1 dir="auto">{oneLine(state.task, 200)}</h1>
        <IconButton
          icon={ChevronLeft}
          label={t("film_previous")}
          disabled={!index}
          onClick={() => setIndex(index - 1)}
        />
        <span role="status">{t("film_position", { number: index + 1, count })}</span>
        <IconButton
          icon={ChevronRight}
          label={t("film_next")}
          disabled={index === count - 1}
          onClick={() => setIndex(index + 1)}
        />
      </div>
      <div class="stage">
        <Screenshot key={frame.shot.id} runId={id} shot={frame.shot} spots={frame.spots} />
      </div>
      <Scroller key={index} class="caption" label={t("run_steps")}>
        <FrameItems {...frame} />
        {!frame.items.length && <p class="hint">{t("film_last")}</p>}
        {!state.ending && index === count - 1 && <p class="hint">{t("past_unfinished")}</p>}
      </Scroller>
      <div class="scroller strip" role="radiogroup" aria-label={t("past_filmstrip")}>
        {frames.map((each, at) => (
          <Still key={at} runId={id} frame={each} index={at} count={count} chosen={at === index} onChoose={setIndex} />
        ))}
      </div>
    </div>
  );
}

interface StillProps {
  runId: string;
  frame: FilmstripFrame;
  index: number;
  count: number;
  chosen: boolean;
  onChoose(index: number): void;
}

function Still({ runId, frame: { shot, spots }, index, count, chosen, onChoose }: StillProps): VNode {
  const box = useRef<HTMLLabelElement>(null);
  const near = useNearView(box);
  useLayoutEffect(() => {
    if (chosen) box.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);
  const draw = (): VNode => (
    <label ref={box} class="thumbnail">
      <input
        type="radio"
        name="frame"
        class="unseen"
        aria-label={t("film_position", { number: index + 1, count })}
        checked={chosen}
        onChange={() => onChoose(index)}
      />
      {near && <Screenshot runId={runId} shot={shot} spots={spots} />}
    </label>
  );
  // Memoised, because moving through the strip changes only two of what may be hundreds of thumbnails.
  return useMemo(draw, [shot, spots, count, chosen, near]);
}
