import { english } from "../base/english.ts";
import { joined, type Message, msg, reasonOf } from "../base/message.ts";
import type { Picture } from "../ports/computer.ts";
import { type Planner, PlannerError, type PlanRequest } from "../ports/planner.ts";
import type { Box, Point } from "../schema/actions.ts";
import type { Briefing, Call, Observation, Turn } from "../schema/turn.ts";
import type { ConversationItem } from "../state/state.ts";

// One turn reads the page, and models often ask for a screenshot, or two, before they act.
const MOST_TURNS_TO_CLICK = 4;
const LONGEST_QUOTE = 200;
const TASK =
  "This is a connection test. First call read_page once. Then click the blue button on the page once, and say that you did.";

const OUTLINE = 'Outline.\n"Connection test"\nbutton "Continue" [e1]';

/** A drawn page with a button, before and after its click. */
export interface TestPage {
  before: Picture;
  after: Picture;
  button: Box;
  /** If true, a function's result is sent without a screenshot, like that of `read_page`, and otherwise with one. */
  bareResults?: boolean;
  /** The model gets the page's outline in place of its pictures. */
  asText?: boolean;
}

export interface CheckOutcome {
  /** The steps of the test that passed, in order. */
  passed: string[];
  /** Notes on steps that were not tried, or that worked only in another form. */
  notes?: string[];
  /** Says why the test failed, and how the user can mend it. */
  problem?: Message;
  /** Where the model clicked, if that was beside the button. */
  missedAt?: Point;
  /** Nothing showed that the model takes images: the server refused them, or the model did not find the button. */
  isBlind?: boolean;
}

/**
 * Plays a tiny run without retries: it sends a screenshot, expects a function call and a click, and sends their
 * results.
 */
export async function tryStep(
  planner: Planner,
  briefing: Briefing,
  page: TestPage,
  signal: AbortSignal,
): Promise<CheckOutcome> {
  const passed: string[] = [];
  const notes = new Set<string>();
  const onWorkaround = (text: string): void => void notes.add(text);
  const shown = page.asText ? "an outline" : "a screenshot";
  const functionPassed = `The server took a function's result ${page.bareResults || page.asText ? "without" : "with"} a screenshot.`;
  const conversation: ConversationItem[] = [
    { kind: "user", text: TASK },
    { kind: "observation", observation: observationOf(page.before, page) },
  ];
  const image = async (id: string): Promise<string> => (id === page.after.shot.id ? page.after : page.before).dataUrl;
  const remote: NonNullable<PlanRequest["remote"]> = {
    uploads: {},
    record(entry) {
      if (entry.type === "uploaded") remote.uploads[entry.upload.shot] = entry.upload;
      else remote.lostResponse = entry.responseId;
    },
  };

  async function next(): Promise<Turn> {
    const turn = await planner.next({ briefing, conversation, image, remote, onWorkaround }, signal, () => {});
    const answeredFunction = conversation.some((message) => message.kind === "result" && message.call.kind === "tool");
    if (answeredFunction && !passed.includes(functionPassed)) passed.push(functionPassed);
    conversation.push({ kind: "turn", turn });
    return turn;
  }

  function answer({ calls }: Turn, picture: Picture): void {
    const observation = observationOf(picture, page);
    for (const call of calls) {
      const bare = page.bareResults && call.kind === "tool";
      conversation.push({ kind: "result", call, notes: notesOn(call), observation: bare ? undefined : observation });
    }
    if (!calls.length) conversation.push({ kind: "notice", text: "Nothing was done. Click the button." });
  }

  try {
    for (let turns = 1; ; turns++) {
      const turn = await next();
      if (turns === 1) passed.push(`The server took a request with ${shown}, and its reply could be read.`);
      // Continuing would acknowledge the provider's safety check, which only a person may do.
      if (turn.calls.some(({ checks }) => checks.length)) {
        return { passed, problem: msg("testCheck") };
      }
      const at = clickIn(turn, page);
      if (!at && (turn.final || turns === MOST_TURNS_TO_CLICK))
        return { passed, problem: noClick(turn), isBlind: true };
      if (at && !isWithin(at, page.button))
        return { passed, problem: missed(at, page.button), missedAt: at, isBlind: true };
      answer(turn, at ? page.after : page.before);
      if (at) break;
    }
    passed.push(`The model found the button in ${page.asText ? "the outline" : "the screenshot"}, and clicked it.`);
    await next();
    if (!passed.includes(functionPassed))
      notes.add("The model called no function, so a function's result was not tried.");
    return { passed: [...passed, "The server took the click's result."], notes: [...notes] };
  } catch (error) {
    return {
      passed,
      problem: signal.aborted ? joined(msg("modelSlow"), msg("testSlow")) : reasonOf(error),
      isBlind: error instanceof PlannerError && error.takesNoImages,
    };
  } finally {
    // An uploaded screenshot that can't be deleted now expires by itself.
    await planner.discard?.(Object.values(remote.uploads)).catch(() => {});
  }
}

function observationOf({ shot }: Picture, { asText }: TestPage): Observation {
  const viewport = { tab: 1, width: shot.width, ratio: 1 };
  return {
    url: "https://test.invalid/",
    title: "Connection test",
    ...(asText ? { outline: OUTLINE } : { shot }),
    viewport,
    notes: [],
  };
}

function notesOn({ problem, kind }: Call): Message[] {
  if (problem) return [joined(msg("nothingDone"), problem)];
  return kind === "tool"
    ? ["The test page is open. It has one blue button, Continue, and can only be looked at and clicked."]
    : [];
}

function clickIn({ calls }: Turn, { asText, button }: TestPage): Point | undefined {
  const clicksButton = (call: Call): boolean =>
    call.kind === "tool" && call.name === "act" && /"click".*e1|e1.*"click"/.test(JSON.stringify(call.args));
  if (asText) return calls.some(clicksButton) ? button : undefined;
  const actions = calls.flatMap((call) => (call.kind === "actions" && !call.problem ? call.actions : []));
  return actions.find((action) => action.type === "click")?.at;
}

export function isWithin({ x, y }: Point, box: Box): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

function noClick({ text, calls }: Turn): Message {
  const words = english(calls.find(({ problem }) => problem)?.problem) ?? text;
  const detail = words
    ? msg("testReply", {
        text: JSON.stringify(words.length > LONGEST_QUOTE ? words.slice(0, LONGEST_QUOTE).replace(/\S*$/, "…") : words),
      })
    : "";
  return joined(msg("testNoClick"), detail);
}

function missed(at: Point, { x, y, width, height }: Box): Message {
  const point = `(${Math.round(at.x)}, ${Math.round(at.y)})`;
  return msg("testMissed", { point, button: `(${x + width / 2}, ${y + height / 2})` });
}
