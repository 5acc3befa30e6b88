import type { RunConfig } from "../../schema/log.ts";
import type { Briefing, ToolSpec } from "../../schema/turn.ts";
import { PROVIDERS } from "../descriptors.ts";

export const ACTIONS_NAME = "computer_actions";

const POINTS = {
  pixels: "Points are pixels of the latest screenshot, from its top left corner.",
  grid: "Points are on a grid from 0 to 1000 along each side of the latest screenshot, from its top left corner.",
};

const number = { type: "number" };

/**
 * The computer tool as a function. An action is one flat object, with its rules in words: small models follow that
 * better than a union, and Ollama strips parts of a schema. llama.cpp lets a model write properties only in the
 * schema's order, so that is the order of the examples, and of the native tool's click.
 */
export const actionsFunction = (points: keyof typeof POINTS): ToolSpec => ({
  name: ACTIONS_NAME,
  description: `Does mouse and keyboard actions on the page, in order. A screenshot follows the result. \
${POINTS[points]} The actions:
{"type":"click","button":"left","x":0,"y":0} (button may be "right" or "middle")
{"type":"double_click","x":0,"y":0}
{"type":"move","x":0,"y":0}
{"type":"scroll","x":0,"y":0,"scroll_x":0,"scroll_y":300} (pixels; positive is right or down)
{"type":"drag","path":[{"x":0,"y":0},{"x":9,"y":9}]}
{"type":"keypress","keys":["CTRL","A"]} (one chord)
{"type":"type","text":"words"} (into the field that has the focus)
{"type":"wait"}
{"type":"screenshot"}
On a mouse action, "keys" lists the modifiers to hold.`,
  parameters: {
    type: "object",
    properties: {
      actions: {
        type: "array",
        items: {
          type: "object",
          properties: {
            type: {
              type: "string",
              enum: ["click", "double_click", "move", "scroll", "drag", "keypress", "type", "wait", "screenshot"],
            },
            button: { type: "string", enum: ["left", "right", "middle"] },
            x: number,
            y: number,
            scroll_x: number,
            scroll_y: number,
            path: {
              type: "array",
              items: { type: "object", properties: { x: number, y: number }, required: ["x", "y"] },
            },
            keys: { type: "array", items: { type: "string" } },
            text: { type: "string" },
          },
          required: ["type"],
        },
      },
    },
    required: ["actions"],
  },
});

export function offersActionsFunction({ provider, readOnly, textOnly }: RunConfig): boolean {
  return !PROVIDERS[provider].hasComputerTool && !readOnly && !textOnly;
}

/** All the functions of a model whose provider has no computer tool. */
export function functionsFor(config: RunConfig, { tools }: Briefing): ToolSpec[] {
  return offersActionsFunction(config) ? [actionsFunction(config.points ?? "pixels"), ...tools] : tools;
}
