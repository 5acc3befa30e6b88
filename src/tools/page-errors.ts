import { z } from "../base/zod.ts";
import { discloseErrors } from "../run/disclose.ts";
import { UNTRUSTED } from "../run/outline/outline.ts";
import { defineTool } from "../run/tool.ts";

/** Only a client has this tool, for people who test their own applications. */
export const pageErrors = defineTool({
  name: "page_errors",
  description: "Gives the page's console errors, uncaught exceptions and failed requests since it began to load.",
  schema: z.object({}),
  changesPage: false,
  use: (_, run) =>
    discloseErrors(run, (errors) => {
      if (!errors.length) return "No console error and no failed request was seen on this page.";
      const lines = errors.map(({ kind, text }) => `${kind}: ${JSON.stringify(text)}`);
      return [UNTRUSTED, ...lines].join("\n");
    }),
});
