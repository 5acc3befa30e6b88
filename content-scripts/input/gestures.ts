import { msg } from "../../src/base/message.ts";
import { listen } from "../dom/bridge.ts";
import { notify, whileAttached } from "../dom/session.ts";
import { GESTURES } from "./gesture-needs.ts";

whileAttached((signal) => {
  // The page can forge this message, so only a known name is accepted, and never the page's own text.
  listen(
    "gesture",
    (need) => typeof need === "string" && Object.hasOwn(GESTURES, need) && refuse(need as keyof typeof GESTURES),
    signal,
  );
});

function refuse(need: keyof typeof GESTURES): void {
  notify({ type: "gesture", need: msg(need) });
}
