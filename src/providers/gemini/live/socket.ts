import { sleep } from "../../../base/async.ts";
import { english, MessageError } from "../../../base/english.ts";
import { joined, type Message, msg, reasonOf } from "../../../base/message.ts";
import { Redactor } from "../../../gate/secrets/redactor.ts";
import type { Heard, Said } from "../../../ports/voice-channel.ts";
import type { Briefing } from "../../../schema/turn.ts";
import { clientMessage, eventsIn, ServerMessage, setupMessage, socketAddress } from "./wire.ts";

const RETRY_MS = [0, 1000, 2000, 4000, 8000, 15_000];
const SETUP_MS = 20_000;
/** A connection that ends before this time counts as a failed attempt. */
const STEADY_MS = 10_000;
/**
 * This is about 15 seconds of sound. A dead network doesn't close the socket, and shows only as unsent data piling up.
 */
const MOST_UNSENT_BYTES = 650_000;
/** The close codes for a request that the service will not accept. */
const REFUSALS = [1007, 1008];
const QUOTA = /quota/i;

export interface LiveAccess {
  baseUrl: string;
  key?: string;
  model: string;
}

interface SocketEnd {
  code?: number;
  reason?: string;
}

/** One conversation with the Live API, over as many sockets as it takes. */
export class LiveSocket {
  #handle?: string;
  #search = true;
  #ready?: { socket: WebSocket; end(ending: SocketEnd): void };

  constructor(
    /** This is called again for each new socket, so that it gets the current settings. */
    private readonly access: () => LiveAccess,
    private readonly briefing: Briefing,
    private readonly hear: (heard: Heard) => void,
    private readonly signal: AbortSignal,
  ) {
    this.#keepConnected().catch((error: Error) => signal.aborted || hear({ type: "failed", error: reasonOf(error) }));
  }

  send(said: Said): void {
    if (!this.#ready) return;
    if (this.#ready.socket.bufferedAmount > MOST_UNSENT_BYTES) this.#ready.end({});
    else this.#ready.socket.send(JSON.stringify(clientMessage(said)));
  }

  async #keepConnected(): Promise<void> {
    for (let tries = 0, everConnected = false; ; ) {
      const { baseUrl, key, model } = this.access();
      if (!key) throw new MessageError(msg("voiceKey"));
      const { code = 0, reason, connectedAt } = await this.#converse(socketAddress(baseUrl, key), model);
      this.signal.throwIfAborted();
      everConnected ||= !!connectedAt;
      if (connectedAt && Date.now() - connectedAt > STEADY_MS) tries = 0;

      const why = reason && new Redactor([], [key]).text(reason);
      // On a key without billing, Live refuses a setup that declares Search, and calls that a spent quota.
      if (!everConnected && this.#search && QUOTA.test(reason ?? "")) {
        this.#search = false;
        continue;
      }
      const refused = !connectedAt && REFUSALS.includes(code);
      const wait = RETRY_MS[tries++];
      if (!everConnected || (refused && !this.#handle)) throw new MessageError(whyNotConnected(baseUrl, why));
      if (wait === undefined) throw new MessageError(joined(msg("voiceLost"), why || msg("checkNetwork")));
      // The resumption handle may have expired. Starting over without the conversation's history is better than
      // failing.
      if (refused) this.#handle = undefined;
      this.hear({ type: "reconnecting" });
      await sleep(wait, this.signal);
    }
  }

  /** Resolves when the socket has closed or should be replaced. */
  #converse(address: string, model: string): Promise<SocketEnd & { connectedAt?: number }> {
    return new Promise((resolve) => {
      const socket = new WebSocket(address);
      const setup = { handle: this.#handle, search: this.#search };
      let connectedAt: number | undefined;
      let leaving = false;
      let inTurn = false;

      const end = ({ code, reason }: SocketEnd): void => {
        clearTimeout(deadline);
        this.signal.removeEventListener("abort", hangUp);
        socket.onmessage = null;
        socket.onclose = null;
        socket.close();
        this.#ready = undefined;
        resolve({ code, reason, connectedAt });
      };
      const hangUp = (): void => end({});
      const deadline = setTimeout(hangUp, SETUP_MS);

      const receive = (message: ServerMessage): void => {
        const { setupComplete, sessionResumptionUpdate: update, goAway } = message;
        if (setupComplete) {
          clearTimeout(deadline);
          connectedAt = Date.now();
          this.#ready = { socket, end };
          this.hear({ type: "connected", resumed: !!setup.handle, search: setup.search });
        }
        if (update?.resumable && update.newHandle) this.#handle = update.newHandle;
        for (const event of eventsIn(message)) {
          inTurn = event.type !== "turn-over";
          this.hear(event);
        }
        leaving ||= !!goAway;
        // The server has warned that it will close the socket, so we reconnect between turns, while nobody is speaking.
        if (leaving && !inTurn) hangUp();
      };

      this.signal.addEventListener("abort", hangUp);
      socket.binaryType = "arraybuffer";
      socket.onclose = end;
      socket.onopen = () => socket.send(JSON.stringify(setupMessage(model, this.briefing, setup)));
      socket.onmessage = ({ data }) => {
        const message = parse(data);
        if (message) receive(message);
        else end({ reason: english(msg("voiceGarbled")) });
      };
    });
  }
}

function parse(data: string | ArrayBuffer): ServerMessage | undefined {
  try {
    return ServerMessage.parse(JSON.parse(typeof data === "string" ? data : new TextDecoder().decode(data)));
  } catch {
    return undefined;
  }
}

function whyNotConnected(baseUrl: string, reason?: string): Message {
  if (reason && QUOTA.test(reason)) {
    return joined(msg("voiceQuota"), reason);
  }
  if (reason) return joined(msg("voiceRefused"), reason);
  return msg("voiceUnreachable", { host: new URL(baseUrl).host });
}
