import "../styles/index.css";
import { render } from "preact";
import type { FromBox, ToBox } from "../../src/protocol/in-page.ts";
import { WithProfile } from "../app.tsx";
import { ask, presentToken } from "../link.ts";
import { verifiedVisible } from "../surface.ts";
import { followDrafts } from "../ui/drafts.ts";
import { InPage } from "./in-page.tsx";

// This is the shortest delay that Chromium allows between two visibility reports of an IntersectionObserver.
const VISIBILITY_CHECK_MS = 100;

/**
 * Any page that frames this one can send the message, so the popup stays blank unless the background knows the token.
 */
async function begin({ data, ports: [port] }: MessageEvent<{ token: string; focus: boolean }>): Promise<void> {
  presentToken(String(data?.token));
  const state = await ask("inPage", {}).catch(() => undefined);
  if (!state || !port) return;
  const tell = (message: ToBox): void => port.postMessage(message);
  port.onmessage = ({ data: corner }: MessageEvent<FromBox>) => void ask("keepCorner", corner);
  followDrafts();
  watchVisibility();
  // A press on a button must not take the focus from the page, or the page would close its open menu.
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
  const options = { trackVisibility: true, delay: VISIBILITY_CHECK_MS, threshold: 0.98 };
  const follow = (entries: (IntersectionObserverEntry & { isVisible?: boolean })[]): void => {
    for (const { isVisible, intersectionRatio } of entries) {
      verifiedVisible.value = !!isVisible && intersectionRatio >= options.threshold;
    }
  };
  new IntersectionObserver(follow, options).observe(document.documentElement);
}

addEventListener("message", begin, { once: true });
