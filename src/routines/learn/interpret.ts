// Turns each recorded interaction into a draft of a routine's step.

import { Redactor } from "../../gate/secrets/redactor.ts";
import { describeStep } from "../../run/describe.ts";
import type { ActionOf } from "../../schema/actions.ts";
import { isModifier } from "../../schema/keys.ts";
import type { ControlSnapshot } from "../../schema/recording.ts";
import { draftChoice, isList } from "./choices.ts";
import type { Draft } from "./draft.ts";
import { Drafter } from "./drafter.ts";
import { fieldOpenedBy, withInlineFields } from "./inline-edits.ts";
import type { Interaction } from "./interactions.ts";
import { interpretTool } from "./tools.ts";

const MOVES_ABOUT = /^(Tab|Arrow.*|Page.*|Home|End| )$/;
const BROWSING = /^((Control|Meta)\+[aclf]|F6)$/;
const HISTORY: Record<string, "back" | "forward"> = { "Alt+ArrowLeft": "back", "Alt+ArrowRight": "forward" };

export function draftsOf(interactions: Interaction[]): Draft[] {
  const drafter = new Drafter();
  for (const [index, interaction] of interactions.entries()) {
    if ("tool" in interaction.step) interpretTool(drafter, interaction, interaction.step.tool, interactions[index - 1]);
    else if (interaction.mark)
      interpret(drafter, interaction, interaction.mark, interactions[index - 1], interactions[index + 1]);
    drafter.noteSideEffects(interaction);
    if (interaction.consequence || interaction.from !== interaction.to) drafter.field = undefined;
  }
  return withInlineFields(drafter.drafts, interactions);
}

function interpret(
  drafter: Drafter,
  interaction: Interaction,
  mark: ControlSnapshot,
  previous?: Interaction,
  next?: Interaction,
): void {
  if (!("action" in interaction.step)) return;
  const { action } = interaction.step;
  const { target } = mark;
  const chord = action.type === "keypress" ? action.keys.join("+") : "";
  const way = action.type === "click" && /^(back|forward)$/.test(action.button) ? action.button : HISTORY[chord];
  if (way === "back" || way === "forward") drafter.add(interaction, { do: "go", to: way });
  else if (action.type === "move") {
    const leadsOn = next?.mark && next.mark.id !== mark.id && !next.mark.takes && mark.kind !== "text" && !mark.takes;
    if (leadsOn && target.name) drafter.add(interaction, { do: "hover", target });
  } else if (draftChoice(drafter, interaction, mark, chord)) return;
  else if (mark.takes) enterField(drafter, interaction, mark, previous, next);
  else if (action.type === "click" && !action.hold) click(drafter, interaction, mark, action, next);
  else if (action.type === "keypress") key(drafter, interaction, mark, action);
  else if (action.type === "type" && (isList(mark) || mark.part === "option"))
    drafter.list ??= { mark, at: drafter.drafts.length };
  else if (action.type === "type" && action.text.length === 1)
    drafter.add(interaction, { do: "press", keys: [action.text] });
  else if (interaction.consequence || mark.kind !== "text" || action.type === "type") improvise(drafter, interaction);
}

function enterField(
  drafter: Drafter,
  interaction: Interaction,
  mark: ControlSnapshot,
  previous?: Interaction,
  next?: Interaction,
): void {
  if (!("action" in interaction.step)) return;
  const { action } = interaction.step;
  const keys = action.type === "keypress" ? action.keys : [];
  const field = drafter.touch(mark);
  const searchesList = action.type === "type" ? previous?.mark?.id === drafter.list?.mark.id : false;
  const isSearchBox = mark.target.role === "searchbox" || !mark.target.name || /search|filter/i.test(mark.target.name);
  const isOpen = !!drafter.list && (isList(drafter.list.mark) || drafter.list.mark.kind === "opener" || searchesList);
  if (field.at >= drafter.drafts.length && !(isOpen && (searchesList || isSearchBox))) drafter.list = undefined;
  field.typed ||= action.type === "type";
  field.arrowed = /^Arrow(Up|Down)$/.test(keys.join());

  const direct = interaction.changes.filter(({ how }) => how === "direct");
  const isLine = !mark.part && mark.takes !== "choice" && mark.takes !== "checkbox";
  const emptied = direct.some(({ value }) => value === "") && /^(Enter|Tab)$/.test(keys.join());
  const enters =
    keys.includes("Enter") && mark.part !== "picker" && (isLine || keys.length > 1 || mark.takes === "checkbox");
  const breaksLine = mark.part === "lines" && direct.some(({ value }) => value);
  if (emptied || (keys.length && !breaksLine && (enters || (interaction.consequence && !direct.length)))) {
    drafter.add(interaction, { do: "press", keys, target: mark.target });
    drafter.field = undefined;
    return;
  }
  const typed = action.type === "type" ? action.text : undefined;
  if (mark.value === undefined || direct.some(({ value }) => value === undefined)) {
    const before = previous && "action" in previous.step ? previous.step.action : undefined;
    if (typed) drafter.append(interaction, mark, typed, before?.type !== "type");
    return;
  }
  for (const change of direct) drafter.set(interaction, change, change.value as string, typed);
  if (direct.length) return;
  // Choosing what was chosen already changes nothing, and is a choice all the same.
  const picks = action.type === "click" ? mark.part === "radio" || mark.part === "picker" : action.type === "type";
  if (picks && mark.takes === "choice" && mark.value) drafter.set(interaction, mark, mark.value);
  // A box that only looks like the field, and opens the real one.
  if (action.type === "click" && !mark.target.inDialog && next?.mark?.target.inDialog && next.mark.takes) {
    drafter.add(interaction, { do: "click", target: mark.target });
  }
}

function click(
  drafter: Drafter,
  interaction: Interaction,
  mark: ControlSnapshot,
  { button, count, modifiers }: ActionOf<"click">,
  next?: Interaction,
): void {
  const { kind, target, cells } = mark;
  const didSomething = !!interaction.consequence || interaction.from !== interaction.to;
  const isBare = kind === "text" || kind === "item";
  if (target.role === "canvas" || (isBare && !target.name && didSomething)) {
    improvise(drafter, interaction);
    return;
  }
  const opens = fieldOpenedBy(interaction, next);
  // A click on prose or on a blank spot misses, or only takes the focus away.
  const isProse = kind === "text" && !cells.length && count === 1 && !opens;
  const isBlank = mark.blank && button === "left" && !opens && !broughtWords(interaction);
  if (isBare && !didSomething && ((!target.name && !(opens && cells.length)) || isProse || isBlank)) return;
  // The controls of an open calendar don't take its place as the list.
  const isInCalendar =
    drafter.list?.mark.kind === "field" && /prev|next|month|year/i.test(`${target.name} ${target.hint}`);
  if (drafter.list?.mark.id !== mark.id && (!isInCalendar || didSomething))
    drafter.list = kind === "link" ? undefined : { mark, at: drafter.drafts.length };
  drafter.add(interaction, {
    do: "click",
    target,
    button: button === "middle" || button === "right" ? button : undefined,
    count: count > 1 && !interaction.consequence ? count : undefined,
    modifiers: modifiers.length ? modifiers : undefined,
  });
}

/** Whether the page gained words after the interaction. Clocks and counters change by themselves. */
function broughtWords({ answers }: Interaction): boolean {
  return answers.flat().some(({ tone, text }) => tone === "heading" || (tone === "text" && !/\d/.test(text)));
}

function key(drafter: Drafter, interaction: Interaction, mark: ControlSnapshot, { keys }: ActionOf<"keypress">): void {
  const chord = keys.join("+");
  const struck = keys.filter((each) => !isModifier(each)).join();
  const isControl = mark.kind !== "text" && !!mark.target.name;
  if (isList(mark) && chord !== "Escape" && struck !== "Tab") {
    if (drafter.list?.mark.id !== mark.id) drafter.list = { mark, at: drafter.drafts.length };
  } else if (isControl && (chord === "Enter" || (chord === " " && mark.kind !== "link"))) {
    click(drafter, interaction, mark, { type: "click", at: { x: 0, y: 0 }, button: "left", count: 1, modifiers: [] });
  } else if (chord === "Escape" && drafter.list && (isList(drafter.list.mark) || drafter.list.mark.kind === "opener")) {
    // The list was opened, looked at and closed.
    drafter.drafts.splice(drafter.list.at);
    drafter.list = undefined;
  } else if (interaction.consequence || !(MOVES_ABOUT.test(struck) || BROWSING.test(chord) || !struck)) {
    drafter.add(interaction, {
      do: "press",
      keys,
      target: isControl && interaction.consequence ? mark.target : undefined,
    });
  }
}

function improvise(drafter: Drafter, interaction: Interaction): void {
  const instruction = new Redactor().withCards().text(describeStep(interaction.step, interaction.mark?.target));
  drafter.add(interaction, { do: "improvise", instruction });
}
