// Steps in plain English, for the command line and for summaries to a model.
import type { Action, Point, Target } from "../schema/actions.ts";
import type { Step } from "../schema/log.ts";

const CLICKS = ["click", "double-click", "triple-click"];

export function describeStep(step: Step, target?: Target): string {
  return "action" in step ? describeAction(step.action, target) : `${step.tool.name} ${JSON.stringify(step.tool.args)}`;
}

export function describeAction(action: Action, target?: Target): string {
  const name = target?.name ? JSON.stringify(target.name) : undefined;
  const place = (point?: Point): string => name ?? `at (${point?.x}, ${point?.y})`;
  const within = name ? ` in ${name}` : "";
  const held = "modifiers" in action && action.modifiers.length ? ` with ${action.modifiers.join("+")}` : "";
  switch (action.type) {
    case "click":
      if (action.hold) return `hold the mouse button ${name ? `on ${name}` : place(action.at)}${held}`;
      if (action.button === "back" || action.button === "forward") return `go ${action.button}`;
      return `${action.button === "left" ? "" : `${action.button}-`}${CLICKS[action.count - 1]} ${place(action.at)}${held}`;
    case "move":
      return `point ${name ? `at ${name}` : place(action.at)}${held}`;
    case "scroll":
      return `scroll by (${action.by.x}, ${action.by.y})${held}`;
    case "drag":
      if (action.held)
        return `${action.held === "kept" ? "drag to" : "release the mouse button"} ${place(action.path.at(-1))}${held}`;
      return `drag ${place(action.path[0])} to (${action.path.at(-1)?.x}, ${action.path.at(-1)?.y})${held}`;
    case "keypress":
      return `${action.hold ? "hold" : "press"} ${action.keys.map((key) => (key === " " ? "Space" : key)).join("+")}${within}`;
    case "keyup":
      return `release ${action.key === " " ? "Space" : action.key}`;
    case "type":
      return `type ${JSON.stringify(action.text)}${within}`;
    case "wait":
      return action.seconds ? `wait ${action.seconds} s` : "wait";
    case "screenshot":
      return "look at the page";
  }
}
