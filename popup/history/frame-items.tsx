import type { VNode } from "preact";
import { itemView } from "../run/items.tsx";
import { Lines } from "../run/work-item.tsx";
import type { FilmstripFrame } from "./frames.ts";

/** What goes with one screenshot, with its steps numbered as their marks are. */
export function FrameItems({ items, numbers }: Pick<FilmstripFrame, "items"> & Partial<FilmstripFrame>): VNode {
  return (
    <div class="frame-items">
      {items.map((item, key) =>
        item.kind === "work" ? <Lines key={key} lines={item.lines} numbers={numbers} /> : itemView(item, key),
      )}
    </div>
  );
}
