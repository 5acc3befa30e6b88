// Chromium has no blocking `webRequest`, so three things stand in for it. Each document keeps its own requests until
// they are judged, a rule blocks what escapes the documents, and `webRequest` reports whatever leaves all the same.
import { sleep } from "../../../../src/base/async.ts";
import { mayCarryAction } from "../../../../src/gate/requests/may-carry-action.ts";
import { DocumentRequests, type Network } from "../documents/document-requests.ts";
import { Passes } from "../documents/passes.ts";
import { DocumentPorts } from "../documents/ports.ts";
import type { HolderContext, RequestHolder } from "../holder.ts";
import type { TabRequests } from "../tab-requests.ts";
import { Blocker } from "./blocker.ts";
import { enterNewDocuments, enterOldDocuments } from "./entries.ts";
import { openAfterVerdict } from "./new-tab.ts";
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
    const network: Network = {
      open: (request, isWrite, underWay) => blocker.openFor(request, isWrite, underWay),
      // If the request may go, the blocker opens in time, and otherwise it has been asked about already.
      expect: (request) => blocker.covers(request) && strays.expect(request),
    };
    // The rule would block the reads of a top page that has yet to hear that it must hold them.
    let isTopConnected = false;
    const updateRule = (): Promise<void> => blocker.setBlocking(isTopConnected && !tab.user.inHand);
    const onTopChange = (connected: boolean): void => {
      isTopConnected = connected;
      void updateRule();
    };
    const ports = new DocumentPorts(tab.tabId, signal, (port, gone) => {
      new DocumentRequests(held, port, gone, network).listen();
      if (port.sender?.frameId === 0) onTopChange(true);
    });
    enterNewDocuments(tab.tabId, signal, onTopChange);
    // The shims must not let a request go unasked while the rule would still block it.
    tab.user.onChange = async (inHand) => {
      if (inHand) await updateRule();
      ports.setUserHasTab(tab.user.inHand);
      await updateRule();
    };
    await Promise.all([this.#registered, blocker.markDocuments()]);
    await Promise.race([enterOldDocuments(tab.tabId, signal), sleep(LONGEST_ENTRY_MS)]);
    await updateRule();
  }

  openFrom(tab: TabRequests, url: string, open: () => void): void {
    if (mayCarryAction(url)) tab.waitFor(openAfterVerdict(this.context, tab, url, open));
    else open();
  }
}
