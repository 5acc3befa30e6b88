import { listen } from "../dom/bridge.ts";
import { notify, whileAttached } from "../dom/session.ts";
import { GESTURES } from "./gesture-needs.ts";

whileAttached((signal) => {
  // The page can forge this message, so only a known name is accepted, and never the page's own text.
  listen("gesture", (need) => typeof need === "string" && Object.hasOwn(GESTURES, need) && refuse(need), signal);
});

function refuse(need: string): void {
  notify({ type: "gesture", need });
}
