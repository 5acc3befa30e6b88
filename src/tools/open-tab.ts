import { defineTool } from "../run/tool.ts";
import { addressSchema, webAddress } from "./navigate.ts";

export const openTab = defineTool({
  name: "open_tab",
  description: "Opens an address in a new tab, which becomes the current one, and shows you the page.",
  schema: addressSchema,
  changesPage: true,
  risk: ({ url }) => ({ destination: webAddress(url) }),
  async use({ url }, { computer }) {
    await computer.openTab(webAddress(url));
    return { note: "The new tab is the current one." };
  },
});
