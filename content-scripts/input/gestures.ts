import { listen } from "../dom/bridge.ts";
import { notify, whileAttached } from "../dom/session.ts";
import { GESTURES } from "./gesture-needs.ts";

whileAttached((signal) => {
  // The page can forge these, so only our own words are passed on.
  listen("gesture", (need) => typeof need === "string" && Object.hasOwn(GESTURES, need) && refuse(need), signal);
});

function refuse(need: string): void {
  notify({ type: "gesture", need });
}
