import browser from "webextension-polyfill";
import { msg } from "../../src/base/message.ts";
import type { ChildFrame, Hop, Placement } from "../../src/protocol/frames.ts";
import type { Point } from "../../src/schema/actions.ts";
import { Frame, type FrameHooks, PageUnreachable } from "./frame.ts";

/** A frame on the way down from the top page, and how its viewport lies in the top page's. */
export interface Placed {
  frame: Frame;
  placement: Placement;
}

/** The frames from the top page down to the one that matters, which is last. */
export type Route = [Placed, ...Placed[]];

const UNMOVED: Placement = { origin: { x: 0, y: 0 }, scale: { x: 1, y: 1 } };

export const innermost = (route: Route): Placed => route.at(-1) as Placed;

/** Turns a point of the top page into one of the frame. */
export function toFrame({ x, y }: Point, { origin, scale }: Placement): Point {
  return { x: (x - origin.x) / scale.x, y: (y - origin.y) / scale.y };
}

export function fromFrame({ x, y }: Point, { origin, scale }: Placement): Point {
  return { x: origin.x + x * scale.x, y: origin.y + y * scale.y };
}

/** The documents of one tab. Each is entered when first needed. */
export class Page {
  #frames = new Map<number, Promise<Frame>>();
  #childIds = new WeakMap<Frame, Map<number, number>>();
  #entered = new Set<Frame>();
  #attachment = AbortSignal.abort();

  constructor(
    readonly tabId: number,
    private readonly hooks: FrameHooks,
  ) {}

  /** Documents may be entered until the signal aborts. */
  attach(signal: AbortSignal): void {
    this.#attachment = signal;
  }

  /** The frame's current document, attached. Rejects with `PageUnreachable` where extensions may not enter. */
  async frame(frameId = 0): Promise<Frame> {
    const known = this.#frames.get(frameId);
    const frame = await known?.catch(() => undefined);
    this.#attachment.throwIfAborted();
    if (frame && !frame.gone) return frame.attach().then(() => frame);
    if (this.#frames.get(frameId) !== known) return this.frame(frameId);
    const opening = Frame.open(this.tabId, frameId, this.hooks);
    this.#frames.set(frameId, opening);
    this.#entered.add(await opening);
    return opening;
  }

  async top(): Promise<Placed> {
    return { frame: await this.frame(), placement: UNMOVED };
  }

  /** The way to the frame under a point of the top page. Given `top`, that is asked at once. */
  routeTo(point: Point, top?: Placed): Promise<Route> {
    return this.#descend(({ frame, placement }) => frame.call("frameAt", toFrame(point, placement)), top);
  }

  routeToFocus(top?: Placed): Promise<Route> {
    return this.#descend(({ frame }) => frame.call("focusedFrame"), top);
  }

  /** Follows a frame element that its parent reported. */
  async enter(parent: Placed, { child, placement }: Hop): Promise<Placed> {
    const { scale } = parent.placement;
    return {
      frame: await this.frame(await this.#idOf(parent.frame, child)),
      placement: {
        origin: fromFrame(placement.origin, parent.placement),
        scale: { x: scale.x * placement.scale.x, y: scale.y * placement.scale.y },
      },
    };
  }

  /** The documents entered so far that are still there. */
  entered(): Frame[] {
    for (const frame of this.#entered) if (frame.gone) this.#entered.delete(frame);
    return [...this.#entered];
  }

  /** The frame has a new document, which the old one's port may not have told yet. */
  async renew(frameId: number): Promise<Frame> {
    const known = await this.#frames.get(frameId)?.catch(() => undefined);
    await known?.call("ownIndex").catch(() => {});
    return this.frame(frameId);
  }

  detach(): void {
    this.#each((frame) => frame.detach());
  }

  close(): void {
    this.#each((frame) => frame.close());
    this.#frames.clear();
  }

  // Not `entered`: documents that are still opening count too.
  #each(act: (frame: Frame) => void): void {
    for (const opening of this.#frames.values()) opening.then(act, () => {});
  }

  async #descend(next: (placed: Placed) => Promise<Hop | null>, top?: Placed): Promise<Route> {
    const route: Route = [top ?? (await this.top())];
    for (let hop = await next(route[0]); hop; hop = await next(innermost(route))) {
      route.push(await this.enter(innermost(route), hop));
    }
    return route;
  }

  async #idOf(parent: Frame, child: ChildFrame): Promise<number> {
    const known = this.#childIds.get(parent) ?? new Map<number, number>();
    this.#childIds.set(parent, known);
    const cached = known.get(child.handle);
    // An element that is moved in the document gets a new frame.
    const alive = cached !== undefined && (await this.#frames.get(cached)?.catch(() => undefined))?.gone === false;
    const frameId = child.frameId ?? (alive ? cached : await this.#search(parent, child));
    known.set(child.handle, frameId);
    return frameId;
  }

  async #search(parent: Frame, child: ChildFrame): Promise<number> {
    const all = (await browser.webNavigation.getAllFrames({ tabId: this.tabId })) ?? [];
    const candidates = all.filter(({ parentFrameId }) => parentFrameId === parent.frameId);
    const matches = candidates.map(async ({ frameId }) => {
      if (await this.#isChild(parent, await this.frame(frameId), child)) return frameId;
      throw new Error("Another frame.");
    });
    return Promise.any(matches).catch(() => {
      throw new PageUnreachable(msg("frameClosed"));
    });
  }

  async #isChild(parent: Frame, candidate: Frame, child: ChildFrame): Promise<boolean> {
    const index = await candidate.call("ownIndex");
    if (index !== null || child.index !== undefined) return index === child.index;
    const nonce = crypto.randomUUID();
    const announced = parent.call("awaitAnnouncement", { nonce });
    // Calls to one document are served in order, so this reply means that the parent listens.
    await parent.call("ownIndex");
    await candidate.call("announce", { nonce });
    return (await announced) === child.handle;
  }
}
