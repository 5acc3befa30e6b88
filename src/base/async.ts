/** Rejects with the signal's reason as soon as it aborts. The work itself is not cancelled. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  const waiting = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, ms);
  });
  return signal ? abortable(waiting, signal).finally(() => clearTimeout(timer)) : waiting;
}

const DEADLINE_SLICE_MS = 1000;

/**
 * Rejects with `error()` when the work takes longer than `ms`. The time is counted in slices, so that a computer that
 * sleeps loses only one slice.
 */
export function withDeadline<T>(work: Promise<T>, ms: number, error: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout>;
    const wait = (left: number): void => {
      const slice = Math.min(left, DEADLINE_SLICE_MS);
      timer = setTimeout(() => (left > slice ? wait(left - slice) : reject(error())), slice);
    };
    wait(ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Runs jobs one after another, whether or not the earlier ones failed. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => {});
    return result;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
