import { z } from "../base/zod.ts";
import { actByReference } from "../routines/play/by-reference.ts";
import { ReferredAction } from "../routines/play/referred-action.ts";
import { defineTool } from "../run/tool.ts";

const MOST_ACTIONS = 50;

export const act = defineTool({
  name: "act",
  description: `Does actions on controls, by their references from outline or find_in_page, in order. It scrolls to \
each, reads each field back, stops at the first that fails, and answers with what changed in the outline. The actions:
{"type":"click","ref":"e1"} (also "double_click", "right_click" and "hover")
{"type":"fill","ref":"e2","value":"words"} (replaces the field's text; a date is 2031-03-15; right after a click or key it needs no ref for the focused field)
{"type":"choose","ref":"e3","value":"High"} (in any list, menu of suggestions or group of radio buttons)
{"type":"check","ref":"e4","value":"yes"} (or "no")
{"type":"press","value":"Enter"} (one key or chord; with a ref, in that control)
{"type":"drag","ref":"e5","to":"e6"}
{"type":"upload","ref":"e7","value":"the name of an attached file"}
A control that has no reference yet, because an earlier action of the call brings it, takes its whole "name" in place \
of "ref": {"type":"click","name":"Save"}. So where you can foresee a menu, a dialog or the next page, go on into it in \
the same call. Use names too after a choice that may redraw its form. Unless exactly one control has that name, the call stops there and shows you the page.`,
  schema: z.object({ actions: z.array(ReferredAction).min(1).max(MOST_ACTIONS) }),
  changesPage: true,
  shows: () => ({ changes: true }),
  use: ({ actions }, run, { open }) => actByReference(run, open, actions),
});
