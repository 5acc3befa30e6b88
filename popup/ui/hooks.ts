import { useEffect, useRef, useState } from "preact/hooks";
import { type Message, reasonOf } from "../../src/base/message.ts";
import type { UiEvent } from "../../src/protocol/ui.ts";
import { type Watch, watch } from "../link.ts";

export interface Loaded<Value> {
  value?: Value;
  error?: Message;
  /** Asks again, for a change that the background doesn't know of. */
  refresh(): void;
}

/** Keeps an answer of the background up to date. The last good value outlasts an error. */
export function useWatched<Value>(
  load: () => Promise<Value>,
  concerns: (event: UiEvent) => boolean = () => false,
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Omit<Loaded<Value>, "refresh">>({});
  const watching = useRef<Watch>(undefined);
  // Asking during the first render, not after its paint, saves the popup a frame for each answer that it waits for.
  watching.current ??= watch(
    () =>
      load().then(
        (value) => setLoaded({ value }),
        (error) => setLoaded(({ value }) => ({ value, error: reasonOf(error) })),
      ),
    concerns,
  );
  useEffect(() => watching.current?.stop, []);
  return { ...loaded, refresh: watching.current.refresh };
}

export interface Command {
  /** Resolves to whether the work succeeded. A call is ignored while earlier work is under way. */
  run(work: () => Promise<unknown>): Promise<boolean>;
  busy: boolean;
  /** The latest work succeeded. */
  done?: boolean;
  error?: Message;
}

export function useCommand(): Command {
  const [state, setState] = useState<Omit<Command, "run">>({ busy: false });
  const working = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<boolean> {
    if (working.current) return false;
    working.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false, done: true });
      return true;
    } catch (error) {
      setState({ busy: false, error: reasonOf(error) });
      return false;
    } finally {
      working.current = false;
    }
  }
  return { ...state, run };
}

/** The time, renewed each second while `ticking`. */
export function useNow(ticking: boolean): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = ticking ? setInterval(() => setTick(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  return Date.now();
}

/** A `ref` for what replaces the control that had the keyboard's focus. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus();
}
