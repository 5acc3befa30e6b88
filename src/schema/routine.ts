// The format of docs/reference/routine-file.md. Files outlive releases, so add only optional fields.

import { msg } from "../base/message.ts";
import { asIssue } from "../base/message-schema.ts";
import { keyOf } from "../base/text.ts";
import { z } from "../base/zod.ts";
import { Modifier } from "./actions.ts";
import { misplacedMarker, withIds } from "./blocks.ts";
import { Consequence } from "./consequence.ts";
import { Notation, Place } from "./place.ts";
import { Recipe } from "./table.ts";

export const ROUTINE_VERSION = 2;
export const MOST_KNOWN_WRITES = 10;
export const MOST_REPLY_KEYS = 30;
export const MOST_STEPS = 500;
export const LONGEST_VALUE = 20_000;

const words = z.string().max(500);
const value = z.string().max(LONGEST_VALUE);
const address = z.url({ protocol: /^https?$/, error: asIssue(msg("routineAddress")) }).max(8192);

/** A column's header or, where it has none, its position from 1. */
export const Column = z.union([words, z.int().nonnegative()]);
export type Column = z.infer<typeof Column>;

/** Where a card shows a text: in a box with this tag, within the box that lies `up` levels above the control. */
export const CardPlace = z.strictObject({ up: z.int().min(0).max(20), tag: z.string().max(100) });

/** Tags from outer to inner, each perhaps with an id or a class. It takes no other selector, as one can be very slow. */
export const Path = z
  .string()
  .max(1000)
  .regex(/^(\*|[a-z][a-z\d-]*)([#.][a-z][a-z_-]*)?( > (\*|[a-z][a-z\d-]*)([#.][a-z][a-z_-]*)?)*$/i);

/** The words before and after a key in the first run. `*` stands for a number. */
const neighbours = z.tuple([words, words]);

/** A control, by what a person would see of it. Its `name`, `within`, `result` and each `key` may hold a `{Parameter}`. */
export const Locator = z.strictObject({
  role: z.string().max(40),
  name: words,
  /** The caption beside a control that has no name, or whose own words are its value. */
  label: words.optional(),
  /** What its developer called a control that shows no words. */
  hint: words.optional(),
  /** Words of its row, card or group, which must be there. */
  within: words.optional(),
  /** The heading above it, which only decides between twins. */
  context: words.optional(),
  inDialog: z.boolean().optional(),
  /** A text field that the step before opens and focuses, as in a rename. It goes by the focus before its name. */
  focused: z.boolean().optional(),
  /** For a control in a frame, the title of that document. It only decides between twins. */
  frame: words.optional(),
  /** The key that need only be among the words there, and not all of them. A "result" may show it within a word. */
  partial: z.enum(["name", "within", "result"]).optional(),
  /** For a partial key. A word beside it that is unlike these makes it another record's name. */
  between: neighbours.optional(),
  /** The column that it is in. With the role "cell" and no name, the target is the cell itself. */
  column: Column.optional(),
  /** Where `within` stands: in this column of its row, or at this place in its card. */
  keyColumn: Column.optional(),
  keyPlace: CardPlace.optional(),
  /** Another cell of its row that must match, where one is not enough to tell the records apart. */
  also: z.strictObject({ key: words, column: Column }).optional(),
  /** Without a name, it finds a control whose words are its record's own. With one, it only decides between twins. */
  path: Path.optional(),
  /** What was searched for, of which this must be the only result. */
  result: words.optional(),
  /** The record that the page must be about, before the control is used. */
  record: z.strictObject({ key: words, between: neighbours }).optional(),
});
export type Locator = z.infer<typeof Locator>;

/** "date" to "week" take what such a field holds, as in 2031-03-15. A "checkbox" takes yes or no. */
export const ParameterKind = z.enum([
  "text",
  "number",
  "date",
  "time",
  "datetime-local",
  "month",
  "week",
  "choice",
  "checkbox",
]);
export type ParameterKind = z.infer<typeof ParameterKind>;

export const Parameter = z.strictObject({
  name: z
    .string()
    .trim()
    .regex(/^[^{}=\n]{1,120}$/, asIssue(msg("parameterName"))),
  kind: ParameterKind,
  /** What the first run entered, which serves where no value is given. A password or card number is not kept. */
  example: value.optional(),
  /** Whether its values are secrets. Without this, `isConcealed` goes by its example and its name. */
  concealed: z.boolean().optional(),
  /** What a list offered then. The live page decides. */
  options: z.array(words).max(50).optional(),
});
export type Parameter = z.infer<typeof Parameter>;

/** Any one of these shows that a step succeeded. `*` stands for any text. */
export const SuccessCheck = z.strictObject({ texts: z.array(words.min(1)).max(5).optional(), path: words.optional() });
export type SuccessCheck = z.infer<typeof SuccessCheck>;

/** A write that a step sends, and how the server answered it when it went well. `*` stands for what differs by row. */
export const KnownWrite = z.strictObject({
  /** Its method and path, with the host between them if that is of another site than the page. */
  request: words,
  status: z.int().optional(),
  /** The path that it redirected to. */
  redirect: words.optional(),
  /** The fields of a JSON reply, and those of them that say yes or no. */
  keys: z.array(words).max(MOST_REPLY_KEYS).optional(),
  flags: z.record(words, z.boolean()).optional(),
  /** A reply in plain text. */
  text: words.optional(),
});
export type KnownWrite = z.infer<typeof KnownWrite>;

/** What later steps call a value that the replay came by, as `{Name}`. It is also that value's column in the results. */
const valueName = Parameter.shape.name;
const not = z.boolean().optional();

/** A control is there, a text is there, or a value equals another. With `is` empty, the value is empty. */
export const Condition = z.union([
  z.strictObject({ target: Locator, not }),
  z.strictObject({ text: words.min(1), not }),
  z.strictObject({ value: words.min(1), is: words, not }),
]);
export type Condition = z.infer<typeof Condition>;

/** `keepIfEmpty`: an empty value leaves the field as it is. */
const entry = { target: Locator, value, keepIfEmpty: z.boolean().optional() };

const step = <Verb extends string, Shape extends z.ZodRawShape>(verb: Verb, shape: Shape) =>
  z.strictObject({
    do: z.literal(verb),
    /** Lasts through edits. Parsing a routine gives one to each step that has none. */
    id: z
      .string()
      .regex(/^[\w-]{1,64}$/)
      .optional(),
    ...shape,
    /** Skipped where its target is absent and the page is ready for what follows, as with a sign-in. */
    optional: z.boolean().optional(),
    /** What the gate made of it in the first run. It informs the user; the gate judges anew each time. */
    consequence: Consequence.optional(),
    /** The site of its document, where that is not the start page's. */
    site: words.optional(),
    /** The page asks for confirmation in a dialog, which the first run accepted. */
    confirms: z.boolean().optional(),
    /** The page asks for a value in a dialog, and gets this reply. */
    prompt: z.strictObject({ message: value, reply: value }).optional(),
    expect: SuccessCheck.optional(),
    /** Since version 2. Where it is missing, a batch learns it from its first row that is done. */
    writes: z.array(KnownWrite).max(MOST_KNOWN_WRITES).optional(),
  });

export const RoutineStep = z.discriminatedUnion("do", [
  step("open", { url: address, newTab: z.boolean().optional() }),
  step("go", { to: z.enum(["back", "forward"]) }),
  step("switch", { tab: z.int().positive() }),
  step("close", { tab: z.int().positive() }),
  /** `reformats`: the first run saw the field rewrite what was typed. */
  step("fill", { ...entry, reformats: z.boolean().optional() }),
  /** In a list, a group of radio buttons, or the suggestions of a field. */
  step("choose", { ...entry, reformats: z.boolean().optional() }),
  step("check", entry),
  step("click", {
    target: Locator,
    button: z.enum(["middle", "right"]).optional(),
    count: z.int().min(2).max(3).optional(),
    modifiers: z.array(Modifier).optional(),
  }),
  step("hover", { target: Locator }),
  /** Without a target, the keys go wherever the focus is. */
  step("press", { keys: z.array(z.string().min(1).max(30)).min(1).max(5), target: Locator.optional() }),
  /** `partial`: the step passes even where rows may be missing. */
  step("extract", { table: Recipe, append: z.boolean().optional(), partial: z.boolean().optional() }),
  /** What no target describes, such as a drag. Only a model can do it. */
  step("improvise", { instruction: value }),
  /** `about`: the record that the page must be about. `as`: the value becomes 2031-03-15 or 1234.5. */
  step("read", { name: valueName, from: Place, about: Locator.shape.record, as: Notation.optional() }),
  /** The steps up to its `else` or `end` are done only if the condition holds. */
  step("if", { when: Condition }),
  step("else", {}),
  /** The steps up to its `end` are done for each row of a list. `{name}` is that row's cell in the column `key`. */
  step("each", { name: valueName, list: Recipe, key: words }),
  step("end", {}),
  /** Ends the row with this status. In a loop, it ends that pass alone. */
  step("stop", { status: z.enum(["done", "failed"]), reason: words }),
  /** `file` names one of the files that the user gave, or is the `{name}` of an earlier download. */
  step("upload", { target: Locator, file: words, drop: z.boolean().optional() }),
  /** Keeps the file that the step before brings. `saveAs` is its name, in which `*` stands for the site's own. */
  step("download", { name: valueName, saveAs: words.optional() }),
]);
export type RoutineStep = z.infer<typeof RoutineStep>;
export type StepOf<Verb extends RoutineStep["do"]> = Extract<RoutineStep, { do: Verb }>;

export const Routine = z.strictObject({
  format: z.literal("tabhand-routine"),
  /** Version 1 is a part of version 2, and becomes that as its steps get their ids. */
  version: z.literal([1, ROUTINE_VERSION]).overwrite(() => ROUTINE_VERSION),
  /** Lasts through renaming, editing, export and import. */
  id: z.string().regex(/^[\w-]{1,64}$/),
  name: z
    .string()
    .trim()
    .min(1, asIssue(msg("routineUnnamed")))
    .max(200),
  /** Each replay begins by loading this page. Without one, it begins on the page that is open. */
  start: address.optional(),
  parameters: z
    .array(Parameter)
    .max(MOST_STEPS)
    .refine((all) => new Set(all.map(({ name }) => keyOf(name))).size === all.length, asIssue(msg("parametersAlike"))),
  steps: z
    .array(RoutineStep)
    .max(MOST_STEPS)
    .superRefine((steps, context) => {
      const { index = 0, problem } = misplacedMarker(steps) ?? {};
      if (problem) context.addIssue({ code: "custom", path: [index], message: asIssue(problem) });
    })
    .overwrite(withIds),
});
export type Routine = z.infer<typeof Routine>;

/** By the parameter's own name. */
export type Values = Record<string, string>;

export function parameterNamed({ parameters }: Routine, name: string): Parameter | undefined {
  return parameters.find((parameter) => keyOf(parameter.name) === keyOf(name));
}

/** The names of the values that these steps come by themselves, which later steps use like parameters. */
export function namesReadBy(steps: readonly RoutineStep[]): string[] {
  return [...new Set(steps.flatMap((step) => ("name" in step ? [step.name] : [])))];
}

export { keyOf };
