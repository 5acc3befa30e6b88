import type { Paint, Settled } from "../../src/protocol/step.ts";
import { ask, listen, tell } from "../dom/bridge.ts";
import { isFirefox } from "../dom/browser.ts";
import { knownRoots, type Root } from "../dom/roots.ts";
import { nextFrame, nextTask, wasFrameRequested } from "../dom/timing.ts";
import { hideOverlay, showOverlay } from "../overlay/layer.ts";
import { finiteAnimations } from "./animations.ts";
import { DomChanges } from "./changes.ts";

// Changes with no timer or request behind them are followed for this long.
const LONGEST_UNEXPLAINED_MS = 600;
// The page is checked this often, because no event says that an animation was paused or the page's world stopped
// answering.
const RECHECK_MS = 100;

/** Waits for what a step caused in this document. */
export class Settler {
  #changes: DomChanges;
  #earlierAnimations = new WeakSet<Animation>();
  #inStep = false;
  #leaving = false;
  /** The frame that the latest wait left out. It resolves to whether the page had asked for it by then. */
  #skippedFrame?: Promise<boolean>;
  /** The latest wait was given up on a page that never stops changing. */
  #isRestless = false;
  /** A page that hadn't loaded by its first screenshot isn't waited for again. */
  static #shown = false;

  constructor(private readonly signal: AbortSignal) {
    this.#changes = new DomChanges(signal);
    const leave = ({ isTrusted }: Event): void => {
      this.#leaving ||= isTrusted;
    };
    window.addEventListener("beforeunload", leave, { signal });
  }

  beginStep(): void {
    if (!this.#inStep && Settler.#shown) this.#earlierAnimations = new WeakSet(document.getAnimations());
    this.#inStep = true;
    this.#changes.beginStep();
    tell("beginStep");
  }

  endStep(): void {
    Settler.#shown ||= this.#inStep;
    this.#inStep = false;
    this.#changes.endStep();
    tell("endStep");
  }

  async settle(paint: Paint | undefined, ms: number, whilePainting: () => void): Promise<Settled> {
    this.#skippedFrame = undefined;
    const deadline = performance.now() + ms;
    let changingSince = performance.now();
    let roots: Root[] = [document];
    for (let waited = false; ; waited = true) {
      const began = performance.now();
      const expired = began >= deadline;
      const work = expired ? undefined : this.#work(roots);
      if (work) {
        showOverlay();
        await work;
        changingSince = performance.now();
      } else {
        const changed = this.#changes.drain().length > 0;
        if (paint) hideOverlay();
        const skipsFrame = paint === "early" && !expired && !wasFrameRequested();
        if (skipsFrame) roots = await nextTask().then(knownRoots);
        else if (paint || waited || (changed && window !== window.top))
          roots = await paintFrames(paint ? whilePainting : undefined);
        else await nextTask().then(nextTask);
        const changing = this.#changes.drain();
        const changesForTooLong = performance.now() - changingSince > LONGEST_UNEXPLAINED_MS;
        if (changesForTooLong) this.#changes.ignore(changing);
        if (expired || (!this.#isBusy(roots) && (changesForTooLong || !changing.length))) {
          if (skipsFrame) this.#skippedFrame = passFrame();
          this.#isRestless = changesForTooLong;
          return this.#outcome(expired, began);
        }
      }
      this.signal.throwIfAborted();
      if (this.#leaving) return this.#outcome(false, began);
    }
  }

  /**
   * Whether the page has done anything since it settled. Scroll events and observers of size and visibility run only in
   * a frame, so a frame that was left out is waited for now.
   */
  async hasMovedOn(): Promise<boolean> {
    if (this.#isRestless) return false;
    const mayHaveDrawn = !!this.#skippedFrame && ((await this.#skippedFrame) || wasFrameRequested());
    return mayHaveDrawn || this.#changes.drain().length > 0 || this.#isBusy(knownRoots());
  }

  #outcome(busy: boolean, began: number): Settled {
    const leaving = this.#leaving;
    this.#leaving = false;
    return { leaving, busy, paintedMs: performance.now() - began };
  }

  #isBusy(roots: Root[]): boolean {
    return this.#isLoading() || ask("busy") === true || this.#animations(roots).length > 0;
  }

  #isLoading(): boolean {
    return document.readyState !== "complete" && !Settler.#shown && window === window.top;
  }

  #animations(roots: Root[]): Animation[] {
    return finiteAnimations(roots).filter((animation) => !this.#earlierAnimations.has(animation));
  }

  /** Returns undefined if the document is idle, and otherwise a promise that resolves when it may have become idle. */
  #work(roots: Root[]): Promise<void> | undefined {
    if (!this.#isBusy(roots)) return undefined;
    const waiting = new AbortController();
    const { signal } = waiting;
    const { promise, resolve } = Promise.withResolvers<unknown>();
    const timer = setTimeout(resolve, RECHECK_MS);
    listen("quiet", resolve, signal);
    for (const type of ["load", "beforeunload"]) window.addEventListener(type, resolve, { signal });
    for (const animation of this.#animations(roots)) animation.addEventListener("finish", resolve, { signal });
    // Waiting one more task lets the page react to whatever has just ended.
    return promise.then(nextTask).finally(() => {
      clearTimeout(timer);
      waiting.abort();
    });
  }
}

/** Waits until the document as it is now would be in a screenshot. The wait leaves time to look the page over. */
async function paintFrames(meanwhile?: () => void): Promise<Root[]> {
  const first = nextFrame();
  const roots = knownRoots();
  meanwhile?.();
  await first;
  // Firefox paints a screenshot anew; Chromium copies what its compositor has, which is a frame behind.
  await (isFirefox ? nextTask() : nextFrame());
  return roots;
}

function passFrame(): Promise<boolean> {
  const wasRequested = wasFrameRequested();
  return nextFrame()
    .then(nextTask)
    .then(() => wasRequested);
}
