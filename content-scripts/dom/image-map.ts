import type { Point } from "../../src/schema/actions.ts";

/** The area of an image's map under a point. Firefox's hit test stops at the image. */
export function areaAt(image: HTMLImageElement, at: Point): HTMLAreaElement | undefined {
  const name = CSS.escape(image.useMap.slice(1));
  const map = (image.getRootNode() as ParentNode).querySelector(`map:is([name="${name}"], [id="${name}"])`);
  const box = image.getBoundingClientRect();
  const ruler = document.createElement("canvas").getContext("2d");
  return [...(map?.querySelectorAll("area") ?? [])].find(
    (area) => area.shape === "default" || ruler?.isPointInPath(outlineOf(area), at.x - box.x, at.y - box.y),
  );
}

function outlineOf({ shape, coords }: HTMLAreaElement): Path2D {
  if (/^poly/i.test(shape)) return new Path2D(`M${coords}Z`);
  const [x = 0, y = 0, third = 0, fourth = 0] = coords
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const outline = new Path2D();
  if (/^circ/i.test(shape)) outline.arc(x, y, Math.abs(third), 0, 2 * Math.PI);
  else outline.rect(x, y, third - x, fourth - y);
  return outline;
}
