import { Refusal } from "../base/errors.ts";
import { msg } from "../base/message.ts";
import { z } from "../base/zod.ts";
import { readWebAddress } from "../gate/sites.ts";
import { defineTool } from "../run/tool.ts";

export const addressSchema = z.object({ url: z.string().describe("An http or https address.") });

export function webAddress(text: string): string {
  const url = readWebAddress(text);
  if (!url) throw new Refusal(msg("onlyWeb"));
  return url.href;
}

export const navigate = defineTool({
  name: "navigate",
  description: "Opens an address in the current tab, and shows you the page. Use it in place of an address bar.",
  schema: addressSchema,
  changesPage: true,
  risk: ({ url }) => ({ destination: webAddress(url) }),
  async use({ url }, { computer }) {
    await computer.navigate(webAddress(url));
    return { note: "The tab was sent to that address." };
  },
});
