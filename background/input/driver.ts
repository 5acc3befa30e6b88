import { abortable } from "../../src/base/async.ts";
import type { InputAction } from "../../src/schema/actions.ts";
import { RunClipboard } from "./clipboard.ts";
import type { InputContext } from "./context.ts";
import { pressChord, releaseKey } from "./keyboard.ts";
import { Mouse } from "./mouse.ts";
import { enterText, typeText } from "./typing.ts";

export type { InputContext };

/** The run's mouse, keyboard and clipboard, which outlast any one document. */
export class InputDriver {
  readonly #clipboard = new RunClipboard();
  readonly #mouse = new Mouse(this.#clipboard);

  /** Points are in CSS pixels of the top page. */
  async perform(action: InputAction, context: InputContext): Promise<void> {
    context.signal.throwIfAborted();
    await abortable(this.#perform(action, context), context.signal);
  }

  #perform(action: InputAction, context: InputContext): Promise<void> {
    switch (action.type) {
      case "move":
        return this.#mouse.move(action, context);
      case "click":
        return action.hold ? this.#mouse.hold(action, context) : this.#mouse.click(action, context);
      case "scroll":
        return this.#mouse.scroll(action, context);
      case "drag":
        return action.held ? this.#mouse.dragOn(action, context) : this.#mouse.drag(action, context);
      case "keypress":
        return pressChord(action.keys, this.#clipboard, context, action.hold);
      case "keyup":
        return releaseKey(action.key, context);
      case "type":
        return action.whole ? enterText(action.text, context) : typeText(action.text, context);
    }
  }
}
