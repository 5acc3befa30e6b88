import { MessageSchema } from "../base/message-schema.ts";
import { z } from "../base/zod.ts";
import { Action } from "./actions.ts";
import { StoredElementRef } from "./element-ref.ts";
import { Cursor } from "./replay.ts";

/** A provider's warning about a call. Only the user can acknowledge it. */
export const Check = z.object({ id: z.string(), code: z.string().optional(), message: z.string().optional() });
export type Check = z.infer<typeof Check>;

const common = {
  /** Pairs the call with its result. */
  id: z.string(),
  checks: z.array(Check),
  /** Why the call can't be carried out. Nothing of it is done, and the planner is told. */
  problem: MessageSchema.optional(),
  /** With "page", its points are CSS pixels of the page as it is, and not pixels of the last screenshot. */
  space: z.literal("page").optional(),
  /** The only element that its input may reach. */
  pinnedTo: z.string().optional(),
  /** Its driver knows that it sends something off, whatever the gate makes of it. */
  commits: z.boolean().optional(),
  /** With false, no screenshot follows it. */
  observes: z.literal(false).optional(),
  /** With false, its result is no part of the conversation. */
  reports: z.literal(false).optional(),
  /** Logs of format 2 mark a routine's call so, in place of the five fields above. Only `openCall` reads it. */
  routine: z.object({ element: StoredElementRef.optional(), commits: z.boolean().optional() }).optional(),
};

export const Call = z.discriminatedUnion("kind", [
  z.object({ ...common, kind: z.literal("actions"), actions: z.array(Action) }),
  z.object({ ...common, kind: z.literal("tool"), name: z.string(), args: z.unknown() }),
]);
export type Call = z.infer<typeof Call>;

/** `input` counts the cached and the cache-written tokens too. */
export const Usage = z.object({
  input: z.number(),
  cachedInput: z.number(),
  cacheWrite: z.number(),
  output: z.number(),
  /** What the server itself says that it charged. It is preferred to the price list. */
  dollars: z.number().optional(),
});
export type Usage = z.infer<typeof Usage>;

export const Source = z.object({
  kind: z.enum(["web", "place", "file"]),
  title: z.string(),
  url: z.string().optional(),
  /** The passage of a file, or why an address could not be read. */
  detail: MessageSchema.optional(),
});
export type Source = z.infer<typeof Source>;

/** What a provider's own tools found or did, to be shown to the user. All of it is untrusted. */
export const Finding = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("sources"),
    /** The words that the sources support, where they are not the turn's own. */
    text: z.string().optional(),
    queries: z.array(z.string()),
    sources: z.array(Source),
    /** Google's search suggestions, as HTML that its terms require to be shown. */
    suggestions: z.string().optional(),
  }),
  z.object({ kind: z.literal("code"), code: z.string(), output: z.string().optional() }),
]);
export type Finding = z.infer<typeof Finding>;

/** One answer of a planner. */
export const Turn = z.object({
  model: z.string(),
  text: z.string(),
  /** The text is the answer to the task, and there are no calls. */
  final: z.boolean(),
  calls: z.array(Call),
  usage: Usage,
  findings: z.array(Finding).optional(),
  /** Where the provider stored the response, the name by which the next request can follow it. */
  responseId: z.string().optional(),
  /** The provider's own items, which only its adapter reads. */
  items: z.array(z.unknown()),
  /** Only a routine's turn has one. It is no part of any conversation. */
  cursor: Cursor.optional(),
});
export type Turn = z.infer<typeof Turn>;

/** A stored screenshot. Its id is a hash, so equal images have equal ids. */
export const Shot = z.object({ id: z.string(), width: z.number(), height: z.number(), bytes: z.number() });
export type Shot = z.infer<typeof Shot>;

/** A screenshot on a server: `name` is a file's id there, or a link. */
export const UploadedShot = z.object({
  shot: z.string(),
  server: z.string(),
  kind: z.enum(["file", "url"]),
  name: z.string(),
  expires: z.number().optional(),
});
export type UploadedShot = z.infer<typeof UploadedShot>;

/** What a screenshot showed: the run's own number for the tab, its width in CSS pixels and its pixel ratio. */
export const Viewport = z.object({
  tab: z.number(),
  width: z.number(),
  ratio: z.number(),
  /** The id of the record that each document keeps of its layout at the time of the screenshot. */
  snapshot: z.string().optional(),
});
export type Viewport = z.infer<typeof Viewport>;

/** A look at the page, as the planner gets it. Without a viewport, the shot is a stand-in for a page not shown. */
export const Observation = z.object({
  url: z.string(),
  title: z.string(),
  /** A model that takes no images gets none. */
  shot: Shot.optional(),
  /** The shot is a part of the screen, enlarged. No point refers to it. */
  closeUp: z.literal(true).optional(),
  /** The page as text, or what has changed in that text. It is marked as untrusted. */
  outline: z.string().optional(),
  viewport: Viewport.optional(),
  /** How much of the page is out of view, in pixels of the shot. Not every screenshot has scrollbars to tell. */
  beyond: z.object({ above: z.number(), below: z.number() }).optional(),
  /** What happened out of sight, or wasn't done. */
  notes: z.array(MessageSchema),
});
export type Observation = z.infer<typeof Observation>;

export const ToolSpec = z.object({ name: z.string(), description: z.string(), parameters: z.unknown() });
export type ToolSpec = z.infer<typeof ToolSpec>;

/** What a model is told with every request. */
export const Briefing = z.object({ instructions: z.string(), tools: z.array(ToolSpec) });
export type Briefing = z.infer<typeof Briefing>;
