// A step's notes are written to the model. The user is told only what they say of the page, and none of the advice.
import { type Code, joined, type Message, sentencesOf } from "../base/message.ts";
import type { EntryOf } from "../schema/log.ts";

/** Notes that the user can read as they are. */
const REPORTS = new Set<string>([
  "busy",
  "changedDuring",
  "changedReading",
  "changedBefore",
  "changed",
  "unresponsive",
  "pageClosed",
  "frameClosed",
  "addressRefused",
  "tabUnasked",
  "tabForbidden",
  "tabNotOpened",
  "tabClosed",
  "noScroll",
  "notPressed",
  "notDropped",
  "changedTyping",
  "focusLeft",
  "nothingTyped",
  "partlyTyped",
  "copyPassword",
  "copyNothing",
  "pasteNoField",
  "formTab",
  "hiddenInvalid",
  "fieldInvalid",
  "popupAsTab",
  "targetRestless",
  "clickedOnce",
  "gesture",
  "dialogClosed",
  "dialogAccepted",
  "parameterElsewhere",
  "targetReplaced",
  "toolFailed",
  "onlyWeb",
  "tableNone",
  "tableSeveral",
  "nextRestless",
  "noDropZone",
  "changedFiles",
  "serverUnusable",
  "changesRefused",
] satisfies Code[]);

/** Notes that speak of the user or give the model advice, with the user's version. That takes the same values. */
const REWORDED = new Map<string, Code>(
  Object.entries({
    approvalVoid: "remarkVoid",
    siteBlocked: "remarkSite",
    siteRefused: "remarkSite",
    siteRefusedShot: "remarkSite",
    onlyAsked: "remarkOnlyAsked",
    outsideScreenshot: "remarkOutside",
    dialog: "remarkMessage",
    dialogDismissed: "remarkDismissed",
    notLoaded: "remarkNotLoaded",
    closedPage: "pageClosed",
    restless: "remarkRestless",
    downloadSaved: "remarkDownloadSaved",
    downloadUnderWay: "remarkDownloadUnderWay",
    downloadFailed: "remarkDownloadFailed",
    secretElsewhere: "remarkSecret",
    otherTab: "remarkStale",
    unseenDocument: "remarkStale",
    unseenAddress: "remarkStale",
    unseenControl: "remarkStale",
    unseenFocus: "remarkStale",
    zoomed: "remarkStale",
    argumentsUnfit: "remarkInvalid",
    argumentsInvalid: "remarkInvalid",
    argumentsSyntax: "remarkInvalid",
    argumentsObject: "remarkInvalid",
    actionInvalid: "remarkInvalid",
    noFunction: "remarkInvalid",
    noSuchKey: "remarkInvalid",
    loading: "remarkLoading",
    readOnly: "remarkReadOnly",
    noField: "remarkNoField",
    pasteNothing: "remarkPasteNothing",
    nextCovered: "remarkNextCovered",
    clipboardRead: "remarkClipboardRead",
    siteAsked: "remarkSiteAsked",
    downloadHeld: "remarkDownloadHeld",
  } satisfies Partial<Record<Code, Code>>),
);

/** A tool's result is for the model alone, and so is the advice on a step whose outcome is unknown. */
export function remarkOn({ step, outcome, note }: EntryOf<"acted">): Message | undefined {
  return outcome === "unknown" || (outcome === "done" && "tool" in step) ? undefined : remarkOf(note);
}

/** What the user should read of a note, if anything. A note with no code, as older runs have them, is shown whole. */
export function remarkOf(note: Message | undefined): Message | undefined {
  if (typeof note !== "object") return note || undefined;
  const kept = sentencesOf(note).flatMap((sentence) => {
    if (typeof sentence === "string" || !("code" in sentence)) return [];
    return REPORTS.has(sentence.code) || REWORDED.has(sentence.code) ? [reworded(sentence)] : [];
  });
  return joined(...kept) || undefined;
}

function reworded(message: Message): Message {
  if (typeof message === "string" || !("code" in message)) return message;
  const values = Object.entries(message.values ?? {}).map(([name, value]) => [name, reworded(value)]);
  return { code: REWORDED.get(message.code) ?? message.code, values: Object.fromEntries(values) };
}
