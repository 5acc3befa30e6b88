import { msg } from "../base/message.ts";
import { z } from "../base/zod.ts";
import { defineTool } from "../run/tool.ts";

export const askUser = defineTool({
  name: "ask_user",
  description:
    "Waits for the user. Use it for what only they can do or decide: signing in, a CAPTCHA, a code, a choice that the " +
    "task leaves open, or permission for something that it does not clearly cover.",
  schema: z.object({ question: z.string().describe("What you need, in a sentence or two.") }),
  changesPage: true,
  use: ({ question }, run) => ({
    note: "The user was asked. If they replied in words, their message follows; otherwise judge by the page.",
    afterwards: () => run.waitOrFail({ kind: "question", text: question }, msg("needsPerson", { text: question })),
  }),
});
