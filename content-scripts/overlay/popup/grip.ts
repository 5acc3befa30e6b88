import type { Point } from "../../../src/schema/actions.ts";

const START: Point = { x: 16, y: 16 };
const STEP = 32;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

/** Lets the user drag the box by its grip, or move it with the arrow keys. */
export function makeMovable(
  box: HTMLElement,
  grip: HTMLElement,
  start: Point | undefined,
  onMoved: (corner: Point) => void,
): void {
  let grabbed: Point | undefined;
  function place({ x, y }: Point): void {
    box.style.setProperty("--x", `${x}px`);
    box.style.setProperty("--y", `${y}px`);
  }
  function corner(): Point {
    return { x: Number.parseFloat(getComputedStyle(box).right), y: box.getBoundingClientRect().top };
  }
  place(start ?? START);

  grip.addEventListener("pointerdown", (event) => {
    const { x, y } = corner();
    grabbed = { x: x + event.clientX, y: y - event.clientY };
    grip.setPointerCapture(event.pointerId);
  });
  grip.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (grabbed) place({ x: grabbed.x - clientX, y: grabbed.y + clientY });
  });
  grip.addEventListener("lostpointercapture", () => {
    grabbed = undefined;
    onMoved(corner());
  });
  grip.addEventListener("keydown", (event) => {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    const { x, y } = corner();
    place({ x: x - by.x, y: y + by.y });
    onMoved(corner());
  });
  // The page keeps its focus, and its menus don't take this for a click beside them.
  grip.addEventListener("mousedown", (event) => event.preventDefault());
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "keydown"]) {
    grip.addEventListener(type, (event) => event.stopPropagation());
  }
}
