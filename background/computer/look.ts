import browser from "webextension-polyfill";
import { sleep } from "../../src/base/async.ts";
import { Blocked } from "../../src/base/errors.ts";
import { type Message, msg } from "../../src/base/message.ts";
import type { ComputerHooks, Framing, Masking, Picture, View } from "../../src/ports/computer.ts";
import type { Measure } from "../../src/protocol/step.ts";
import type { Box } from "../../src/schema/actions.ts";
import { DocumentGone, type Frame, PageUnreachable } from "../page/frame.ts";
import { capturePaintsAnew, capturesFrontTabOnly, tabById } from "../platform/browser.ts";
import { CaptureFailed, capture } from "./capture.ts";
import { findMasks } from "./masks.ts";
import { pictureOf } from "./picture.ts";
import { type Settling, settle } from "./settle.ts";
import { takeSnapshot } from "./snapshots.ts";
import type { Tab } from "./tab.ts";
import type { Tabs } from "./tabs.ts";

const MOST_ATTEMPTS = 20;
const FAILURES_RETRIED = 3;
const ATTEMPTS_AT_STILL_MASKS = 3;
const RETRY_MS = 250;
const LONGEST_UNATTENDED_WAIT_MS = 10_000;

const TROUBLE = {
  settled: undefined,
  busy: msg("busy"),
  loading: msg("loading"),
  restless: msg("restless"),
  closed: msg("closedPage"),
};

export interface Looking {
  tabs: Tabs;
  runHooks: ComputerHooks;
  mayShow(url: string): boolean;
  masking: Masking;
  framing: Framing;
}

/** A capture as a picture, with what the page said of itself just afterwards. */
interface Developed {
  dataUrl: string;
  picture: Picture;
  masks: Box[];
  later: Box[];
  after: Measure & { tooSoon?: boolean };
}

/** Settles and captures the current tab, again whenever the tab, its document or its masks changed meanwhile. */
export async function look(looking: Looking): Promise<View> {
  const { tabs, runHooks } = looking;
  const paints = looking.framing !== "nothing";
  // The attempt before the first is an early one, which a page's next frame may overtake.
  for (let attempt = paints && capturePaintsAnew ? 0 : 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const tab = await tabs.current();
    try {
      const paint = attempt ? "drawn" : "early";
      const { status, drawn } = await settle(tab, runHooks.signal, paints ? paint : undefined);
      if (tab !== (await tabs.current())) continue;
      const view = await viewOf(tab, looking, attempt, drawn);
      // The browser may report what the step began only while the page is being captured.
      const overtaken =
        (status !== "loading" && tab.navigation.pending) ||
        (status === "settled" && attempt <= 1 && (tab.traffic.busy || tab.traffic.compiling)) ||
        tab !== (await tabs.current());
      if (view && !overtaken) return { trouble: TROUBLE[status], ...view };
    } catch (error) {
      if (error instanceof CaptureFailed && attempt <= FAILURES_RETRIED) await sleep(RETRY_MS, runHooks.signal);
      else if (error instanceof PageUnreachable) {
        const view = await unseen(tab, failureOf(tab));
        if (tab === (await tabs.current())) return view;
      } else if (!(error instanceof DocumentGone)) throw error;
    }
  }
  return unseen(await tabs.current(), TROUBLE.restless);
}

async function viewOf(
  tab: Tab,
  looking: Looking,
  attempt: number,
  drawn: Settling["drawn"],
): Promise<View | undefined> {
  const { runHooks, mayShow, masking, framing } = looking;
  const placed = await tab.page.top();
  const top = placed.frame;
  const before = (drawn?.top === top && drawn.measure) || (await top.call("measure"));
  if (!mayShow(before.url)) return { url: before.url, title: before.title };
  if (framing === "nothing") {
    const { url, title, width, ratio } = before;
    return { url, title, viewport: { tab: tab.number, width, ratio } };
  }
  const region = framing === "screen" ? undefined : framing;
  if (capturesFrontTabOnly && before.hidden) return void (await untilVisible(tab, top, runHooks));

  const strict = masking.find ?? masking.isBlocked;
  let surveying!: Promise<Box[]>;
  let snapshot: string | undefined;
  const survey = (): unknown => {
    if (!region) snapshot = takeSnapshot(tab.page, placed);
    surveying = findMasks(tab.page, masking);
    surveying.catch(() => {});
    // Where no secret or blocked site is at stake, the page is read while the browser captures it.
    return strict && surveying;
  };
  // A page that has not settled in time is shown as it is, and is not waited for a second time.
  const isEarly = !attempt && !!drawn;
  const develop = async (dataUrl: string): Promise<Developed> => {
    const masks = await surveying;
    const [after, later, picture] = await Promise.all([
      isEarly ? checkEarly(tab, top, runHooks.signal) : top.call("measure"),
      masks.length || strict ? findMasks(tab.page, masking) : [],
      pictureOf(dataUrl, before, masks, region),
    ]);
    return { dataUrl, masks, after, later, picture };
  };
  const captured = await capture(tab.id, { ready: survey, taken: develop }, runHooks);
  if (!captured || !mayShow(captured.url)) return undefined;
  const { dataUrl, masks, after, later, picture } = await captured.developed;
  const { url, title, width, ratio, above, below, tooSoon } = after;
  if (tooSoon || width !== before.width || ratio !== before.ratio) return undefined;
  const view = { url, title, viewport: { tab: tab.number, width, ratio, snapshot }, beyond: { above, below } };
  if (JSON.stringify(masks) === JSON.stringify(later)) return { ...view, picture };
  if (attempt < ATTEMPTS_AT_STILL_MASKS) return undefined;
  return { ...view, picture: await pictureOf(dataUrl, before, [around([...masks, ...later])], region) };
}

/** An early screenshot stands only if the page stays as it is until its latest script has had the time to run. */
async function checkEarly(tab: Tab, top: Frame, signal: AbortSignal): Promise<Developed["after"]> {
  await tab.traffic.compiled(signal);
  return top.call("checkEarlyCapture");
}

/** A mask that moved during the capture may be anywhere between its two positions in the image. */
function around(boxes: Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

async function untilVisible(tab: Tab, top: Frame, { attended, signal, onActivity }: ComputerHooks): Promise<void> {
  const deadline = performance.now() + LONGEST_UNATTENDED_WAIT_MS;
  if (!attended) await browser.tabs.update(tab.id, { active: true }).catch(() => {});
  for (let polls = 0; (await top.call("measure")).hidden; polls++) {
    // A tab that was just brought forward is hidden for a moment longer.
    if (polls === 2) onActivity({ kind: "hidden" });
    if (!attended && performance.now() > deadline) throw new Blocked();
    await sleep(polls ? RETRY_MS : RETRY_MS / 5, signal);
  }
  onActivity({ kind: "acting" });
}

function failureOf({ navigation: { error } }: Tab): Message {
  return error ? msg("notLoaded", { reason: error }) : TROUBLE.closed;
}

async function unseen(tab: Tab, trouble: Message): Promise<View> {
  const { url = tab.url, title = "" } = (await tabById(tab.id)) ?? {};
  return { url, title, trouble };
}
