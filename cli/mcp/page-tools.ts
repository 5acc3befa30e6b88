// The model's own tools, in fewer words: a client reads this list in every conversation. The background checks the
// arguments again, and carries each call out.

import { z } from "../../src/base/zod.ts";
import type { ClientReply } from "../../src/protocol/client-link.ts";
import type { SentFile } from "../../src/protocol/sent-files.ts";
import { ACTIONS_NAME } from "../../src/providers/shared/actions-function.ts";
import { ReferredAction } from "../../src/routines/play/referred-action.ts";
import { readToSend } from "../disk/given-files.ts";
import { checkTablePath, saveTable } from "../files.ts";
import { wordingOf } from "../wording.ts";
import { newPath, readablePath } from "./files.ts";
import { textOfTable } from "./tables.ts";
import { type Call, type Effect, type McpTool, mcpTool } from "./tool.ts";

const text = z.string();
const someText = z.string().optional();
const someNumber = z.number().optional();
const part = z.object({ part: someNumber });

const TAB_TOOLS = { list: "list_tabs", open: "open_tab", switch: "switch_tab", close: "close_tab" };

async function browse(
  { browser, link, signal }: Call,
  name: string,
  args: unknown,
  file?: SentFile,
): Promise<ClientReply> {
  const reply = await link.send("browse", { name, args, file, usedReferences: browser.usedReferences }, signal);
  browser.usedReferences = Math.max(browser.usedReferences, reply.usedReferences);
  return reply;
}

const passedOn = (name: string, effect: Effect, description: string, schema: z.ZodObject = z.object({})): McpTool =>
  mcpTool({ name, effect, description, schema, use: (args, call) => browse(call, name, args) });

export const PAGE_TOOLS: McpTool[] = [
  passedOn(
    "navigate",
    "changes",
    "Opens an address in your tab, and gives the page's outline.",
    z.object({ url: text }),
  ),
  passedOn(
    "outline",
    "reads",
    'Gives the page as text. Each control has a reference for act, as in button "Save" [e12]. A long page has more parts.',
    part,
  ),
  passedOn(
    "act",
    "changes",
    "Does actions in order, and gives what changed, or a new page's outline. Fill a whole form and press its button in " +
      "one call. fill replaces a field's text with value (a date is 2031-03-15). choose picks value in any list or radio " +
      "group. check takes yes or no. press takes a key or chord as value (Alt+Left goes back), ref optional. drag " +
      "takes to. upload takes the name of a download. For a control that an earlier action brings, give its whole " +
      "name in place of ref.",
    z.object({
      actions: z.array(
        z.object({
          type: ReferredAction.shape.type,
          ref: someText,
          name: someText,
          value: z.coerce.string<string>().optional(),
          to: someText,
        }),
      ),
    }),
  ),
  passedOn(
    "find_in_page",
    "reads",
    "Finds words anywhere in the page, and gives the text around them and the references of the controls there.",
    z.object({ text }),
  ),
  passedOn("read_page", "reads", "Gives the page's whole text, with links' addresses, in parts.", part),
  passedOn(
    "read_value",
    "reads",
    "Marks a value that the page shows, exactly as text, so that a routine saved from this job reads it anew each " +
      "time, into a result column of that name.",
    z.object({ name: text, text }),
  ),
  mcpTool({
    name: "screenshot",
    effect: "reads",
    description: "Gives an image of the part of the page that is in view.",
    schema: z.object({}),
    use: (_, call) => browse(call, ACTIONS_NAME, { actions: [{ type: "screenshot" }] }),
  }),
  passedOn(
    ACTIONS_NAME,
    "changes",
    "Uses mouse and keyboard at pixels of the latest screenshot, for what has no reference, and gives a new screenshot. " +
      "keys is one chord, or a click's modifiers.",
    z.object({
      actions: z.array(
        z.object({
          type: z.enum(["click", "double_click", "move", "scroll", "drag", "keypress", "type", "wait"]),
          button: z.enum(["left", "right", "middle"]).optional(),
          x: someNumber,
          y: someNumber,
          scroll_x: someNumber,
          scroll_y: someNumber,
          path: z.array(z.object({ x: z.number(), y: z.number() })).optional(),
          keys: z.array(text).optional(),
          text: someText,
        }),
      ),
    }),
  ),
  mcpTool({
    name: "tabs",
    effect: "changes",
    description: "Lists your own tabs, opens url in a new one, or switches to or closes the tab of that number.",
    schema: z.object({ do: z.enum(["list", "open", "switch", "close"]), url: someText, tab: someNumber }),
    use: (args, call) => browse(call, TAB_TOOLS[args.do], args),
  }),
  passedOn(
    "accept_dialog",
    "changes",
    "A confirm or prompt is dismissed, and you are told its text. Give that here, then repeat the action, to accept it.",
    z.object({ message: text, reply: someText }),
  ),
  mcpTool({
    name: "extract_table",
    effect: "adds",
    description:
      "Copies a table or list exactly. table is words of its title or headers. all_pages turns the pages. out is a new " +
      ".csv, .xlsx or .json file for the rows.",
    schema: z.object({ table: someText, all_pages: z.boolean().optional(), max_rows: someNumber, out: someText }),
    async use({ out, ...wishes }, call) {
      const file = out && checkTablePath(newPath(out, call.browser.flags));
      const reply = await browse(call, "extract_table", { all_pages: false, append: false, ...wishes });
      if (!reply.table) return reply;
      const rows = file
        ? wordingOf(await saveTable(call.link, reply.table.runId, file)).trim()
        : await textOfTable(call.link, reply.table);
      return { ...reply, text: `${reply.text}\n${rows}` };
    },
  }),
  mcpTool({
    name: "attach_file",
    effect: "changes",
    description: "Gives the file at path to the file field or upload button at ref.",
    schema: z.object({ ref: text, path: text }),
    use: async ({ ref, path }, call) =>
      browse(call, "act", { ref }, await readToSend(await readablePath(path, call.browser.flags))),
  }),
  passedOn("page_errors", "reads", "Gives the page's console errors, uncaught exceptions and failed requests."),
];
