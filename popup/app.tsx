import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Message } from "../src/base/message.ts";
import { ask } from "./link.ts";
import { ProfileContext } from "./profile.ts";
import { useSubject } from "./subject.ts";
import { surface } from "./surface.ts";
import { notice } from "./text/notice.ts";
import { t } from "./text/t.ts";
import { Toolbar } from "./toolbar.tsx";
import { Brand } from "./ui/brand.tsx";
import { useWatched } from "./ui/hooks.ts";
import { lazy } from "./ui/lazy.tsx";

const FullTab = lazy(async () => (await import("./tab/full-tab.tsx")).FullTab);

/** The side panel is the toolbar popup in another shape. The in-page popup has an entry of its own. */
export function App(): VNode {
  if (surface() !== "tab") return <Popup />;
  return (
    <WithProfile>
      <FullTab />
    </WithProfile>
  );
}

/** The tab and its run load in parallel with the profile, which saves a round trip before the first paint. */
function Popup(): VNode {
  const subject = useSubject();
  // A background that was asleep takes a moment to answer.
  const frame = (
    <>
      <header class="top">
        <Brand />
      </header>
      <main />
    </>
  );
  return (
    <WithProfile meanwhile={frame}>
      <Toolbar {...subject} />
    </WithProfile>
  );
}

export function WithProfile({ children, meanwhile }: { children: ComponentChildren; meanwhile?: VNode }): VNode | null {
  const { value: profile, error } = useWatched(
    () => ask("profile", {}),
    (event) => event.type === "profile",
  );
  if (!profile) return error ? <Unavailable reason={error} /> : (meanwhile ?? null);
  return <ProfileContext value={profile}>{children}</ProfileContext>;
}

function Unavailable({ reason }: { reason: Message }): VNode {
  return (
    <main class="unavailable">
      <TriangleAlert size={28} />
      <h1>{t("app_unavailable")}</h1>
      <p role="alert">{notice(reason)}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        {t("app_reload")}
      </button>
    </main>
  );
}
