import type { BarCommand, RecorderState } from "../../src/protocol/recording.ts";
import { i18n } from "../dom/browser.ts";
import { Bar } from "../overlay/bar.ts";
import type { Recording } from "./inputs.ts";

/** Shows in the top page that it is being recorded. */
export class Sign {
  readonly bar: Bar;
  #state?: RecorderState;
  #hasInput = false;

  constructor(private readonly recording: Recording) {
    this.bar = new Bar(recording.signal, (up) => this.#command(up ? "up" : "down"));
  }

  show(state: RecorderState): void {
    this.#state = state;
    // The bar is added once the page is there, so that it doesn't disturb a framework that is building the document.
    if (document.readyState !== "loading") this.#draw();
    else document.addEventListener("DOMContentLoaded", () => this.#draw(), { signal: this.recording.signal });
  }

  /** A page that a run has paused on stays as it is until the user does something there. */
  noteInput(): void {
    if (this.#hasInput) return;
    this.#hasInput = true;
    if (this.#state?.mode === "pause") setTimeout(() => this.#draw());
  }

  #draw(): void {
    const { mode, suspended, up, title = "", lines } = this.#state as RecorderState;
    if (suspended || this.recording.signal.aborted || (mode === "pause" && !this.#hasInput)) {
      this.bar.hide();
      return;
    }
    if (mode === "pause") {
      this.bar.show({ title: i18n.getMessage("hand_paused"), passive: true, buttons: [] });
      return;
    }
    const button = (command: BarCommand) => ({
      label: i18n.getMessage(`hand_${command}`),
      primary: command === "done",
      press: () => this.#command(command),
    });
    this.bar.up = !!up;
    this.bar.show({ title, lines, recording: true, buttons: (["value", "table", "done"] as const).map(button) });
  }

  #command(command: BarCommand): void {
    this.recording.send({ type: "command", command });
  }
}
