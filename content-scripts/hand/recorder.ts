// Hands each of the user's own events to the part that records it. An event that a script made is never looked at.
import type { RecorderState, Report, ToRecorder } from "../../src/protocol/recording.ts";
import { takesText } from "../controls/fields.ts";
import { answer, listen, tell } from "../dom/bridge.ts";
import { isFrameElement } from "../dom/frames.ts";
import { isOurs } from "../dom/overlay-state.ts";
import { focusedElement } from "../dom/tree.ts";
import { groupOf } from "../inspect/group.ts";
import { PRESS_EVENTS } from "../overlay/bar.ts";
import { reportChanges, sendChangesTo } from "../record/field-changes.ts";
import { shared } from "../shared/modules.ts";
import { Answers } from "./answers.ts";
import { recordCopy } from "./copies.ts";
import { recordChosenFiles, recordDroppedFiles } from "./files.ts";
import { Hovers } from "./hovers.ts";
import { centreOf, type Recording, reportOf } from "./inputs.ts";
import { recordKey } from "./keys.ts";
import { Link } from "./link.ts";
import { Presses } from "./presses.ts";
import { Sign } from "./sign.ts";
import { Typing } from "./typing.ts";

// A key or a press makes the browser click too: on the focus, on a form's default button, or on a label's control.
const ECHO_MS = 1000;

type Listeners = { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => unknown };

export class Recorder implements Recording {
  readonly #link = new Link((message) => this.#hear(message));
  readonly #typing = new Typing(this);
  readonly #hovers = new Hovers();
  readonly #presses = new Presses(this, (control) => this.#beforeInput(control));
  readonly #answers = new Answers(this, () => this.#atRest());
  readonly #sign = window === window.top ? new Sign(this) : undefined;
  #state?: RecorderState;
  #listening?: AbortController;
  #echoesUntil = 0;

  readonly #listeners: Listeners = {
    pointerdown: (event) => this.#presses.down(event),
    pointerup: (event) => this.#presses.up(event),
    pointercancel: () => this.#presses.cancel(),
    pointerover: (event) => this.#pass(event),
    dragstart: () => this.#presses.startDragging(),
    dragend: () => this.#presses.endDragging(),
    drop: (event) => recordDroppedFiles(event, this) || this.#presses.drop(event),
    contextmenu: (event) => this.#presses.contextMenu(event),
    click: (event) => this.#click(event),
    keydown: (event) => recordKey(event, this.#typing, this, () => this.#beforeInput()),
    keyup: () => {},
    beforeinput: (event) => this.#edit(event),
    copy: () => {
      this.#presses.copied();
      recordCopy(this);
    },
    paste: (event) => this.#edit(event),
    input: (event) => this.#changed(event),
    change: (event) => this.#changed(event),
    focusout: () => this.#typing.end(),
    blur: () => isFrameElement(document.activeElement) && this.send({ type: "frame" }),
  };

  constructor() {
    sendChangesTo((change) => this.send({ type: "change", change }));
    this.#listen();
    this.signal.addEventListener("abort", () => tell("hand:stop"));
    // An editor may write its frame's document anew, which removes every listener.
    const observer = new MutationObserver((records) => records.some(replacesRoot) && this.#listen());
    observer.observe(document, { childList: true });
    this.signal.addEventListener("abort", () => observer.disconnect());
  }

  get signal(): AbortSignal {
    return this.#link.signal;
  }

  readonly send = (report: Report): void => {
    this.#link.send(report);
    if (report.type === "input" || report.type === "dialog" || report.type === "files") this.#answers.expect();
    if (report.type === "input") this.#sign?.noteInput();
  };

  #listen(): void {
    this.#listening?.abort();
    this.#listening = new AbortController();
    const signal = AbortSignal.any([this.signal, this.#listening.signal]);
    for (const type of new Set([...PRESS_EVENTS, ...Object.keys(this.#listeners)]))
      window.addEventListener(type, (event) => this.#route(event), { capture: true, signal });
    window.addEventListener("pagehide", ({ isTrusted }) => isTrusted && this.#leave(), { capture: true, signal });
    answer("hand:recording", () => true, signal);
    // The page can forge these. They say only what the page itself did, and can't add a step.
    listen("hand:dialog", (data) => this.send({ ...(data as object), type: "dialog" } as Report), signal);
    listen("hand:reply", (data) => this.send({ ...(data as object), type: "reply" } as Report), signal);
    listen("hand:chooser", (_, { target }) => this.#watchChooser(target), signal);
  }

  #route(event: Event): void {
    // A script's click on a label makes a trusted one on its control.
    if (event.type === "click" && !event.isTrusted) this.#echoesUntil = event.timeStamp + ECHO_MS;
    if (!event.isTrusted || this.#state?.suspended === "input") return;
    if (this.#sign?.bar.takes(event) || isOurs(event.target)) return;
    const echoes =
      event instanceof KeyboardEvent ? /^(Enter| )$/.test(event.key) : /^pointer(up|down)$/.test(event.type);
    if (echoes) this.#echoesUntil = event.timeStamp + ECHO_MS;
    (this.#listeners[event.type as keyof Listeners] as ((event: Event) => unknown) | undefined)?.(event);
  }

  #hear(message: ToRecorder): void {
    if (message.type === "state") {
      this.#state = message.state;
      this.#sign?.show(message.state);
    } else if (message.type === "flush") {
      this.#typing.end();
      this.#answers.read();
      this.send({ type: "flushed" });
    }
  }

  /** Reports all that came before an input. `control` is what the pointer presses. */
  #beforeInput(control?: Element): void {
    const source = control ?? focusedElement();
    const filled = source ? groupOf(source).fields.filter((field) => field.matches(":autofill")) : [];
    this.#typing.notePasswords();
    for (const field of filled.filter(takesText)) this.#typing.noteFilled(field);
    this.#typing.end();
    this.#answers.catchUp();
    for (const opener of this.#hovers.leadingTo(control))
      this.send(reportOf({ type: "move", at: centreOf(opener), modifiers: [] }, this.signal, opener));
  }

  #atRest(): void {
    if (!this.#typing.underWay) reportChanges();
    this.#hovers.survey();
    if (document.querySelector(":modal") || !this.#sign?.bar.isShown) this.#sign?.bar.keepOnTop();
  }

  #pass({ clientX: x, clientY: y }: MouseEvent): void {
    const hit = shared.elementAt({ x, y });
    if (isFrameElement(hit)) this.send({ type: "frame" });
    else if (hit) this.#hovers.pass(hit);
  }

  #click(event: MouseEvent): void {
    const target = innermost(event);
    const isOwn = !event.detail && event.timeStamp > this.#echoesUntil && !target?.closest("select");
    if (target && isOwn) this.#presses.activate(target);
    if (isOwn) this.#echoesUntil = event.timeStamp + ECHO_MS;
  }

  /** Text also comes without a key: from the clipboard, an input method or dictation. */
  #edit(event: InputEvent | ClipboardEvent): void {
    const focus = focusedElement();
    if (!focus || !takesText(focus)) return;
    // A line break has been reported as its key, and so has most typing.
    if ("inputType" in event && /^insert(LineBreak|Paragraph)$/.test(event.inputType)) return;
    const isKeys = "inputType" in event && event.inputType === "insertText" && event.data?.length === 1;
    if (!isKeys || !this.#typing.underWay) this.#typing.edit(focus);
  }

  #changed(event: Event): void {
    const target = innermost(event);
    if (target instanceof HTMLInputElement && target.type === "file") {
      if (event.type === "change") recordChosenFiles(target, this);
    } else if (target?.matches(":autofill") && takesText(target)) this.#typing.noteFilled(target);
    else if (target && event.type === "input")
      this.#typing.noteInput(target, event instanceof InputEvent && event.inputType === "insertText");
    // The page may load another at once, as a list that sends its form does.
    if (!this.#typing.underWay) reportChanges();
  }

  /** A page may open the chooser of a file field that it never adds to the document, where no event would reach us. */
  #watchChooser(input: EventTarget | null): void {
    if (!(input instanceof HTMLInputElement)) return;
    const hear = ({ isTrusted }: Event): unknown => isTrusted && !input.isConnected && recordChosenFiles(input, this);
    input.addEventListener("change", hear, { once: true, signal: this.signal });
  }

  /** A page in the back-forward cache keeps no port. It gets a new recorder if it comes back. */
  #leave(): void {
    this.#typing.end();
    reportChanges();
    this.#link.stop();
  }
}

const replacesRoot = ({ addedNodes }: MutationRecord): boolean => [...addedNodes].includes(document.documentElement);

/** An event from a closed shadow root names only its host, and then the focus tells more. */
function innermost(event: Event): Element | undefined {
  const [target] = event.composedPath();
  const focus = target === document.activeElement ? focusedElement() : target;
  return focus instanceof Element ? focus : undefined;
}
