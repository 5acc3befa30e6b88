import "../styles/index.css";
import { render } from "preact";
import type { FromBox, ToBox } from "../../src/protocol/in-page.ts";
import { WithProfile } from "../app.tsx";
import { ask, presentToken } from "../link.ts";
import { vouched } from "../surface.ts";
import { followDrafts } from "../ui/drafts.ts";
import { InPage } from "./in-page.tsx";

// The least that Chromium allows between two verdicts.
const VOUCHING_MS = 100;

/** Whoever framed the page can send this. Unless the background knows the token, the page stays blank. */
async function begin({ data, ports: [port] }: MessageEvent<{ token: string; focus: boolean }>): Promise<void> {
  presentToken(String(data?.token));
  const state = await ask("inPage", {}).catch(() => undefined);
  if (!state || !port) return;
  const tell = (message: ToBox): void => port.postMessage(message);
  port.onmessage = ({ data: corner }: MessageEvent<FromBox>) => void ask("keepCorner", corner);
  followDrafts();
  watchVisibility();
  // A press on a button leaves the focus in the page, and with it the page's open menu.
  addEventListener("mousedown", (event) => (event.target as Element).closest("button") && event.preventDefault());
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector(":modal")) tell("give-back-focus");
  });
  render(
    <WithProfile>
      <InPage focus={data.focus} onHeight={(height) => tell({ height })} />
    </WithProfile>,
    document.body,
  );
}

function watchVisibility(): void {
  const options = { trackVisibility: true, delay: VOUCHING_MS, threshold: 0.98 };
  const follow = (entries: (IntersectionObserverEntry & { isVisible?: boolean })[]): void => {
    for (const { isVisible, intersectionRatio } of entries) {
      vouched.value = !!isVisible && intersectionRatio >= options.threshold;
    }
  };
  new IntersectionObserver(follow, options).observe(document.documentElement);
}

addEventListener("message", begin, { once: true });
