import { ImageOff } from "lucide-preact";
import type { RefObject, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../src/schema/actions.ts";
import type { Shot } from "../../src/schema/turn.ts";
import { ask } from "../link.ts";
import { t } from "../text/t.ts";
import { useWatched } from "../ui/hooks.ts";
import { Modal } from "../ui/modal.tsx";

/** A place to mark, in the screenshot's pixels. More than one point is a drag. */
export interface ScreenshotSpot {
  points: Point[];
  number?: number;
}

interface Props {
  runId: string;
  shot: Shot;
  spots?: ScreenshotSpot[];
}

/** An image is held only while it is near the view, so that a long run takes no more memory than a short one. */
export function useNearView(element: RefObject<HTMLElement | null>): boolean {
  const [near, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setNear(!!changes.at(-1)?.isIntersecting), {
      root: element.current?.closest(".scroller"),
      rootMargin: "300px",
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return near;
}

export function Thumbnail(props: Props): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const near = useNearView(button);
  const [enlarged, setEnlarged] = useState(false);

  // The styles centre a close-up on this point.
  const focus = props.spots?.[0]?.points[0];
  const style = focus && { "--x": focus.x / props.shot.width, "--y": focus.y / props.shot.height };
  return (
    <>
      <button
        ref={button}
        type="button"
        class={props.spots ? "close-up" : "thumbnail"}
        style={style}
        aria-label={t("shot_enlarge")}
        title={t("shot_enlarge")}
        onClick={() => setEnlarged(true)}
      >
        {near && <Screenshot key={props.shot.id} {...props} />}
      </button>
      {enlarged && (
        <Modal title={t("shot_title")} onClose={() => setEnlarged(false)}>
          <Screenshot {...props} />
        </Modal>
      )}
    </>
  );
}

export function Screenshot({ runId, shot, spots }: Props): VNode {
  const { value: source } = useWatched(() => ask("shot", { runId, id: shot.id }));
  return <MarkedImage source={source} shot={shot} spots={spots} />;
}

/** The source is undefined while it loads, and null once history has dropped it. */
export function MarkedImage({ source, shot, spots = [] }: Omit<Props, "runId"> & { source?: string | null }): VNode {
  const { width, height } = shot;
  if (source === null) {
    return (
      <span class="shot-gone">
        <ImageOff size={16} />
        <span>{t("shot_gone")}</span>
      </span>
    );
  }
  const place = ({ x, y }: Point) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
  return (
    <span class="shot" style={{ "--ratio": width / height }}>
      {source && <img src={source} alt={t("shot_alt")} decoding="async" />}
      {spots.length > 0 && (
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {spots.map(({ points }) => (
            <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
          ))}
        </svg>
      )}
      {spots.map(({ points: [at], number }) => at && <span class="spot" style={place(at)} data-number={number} />)}
    </span>
  );
}
