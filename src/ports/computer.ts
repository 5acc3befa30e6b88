import type { ElementRef } from "../base/element-ref.ts";
import type { Message } from "../base/message.ts";
import type { Notice } from "../protocol/notices.ts";
import type { OutlineLine } from "../protocol/outline.ts";
import type { DialogPolicy } from "../protocol/step.ts";
import type { Found, Query, Words } from "../protocol/targets.ts";
import type { Box, InputAction, Point } from "../schema/actions.ts";
import type { Chooser, Download } from "../schema/file.ts";
import type { Inspection } from "../schema/inspection.ts";
import type { RunTabs } from "../schema/log.ts";
import type { ShownValues } from "../schema/place.ts";
import type { ControlSnapshot } from "../schema/recording.ts";
import type { Shot, Viewport } from "../schema/turn.ts";
import type { Activity } from "../state/state.ts";
import type { FileGiver } from "./file-giver.ts";
import type { RequestGuard } from "./request-guard.ts";
import type { TableReader } from "./table-reader.ts";

/** After a screenshot, less urgent work waits this long, so that the request to the model can leave first. */
export const HEAD_START_MS = 40;

/** What an action would hit, and the documents around it, from the top page down. */
export interface Aim {
  inspection: Inspection;
  mark?: ControlSnapshot;
  documents: { id: string; url: string; origin: string }[];
}

/** Where an action stands in its turn. */
export interface TurnSoFar {
  /** An earlier step of the turn may have changed the page. */
  touched: boolean;
  /** Where the later actions press. */
  ahead: Point[];
}

export type ImageFormat = "jpeg" | "png";

export interface Picture {
  shot: Shot;
  blob: Blob;
  dataUrl: string;
}

/** A tab as it is. It has yet to be checked and redacted for a model. */
export interface View {
  url: string;
  title: string;
  /** Missing where the page may not be shown, or can't be. */
  picture?: Picture;
  viewport?: Viewport;
  /** In CSS pixels. */
  beyond?: { above: number; below: number };
  /** Why the page can't be shown, or what else the model should know about the screenshot. */
  trouble?: Message;
}

/**
 * A tab's text before redaction. A "text" piece is the page's words, a "mark" is ours, and a "cut" ends a long frame.
 */
export interface Reading {
  url: string;
  title: string;
  pieces: (readonly ["text" | "mark" | "cut", string])[];
  cut: boolean;
}

/** A line of the outline, with the id of the document that its controls are in. */
export type PlacedLine = Omit<OutlineLine, "frame"> & { document: string };

/** A tab's outline before redaction. `document` is the id of the top page's. */
export interface PageOutline {
  url: string;
  title: string;
  document: string;
  lines: PlacedLine[];
  cut: boolean;
}

/** A line of a page's console, or a request of its that failed. It has yet to be redacted. */
export interface PageError {
  kind: "console" | "request";
  text: string;
}

/** What a look captures: the whole screen, one region of it in CSS pixels, or nothing. */
export type Framing = "screen" | Box | "nothing";

/** What must be painted over in a screenshot. */
export interface Masking {
  sensitiveFields: boolean;
  /** Given a document's text, the ranges to hide. */
  find?: (text: string) => [number, number][];
  /** Whether a frame at this address is to be hidden whole. It is absent where the user has blocked no site. */
  isBlocked?: (url: string) => boolean;
}

export interface PerformOptions {
  /** Throws to withdraw the action, if what it now aims at is not what was judged. */
  confirm(aim: Aim): void;
  /** The text holds a secret, so its field stays masked whatever becomes of the value. */
  secret: boolean;
  redact(text: string): string;
}

/** The calls by which a computer asks its run for decisions, and reports to it. */
export interface ComputerHooks {
  /** Ends every wait and all input. */
  signal: AbortSignal;
  /** Unlike the other hooks, this one is the same for the whole run, and is consulted after the signal has aborted too. */
  requests: RequestGuard;
  /** A person is at the browser. */
  attended: boolean;
  imageFormat: ImageFormat;
  dialogPolicy(url: string): DialogPolicy;
  mayOpen(url: string): boolean;
  /** `url` is the address of the tab from which the notice came. */
  onNotice(notice: Notice, url: string): void;
  onChooser(chooser: Chooser): void;
  /** `url` is the address of the page that began the download. */
  onDownload(download: Download, url: string): void;
  onPlace(place: RunTabs): void;
  onActivity(activity: Activity): void;
  /** Called again and again while a page is too busy to answer, and once when that ends. */
  onBusy(busy: boolean): void;
}

export interface TabInfo {
  number: number;
  url: string;
  title: string;
  current: boolean;
}

/** A routine's target. Its point is in the top page. */
export type Located = Found & { element: ElementRef };

export interface FindResult {
  url: string;
  count: number;
  found?: Located;
  /** Exploring scrolled the page on. */
  moved?: boolean;
  /** The page is loading or fetching, so more may come. */
  busy: boolean;
  /** Why there is no page to search. */
  trouble?: Message;
}

export interface Searching {
  maySearch(url: string): boolean;
  mayFocus(url: string): boolean;
}

/** What a tab says. */
export type PageMessages = Words & { document: string; busy: boolean };

/** The values that a tab and its frames show, before redaction. */
export type PageValues = ShownValues & { busy: boolean };

/** The current tab without pixels, for routines. */
export interface PageQueries {
  find(query: Query, searching: Searching): Promise<FindResult>;
  /** Reads the messages of the top page, and of the frames that got input. */
  words(mayShow: (url: string) => boolean, plainText: boolean): Promise<PageMessages>;
  /** Each document is read for at most `withinMs`. */
  values(mayShow: (url: string) => boolean, withinMs: number): Promise<PageValues>;
  waitUntilSettled(fully: boolean): Promise<void>;
  leaveField(): Promise<void>;
  /** Leaves the current page for a blank one, and gives it no chance to send anything as it goes. */
  abandonPage(): Promise<void>;
  /** The id of the top page's document. */
  document(): Promise<string>;
  reload(): Promise<void>;
  trouble(): Promise<Message | undefined>;
}

/** The downloads that the run's tabs begin. Each is also reported through `onDownload`. */
export interface DownloadWatch {
  /** A page has asked for a file that the browser has not begun to save. It may be asking the user. */
  isHeld(): Promise<boolean>;
  /** Asks the browser how far the download has come. `bytes` is what has arrived. */
  progressOf(download: Download): Promise<Pick<Download, "state" | "bytes">>;
  /** The browser would hold back the current tab's next download, until the page is reloaded. */
  needsReload(): Promise<boolean>;
}

/** The run's tabs. Points are in CSS pixels. Methods may throw `Refusal` and `Blocked`. */
export interface Computer {
  readonly queries: PageQueries;
  readonly tables: TableReader;
  readonly files: FileGiver;
  readonly downloads: DownloadWatch;

  /** Connects to the run's tabs, and opens the current one again if the browser no longer has it. */
  attach(place: RunTabs, runHooks: ComputerHooks): Promise<void>;
  /** Leaves the pages to the user, as they are. */
  detach(): void;
  /** Removes every trace from the pages. */
  close(): void;

  /**
   * Refuses where the tab, its size or its zoom is no longer that of `seen`, and with `turn` also where the input would
   * reach what `seen` did not show there. A routine has seen nothing. With `seen` or `marks`, the aim has the mark that
   * the learner needs.
   */
  aim(action: InputAction, seen?: Viewport, turn?: TurnSoFar, marks?: boolean): Promise<Aim>;
  perform(action: InputAction, performance: PerformOptions): Promise<void>;
  wait(seconds?: number): Promise<void>;
  /** Waits for what the last steps caused, and captures the tab if `mayShow` its page. */
  look(mayShow: (url: string) => boolean, masking: Masking, framing?: Framing): Promise<View>;
  /** The text of those of the tab's documents that it `mayShow`. */
  read(mayShow: (url: string) => boolean): Promise<Reading>;
  outline(mayShow: (url: string) => boolean): Promise<PageOutline>;
  /** What has gone wrong since the page began to load, as far as the run was there to see it. */
  errors(mayShow: (url: string) => boolean): Promise<{ url: string; errors: PageError[] }>;
  /** An image in place of a page that isn't shown. */
  standIn(): Promise<Picture>;

  navigate(url: string): Promise<void>;
  stepHistory(step: "back" | "forward"): Promise<void>;
  tabs(): Promise<TabInfo[]>;
  openTab(url: string): Promise<void>;
  switchTab(number: number): Promise<void>;
  closeTab(number: number): Promise<void>;
}
