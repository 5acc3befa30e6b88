// Chromium has no blocking `webRequest`, so three things stand in for it. Each document keeps its own requests until
// they are judged, a rule blocks what escapes the documents, and `webRequest` reports whatever leaves all the same.
import { sleep } from "../../../../src/base/async.ts";
import { mayCarryAction } from "../../../../src/gate/requests/may-carry-action.ts";
import type { HolderContext, RequestHolder } from "../holder.ts";
import type { TabRequests } from "../tab-requests.ts";
import { Blocker } from "./blocker.ts";
import { DocumentRequests } from "./document-requests.ts";
import { Documents, post } from "./documents.ts";
import { openAfterVerdict } from "./new-tab.ts";
import { Passes } from "./passes.ts";
import { registerScripts } from "./session-rules.ts";
import { Strays } from "./strays.ts";

// A document that is busy for longer is entered before any input, since the browser serves it in order.
const LONGEST_ENTRY_MS = 1000;

export class ChromiumHolder implements RequestHolder {
  readonly #registered: Promise<void>;

  constructor(private readonly context: HolderContext) {
    this.#registered = registerScripts(context.signal);
  }

  async addTab(tab: TabRequests, signal: AbortSignal): Promise<void> {
    const blocker = new Blocker(tab.tabId, signal);
    const held = { ...this.context, signal, tab, blocker, passes: new Passes() };
    const strays = new Strays(held);
    let isFree = false;
    // The rule would block the reads of a top page that has yet to hear that it must hold them.
    let isTopConnected = false;
    const updateRule = (): Promise<void> => blocker.setBlocking(isTopConnected && !tab.user.inHand);
    const documents = new Documents(tab.tabId, signal, {
      onConnect(port, gone) {
        new DocumentRequests(held, strays, port, gone).listen();
        if (isFree) post(port, { type: "user", inHand: true });
      },
      onTopChange(connected) {
        isTopConnected = connected;
        void updateRule();
      },
    });
    // The shims must not let a request go unasked while the rule would still block it.
    tab.user.onChange = async (inHand) => {
      if (inHand) await updateRule();
      isFree = tab.user.inHand;
      documents.tell({ type: "user", inHand: isFree });
      await updateRule();
    };
    await Promise.all([this.#registered, blocker.markDocuments()]);
    await Promise.race([documents.enterAll(), sleep(LONGEST_ENTRY_MS)]);
    await updateRule();
  }

  openFrom(tab: TabRequests, url: string, open: () => void): void {
    if (mayCarryAction(url)) tab.waitFor(openAfterVerdict(this.context, tab, url, open));
    else open();
  }
}
