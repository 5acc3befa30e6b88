import { PanelRight, PictureInPicture2 } from "lucide-preact";
import type { VNode } from "preact";
import { type BrowserTab, closePopup, openSidePanel } from "./browser.ts";
import { ask } from "./link.ts";
import { surface } from "./surface.ts";
import { t } from "./text/t.ts";
import { webAddress } from "./text/untrusted.ts";
import { IconButton } from "./ui/button.tsx";
import type { Command } from "./ui/hooks.ts";

/** The buttons that open a surface which stays open beside the page. */
export function SurfaceButtons({ tab, command }: { tab: BrowserTab; command: Command }): VNode {
  const go = (open: () => Promise<unknown>) => () => command.run(() => open().then(closePopup));
  return (
    <>
      {webAddress(tab.url) && (
        <IconButton
          icon={PictureInPicture2}
          label={t("surface_inPage")}
          onClick={go(() => ask("openInPage", { tabId: tab.id }))}
        />
      )}
      {surface() === "toolbar" && (
        <IconButton icon={PanelRight} label={t("surface_side")} onClick={go(() => openSidePanel(tab))} />
      )}
    </>
  );
}
