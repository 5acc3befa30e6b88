import { listen } from "../dom/bridge.ts";
import type { Shim } from "./patch.ts";

/** Follows a clicked `javascript:` link as the page itself, under the page's own content policy. */
export const scriptLinks: Shim = (signal) => {
  listen("follow", (url) => typeof url === "string" && url.startsWith("javascript:") && location.assign(url), signal);
};
