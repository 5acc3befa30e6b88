import { withDeadline } from "../../src/base/async.ts";
import { MessageError } from "../../src/base/english.ts";
import { msg } from "../../src/base/message.ts";

/** A page that is silent for this long hangs for good, or shows a dialog of the browser's own. */
const LONGEST_SILENCE_MS = 45_000;
const CHECK_EVERY_MS = 1000;

/** The document did not answer in time: it hangs, or a dialog of the browser's own blocks it. */
export class PageUnresponsive extends MessageError {
  constructor() {
    super(msg("unresponsive"));
  }
}

export interface Waiting {
  /** Asks the document something that takes no time. Slow work on a page that answers is no sign of a busy page. */
  probe?(): Promise<unknown>;
  /** Told `true` each second while the document is silent, and `false` when that ends. */
  onBusy(busy: boolean): void;
}

/** Waits for what was sent to a document. It is never sent again, since a busy page does it when it gets to it. */
export async function waitForPage<Reply>(work: Promise<Reply>, { probe, onBusy }: Waiting): Promise<Reply> {
  let [asked, busy] = [false, false];
  const answered = (): void => {
    if (busy) onBusy(false);
    asked = busy = false;
  };
  const timer = setInterval(() => {
    if (asked) {
      busy = true;
      onBusy(true);
    } else {
      asked = true;
      probe?.().then(answered, () => {});
    }
  }, CHECK_EVERY_MS);
  try {
    return await withDeadline(work, LONGEST_SILENCE_MS, () => new PageUnresponsive());
  } finally {
    clearInterval(timer);
    answered();
  }
}
