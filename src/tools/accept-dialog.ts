import { z } from "../base/zod.ts";
import { consequenceOfText } from "../gate/judge.ts";
import { siteOf } from "../gate/sites.ts";
import { defineTool, mayWrite } from "../run/tool.ts";

export const acceptDialog = defineTool({
  name: "accept_dialog",
  description:
    "A page's confirm and prompt dialogs are dismissed, and you are told their text. This has one accepted the next " +
    "time it opens. Afterwards, repeat the action that opened it.",
  schema: z.object({
    message: z.string().describe("The dialog's exact text."),
    reply: z.string().nullable().describe("What to enter in a prompt; null for a confirm."),
  }),
  changesPage: false,
  offered: mayWrite,
  risk: ({ message }) => ({ consequence: consequenceOfText(message) ?? "submit" }),
  async use({ message, reply }, run) {
    const current = (await run.computer.tabs()).find((tab) => tab.current);
    run.record({
      type: "dialog-pass",
      pass: { site: siteOf(current?.url ?? "") ?? "", message, reply: reply ?? undefined },
    });
    return { note: "That dialog will be accepted once. Now repeat the action that opened it." };
  },
});
