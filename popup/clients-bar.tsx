import { Bot } from "lucide-preact";
import type { VNode } from "preact";
import type { ClientsView } from "../src/protocol/profile.ts";
import { type BrowserTab, openFullTab } from "./browser.ts";
import { ask } from "./link.ts";
import { fill, t } from "./text/t.ts";
import { webAddress } from "./text/untrusted.ts";
import { Button } from "./ui/button.tsx";
import { useCommand } from "./ui/hooks.ts";
import { Problem } from "./ui/problem.tsx";
import { Foreign } from "./ui/words.tsx";

interface Props extends ClientsView {
  /** It is missing while a run works in its window, since the tab can't be handed over then. */
  freeTab?: BrowserTab;
  shownRunId?: string;
}

/** The agents that need the user in another window, and those that could be handed the tab. */
export function ClientsBar({ asking, connected, freeTab, shownRunId }: Props): VNode {
  const command = useCommand();
  const line = (key: string, words: "clients_needsYou" | "clients_isConnected", name: string, button: VNode): VNode => (
    <li key={key}>
      <Bot size={14} />
      <span>{fill(words, { name: <Foreign text={name} /> })}</span>
      {button}
    </li>
  );
  const show = (open: () => unknown): VNode => (
    <Button look="small" onClick={open}>
      {t("clients_show")}
    </Button>
  );
  const handOver = (clientId: string, tabId: number): VNode => (
    <Button look="small" onClick={() => command.run(() => ask("handOverTab", { clientId, tabId }))}>
      {t("clients_handOver")}
    </Button>
  );
  return (
    <>
      <ul class="clients-bar">
        {asking.map((name) =>
          line(
            name,
            "clients_needsYou",
            name,
            show(() => openFullTab("agents")),
          ),
        )}
        {connected.map(({ id, name, waitingRunId }) => {
          if (waitingRunId && waitingRunId !== shownRunId)
            return line(
              id,
              "clients_needsYou",
              name,
              show(() => openFullTab("runs", waitingRunId)),
            );
          return freeTab && webAddress(freeTab.url) && line(id, "clients_isConnected", name, handOver(id, freeTab.id));
        })}
      </ul>
      <Problem text={command.error} />
    </>
  );
}
