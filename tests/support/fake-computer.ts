// A tab without a browser, for tests of the loop, the gate and the learner. A test lays out controls, and reads what was done.

import { elementRef } from "../../src/base/element-ref.ts";
import { Refusal } from "../../src/base/errors.ts";
import { type Example, inspectionOf } from "../../src/gate/examples/build.ts";
import type {
  Aim,
  Computer,
  ComputerHooks,
  DownloadWatch,
  Framing,
  Masking,
  PageError,
  PageOutline,
  PageQueries,
  PerformOptions,
  Picture,
  Reading,
  TabInfo,
  View,
} from "../../src/ports/computer.ts";
import type { FileGiver } from "../../src/ports/file-giver.ts";
import type { TableReader } from "../../src/ports/table-reader.ts";
import type { InputAction, Point } from "../../src/schema/actions.ts";
import type { Download } from "../../src/schema/file.ts";
import type { Inspection } from "../../src/schema/inspection.ts";
import type { RunTabs } from "../../src/schema/log.ts";
import type { ShownValues } from "../../src/schema/place.ts";
import { pointsOf } from "../../src/schema/points.ts";
import type { ControlSnapshot } from "../../src/schema/recording.ts";
import type { SiteRequest } from "../../src/schema/site-request.ts";
import type { Viewport } from "../../src/schema/turn.ts";
import type { ServerReply } from "../../src/schema/write.ts";

const SCREEN = { width: 1000, height: 700 };
const ROW_HEIGHT = 20;

export interface FakeControl extends Example {
  name: string;
  /** A field holds text, and takes what is typed while it has the focus. */
  value?: string;
  /** Replaces parts of what the page reports about the control. */
  inspection?: Partial<Inspection>;
  /** Replaces parts of what the page records about the control for the learner. A password has `value: undefined`. */
  snapshot?: Partial<ControlSnapshot>;
  onPress?(computer: FakeComputer): void;
  /** A click on it opens a file chooser. */
  onFiles?(computer: FakeComputer, files: File[]): void;
}

export interface FakePage {
  url: string;
  title?: string;
  text?: string;
  heading?: string;
  /** A line that the page marks as an error. */
  error?: string;
  asksPassword?: boolean;
  /** The values that it shows, by their captions. */
  facts?: Record<string, string>;
  /** They stand below each other, and `pointOf` gives the place of each. */
  controls?: FakeControl[];
}

export class FakeComputer implements Computer {
  /** What reached the page, in order, such as "click Pay" and "type Ada". */
  readonly done: string[] = [];
  /** The requests that reached the server. */
  readonly received: SiteRequest[] = [];
  /** How many screenshots were taken. */
  captures = 0;
  /** The viewport's width in CSS pixels. A side panel narrows it. */
  width = SCREEN.width;
  /** The pages that `navigate` can open, by address. */
  readonly pages = new Map<string, FakePage>();
  /** Awaited at the start of each `aim`, so that a test can hold an action back. */
  beforeAim?: () => Promise<void>;
  /** Awaited after the pointer has arrived, and before the press. */
  beforePress?: () => Promise<void>;
  runHooks!: ComputerHooks;
  page: FakePage;
  focus?: FakeControl;
  #documents = 1;

  readonly tables = absent<TableReader>("tables");
  readonly files: FileGiver = {
    aim: async () => {
      const control = this.focus;
      return control?.onFiles && { ...this.#aim({ type: "keypress", keys: [] }), multiple: true };
    },
    choose: async (_chooser, _element, files) => {
      this.done.push(`give ${files.map(({ name }) => name).join()}`);
      this.focus?.onFiles?.(this, files);
    },
    drop: async () => false,
  };
  /** The browser's downloads, by id. A test may change their state. */
  readonly saved: (Download & { text: string })[] = [];
  readonly downloads: DownloadWatch = {
    isHeld: async () => false,
    progressOf: async ({ id }) => this.saved[id] as Download,
    needsReload: async () => false,
  };
  readonly queries: PageQueries = {
    find: async ({ target, seeks, readies, value }) => {
      const isTarget = ({ name }: FakeControl, index: number): boolean =>
        target.element
          ? !target.namesakes?.length && target.element === elementRef(this.#document, index)
          : name === target.name;
      const matches = seeks === "dialog" ? [] : this.#controls.filter(isTarget);
      const [control] = matches;
      const sighting = { url: this.page.url, count: matches.length, busy: false };
      if (!control || matches.length > 1) return sighting;
      if (readies === "focus" && control.value !== undefined) this.focus = control;
      const handle = this.#controls.indexOf(control);
      const state = { focused: this.focus === control, scrolled: false, disabled: false, concealed: false };
      const found = {
        ...state,
        handle,
        element: elementRef(`${this.#document}`, handle),
        point: this.pointOf(control.name),
        way: control.value === undefined || (value === undefined && !target.element) ? undefined : ("text" as const),
        value: control.value ?? "",
        around: "",
        offers: [],
        familiar: true,
      };
      return { ...sighting, found };
    },
    words: async () => ({
      url: this.page.url,
      document: this.#document,
      lines: [
        ...(this.page.error ? [{ tone: "error" as const, text: this.page.error }] : []),
        ...(this.page.heading ? [{ tone: "heading" as const, text: this.page.heading }] : []),
        ...(this.page.text?.split("\n") ?? []).map((text) => ({ tone: "notice" as const, text })),
      ],
      asksPassword: !!this.page.asksPassword,
      busy: false,
    }),
    values: async () => {
      const { url, text = "", facts = {} } = this.page;
      const values: ShownValues["values"] = [
        ...Object.entries(facts).map(([caption, text]) => ({ in: "caption" as const, caption, text })),
        ...text.split("\n").map((text) => ({ in: "text" as const, text })),
      ];
      return { url, values, rows: [], busy: false };
    },
    waitUntilSettled: async () => {},
    leaveField: async () => {},
    abandonPage: () => this.navigate("about:blank"),
    document: async () => this.#document,
    reload: () => this.navigate(this.page.url),
    trouble: async () => undefined,
  };

  constructor(page: FakePage) {
    this.page = page;
    this.pages.set(page.url, page);
  }

  pointOf(name: string): Point {
    const row = this.#controls.findIndex((control) => control.name === name);
    if (row < 0) throw new Error(`The fake page has no control named ${name}.`);
    return { x: 10, y: (row + 0.5) * ROW_HEIGHT };
  }

  /** Makes a request as a page would, and resolves to whether it reached the server. */
  async request(
    given: Partial<SiteRequest> = {},
    reply: ServerReply | Promise<ServerReply> | (() => Promise<ServerReply>) = { status: 200 },
    gone = new AbortController().signal,
  ): Promise<boolean> {
    const { url: page } = this.page;
    const url = new URL(given.url ?? "/records", page).href;
    const request = {
      id: crypto.randomUUID(),
      method: "POST",
      via: "script",
      page,
      cause: "step",
      ...given,
      url,
    } as const;
    const { requests } = this.runHooks;
    if (!(await requests.decide(request, gone))) return false;
    this.received.push(request);
    requests.onReply(request.id, await (typeof reply === "function" ? reply() : reply));
    return true;
  }

  /** Begins a download, as a page would. */
  download(name: string, text: string, state: Download["state"] = "complete"): void {
    const download = { id: this.saved.length, startedAt: Date.now(), name, bytes: text.length, state };
    this.saved.push({ ...download, text });
    this.runHooks.onDownload(download, this.page.url);
  }

  /** Shows another document, as a link or the user would. */
  show(page: FakePage): void {
    this.page = page;
    this.focus = undefined;
    this.#documents++;
  }

  async attach(_place: RunTabs, runHooks: ComputerHooks): Promise<void> {
    this.runHooks = runHooks;
  }

  detach(): void {}

  close(): void {}

  async aim(action: InputAction, seen?: Viewport): Promise<Aim> {
    await this.beforeAim?.();
    if (seen && pointsOf(action).length && seen.width !== this.width) throw new Refusal("The page was resized.");
    return this.#aim(action);
  }

  async perform(action: InputAction, { confirm }: PerformOptions): Promise<void> {
    const { signal } = this.runHooks;
    await this.beforePress?.();
    signal.throwIfAborted();
    confirm(this.#aim(action));
    const control = this.#controlFor(action);
    if (action.type === "type") {
      this.done.push(`type ${action.text}`);
      if (control?.value !== undefined) this.#setValue(control, (action.whole ? "" : control.value) + action.text);
    } else {
      this.done.push(
        `${action.type} ${action.type === "keypress" ? action.keys.join("+") : (control?.name ?? "")}`.trim(),
      );
    }
    if (action.type !== "click") return;
    this.focus = control;
    if (control?.onFiles) {
      this.runHooks.onChooser({ tab: 1, frameId: 0, document: this.#document });
      const chooser = { accept: "", multiple: false };
      this.runHooks.onNotice({ type: "gesture", need: "a file", chooser }, this.page.url);
    }
    control?.onPress?.(this);
  }

  async wait(): Promise<void> {}

  async outline(): Promise<PageOutline> {
    const { url, title = "", text } = this.page;
    const controls = this.#controls.map(({ name, value }, handle) => ({
      control: { handle, name, value, role: value === undefined ? "button" : "textbox", states: [] },
    }));
    const parts = [...(text?.split("\n") ?? []).map((text) => ({ text })), ...controls];
    const lines = parts.map((part) => ({
      parts: [part],
      zone: "main" as const,
      inView: true,
      document: this.#document,
    }));
    return { url, title, document: this.#document, lines, cut: false };
  }

  async look(mayShow: (url: string) => boolean, _masking: Masking, framing?: Framing): Promise<View> {
    const { url, title = "" } = this.page;
    if (!mayShow(url)) return { url, title };
    const picture = framing === "nothing" ? undefined : pictureNamed(`shot-${++this.captures}`, this.width);
    return { url, title, picture, viewport: { tab: 1, width: this.width, ratio: 1 } };
  }

  async read(): Promise<Reading> {
    const { url, title = "", text = "" } = this.page;
    return { url, title, pieces: [["text", text]], cut: false };
  }

  async errors(): Promise<{ url: string; errors: PageError[] }> {
    return { url: (await this.read()).url, errors: [] };
  }

  async standIn(): Promise<Picture> {
    return pictureNamed("stand-in", SCREEN.width);
  }

  async navigate(url: string): Promise<void> {
    this.done.push(`navigate ${url}`);
    this.show(this.pages.get(url) ?? { url });
  }

  async stepHistory(step: "back" | "forward"): Promise<void> {
    this.done.push(step);
  }

  async tabs(): Promise<TabInfo[]> {
    return [{ number: 1, url: this.page.url, title: this.page.title ?? "", current: true }];
  }

  openTab(url: string): Promise<void> {
    return this.navigate(url);
  }

  async switchTab(): Promise<void> {
    throw new Refusal("The fake computer has one tab.");
  }

  closeTab(): Promise<void> {
    return this.switchTab();
  }

  get #controls(): FakeControl[] {
    return this.page.controls ?? [];
  }

  get #document(): string {
    return `document-${this.#documents}`;
  }

  #controlFor(action: InputAction): FakeControl | undefined {
    const [point] = pointsOf(action);
    return point ? this.#controls[Math.floor(point.y / ROW_HEIGHT)] : this.focus;
  }

  #aim(action: InputAction): Aim {
    const { url } = this.page;
    const documents = [{ id: this.#document, url, origin: new URL(url).origin }];
    const control = this.#controlFor(action);
    if (!control) return { documents, inspection: { ...inspectionOf(""), handle: -1, signals: undefined } };
    const inspection = { ...inspectionOf(control.name, control), handle: this.#controls.indexOf(control) };
    const activates = action.type === "keypress" || (action.type === "click" && control.value === undefined);
    const destination = control.path && new URL(control.path, url).href;
    const signals = activates ? inspection.signals : undefined;
    const mark = this.#snapshotOf(control);
    return { documents, mark, inspection: { ...inspection, destination, signals, ...control.inspection } };
  }

  #snapshotOf(control: FakeControl): ControlSnapshot {
    const isField = control.value !== undefined;
    const kind = isField ? "field" : (control.control?.kind ?? "button");
    const fields = this.#controls.filter(({ value }) => value !== undefined);
    return {
      id: `${this.#document}/${this.#controls.indexOf(control)}`,
      target: { role: isField ? "textbox" : kind, name: control.name },
      kind,
      takes: isField ? "text" : undefined,
      value: control.value,
      cells: [],
      twinned: false,
      labelled: isField,
      form: kind === "link" ? "" : fields.map(({ name }) => name).join(),
      ...control.snapshot,
    };
  }

  #setValue(control: FakeControl, text: string): void {
    const before = this.#snapshotOf(control).value;
    control.value = text;
    const { id, target, cells, twinned, takes, value } = this.#snapshotOf(control);
    const change = { id, target, cells, twinned, takes, value, before, how: "direct" as const };
    this.runHooks.onNotice({ type: "change", change }, this.page.url);
  }
}

function pictureNamed(id: string, width: number): Picture {
  return { shot: { id, width, height: SCREEN.height, bytes: 1 }, blob: new Blob(["x"]), dataUrl: `data:,${id}` };
}

function absent<Part extends object>(name: string): Part {
  return new Proxy({} as Part, {
    get: () => () => Promise.reject(new Error(`The fake computer has no ${name}.`)),
  });
}
