import { MessageSchema } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { Action, Target } from "./actions.ts";
import { Consequence } from "./consequence.ts";
import { StoredElementRef } from "./element-ref.ts";
import { FieldValue } from "./inspection.ts";
import { Check } from "./turn.ts";
import { Write } from "./write.ts";

/** Text that the run saw on one site, and is about to give to another. */
export const Carried = z.object({
  /** Absent where the step pastes what was copied there. */
  text: z.string().optional(),
  from: z.string(),
  /** It was not found in the site's text, and may have been read from a screenshot. */
  unsure: z.literal(true).optional(),
});
export type Carried = z.infer<typeof Carried>;

/** The next step of a call, as the user is shown it. */
export const Proposal = z.object({
  /** What is left of the call, in pixels of `shot`. The first input among them is what the rest describes. */
  actions: z.array(Action),
  /** In place of actions, for a function tool. */
  tool: z.object({ name: z.string(), args: z.unknown() }).optional(),
  /** The id of the last screenshot that the planner saw. */
  shot: z.string().optional(),
  /** Where it would happen: the site of the frame. Empty on a browser page. */
  site: z.string(),
  target: Target.optional(),
  /** Identifies the element itself, by its document and its handle there. */
  element: StoredElementRef.optional(),
  values: z.array(FieldValue),
  /** The page's own lines about the step: the items and the amount, or the record or row concerned. */
  details: z.array(z.string()).optional(),
  /** How many more values and details there are than are listed. */
  omitted: z.object({ values: z.number(), details: z.number() }).optional(),
  /**
   * Changes with whatever is hidden or omitted, and tells nothing about it. It can be compared only within one
   * document.
   */
  revision: z.string().optional(),
  /** When the page was read, which tells how far its clocks may have moved since. */
  readAt: z.number().optional(),
  destination: z.string().optional(),
  consequence: Consequence.optional(),
  carried: z.array(Carried).optional(),
  /** The sites that approving would grant. */
  newSites: z.array(z.string()),
});
export type Proposal = z.infer<typeof Proposal>;

export const LimitKind = z.enum(["dollars", "steps", "minutes", "repetition"]);
export type LimitKind = z.infer<typeof LimitKind>;

/**
 * "user": they pressed Pause. "takeover": they clicked or typed in the page. "restart": the browser or the extension
 * started anew. "blocked": the page hangs, or shows a dialog that only a person can close.
 */
export const PauseReason = z.enum(["user", "takeover", "restart", "blocked"]);
export type PauseReason = z.infer<typeof PauseReason>;

/** Whatever a run can wait for the user about. */
export const Need = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("check"),
    checks: z.array(Check),
    proposal: Proposal,
    /** The proposal only lists the flagged steps. Approving acknowledges the checks, and each step is judged later. */
    checksOnly: z.literal(true).optional(),
  }),
  z.object({ kind: z.literal("action"), proposal: Proposal }),
  /** The page's requests are held. The proposal describes the gravest of them, and the input that caused it. */
  z.object({ kind: z.literal("write"), proposal: Proposal, writes: z.array(Write) }),
  /** A write has left without approval, because the browser could not hold it. */
  z.object({ kind: z.literal("unheld"), write: Write, values: z.array(FieldValue) }),
  /** The tab has arrived on a site that isn't granted, and the planner has seen nothing of it. */
  z.object({ kind: z.literal("site"), site: z.string() }),
  /** The model asks for help: a login, a CAPTCHA, a choice. */
  z.object({ kind: z.literal("question"), text: z.string() }),
  /** The page needs a real click for something, such as "a pop-up window". */
  z.object({ kind: z.literal("gesture"), need: MessageSchema }),
  z.object({ kind: z.literal("limit"), limit: LimitKind, cap: z.number().optional() }),
  z.object({ kind: z.literal("pause"), reason: PauseReason }),
]);
export type Need = z.infer<typeof Need>;

/** A need with the id that its one answer must name. */
export type Pending = Need & { id: string };

/**
 * Approving goes on: it allows, extends or resumes, and `text` is then a reply or an instruction.
 * Declining cancels the run, unless `text` holds a correction to go on from.
 */
export const Answer = z.object({
  id: z.string(),
  approve: z.boolean(),
  text: z.string().max(20_000).optional(),
  /** Approving a write may also allow its kind for the rest of the task, or always on its site. */
  allow: z.enum(["task", "site"]).optional(),
});
export type Answer = z.infer<typeof Answer>;
