// A pick from a menu of plain links or buttons, which is a value like the option of a list.

import { isCommand } from "../../lexicon/topics/commands.ts";
import type { Locator } from "../../schema/routine.ts";
import type { Parameters } from "./parameters.ts";
import { mentionOf } from "./task-words.ts";
import { storesAnything, type Use } from "./use.ts";

/** The locator of a click that picks a value, with a new parameter as its name. A menu of commands has no values. */
export function pickFromMenu(use: Use, parameters: Parameters): Locator | undefined {
  const { element, surroundings, previous, step, stores, leaves, isUnexplained } = use;
  const { peers, inMenu, phrases, path } = surroundings;
  const opener = previous?.element?.target;
  const opens = /^(click|hover)$/.test(previous?.step.do ?? "") && !storesAnything(previous);
  const stays = previous?.interaction.from === previous?.interaction.to;
  const isRow = element.twinned && !inMenu;
  if (step?.do !== "click" || !opener || !opens || !stays || !peers.length || isRow || use.search) return undefined;
  // An item may explain itself below its name.
  const { name } = element.target;
  const text = phrases.length > 1 && name.startsWith(phrases[0] as string) ? (phrases[0] as string) : name;
  const mention = mentionOf(parameters.task, text);
  const isNamed = !!mention && (inMenu || ((mention.isVerbatim || mention.isSure) && !element.cells.length));
  const isOfValues = !isCommand(text) && peers.filter(isCommand).length * 2 <= peers.length;
  // A link that only leads to another page is a way there, or a record.
  if (!text || (leaves && !stores) || !(isNamed || (isUnexplained && inMenu && isOfValues))) return undefined;
  const isCaption = (words?: string): boolean =>
    !!words && !isCommand(words) && !peers.includes(words) && !/\d/.test(words);
  const isOfRow = !!previous?.element?.cells.length && previous.element.target.role !== "button";
  const caption = (
    isOfRow ? [] : [opener.role === "generic" ? undefined : opener.label, opener.name, opener.label]
  ).find(isCaption);
  const added = parameters.add({ name: caption ?? mention?.noun ?? "Choice", kind: "choice", example: text });
  const { role, inDialog, frame } = element.target;
  return {
    role,
    name: `{${added}}`,
    inDialog,
    frame,
    path,
    ...(text !== name && { partial: "name", between: ["", ""] }),
  };
}
