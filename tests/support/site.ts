import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { text } from "node:stream/consumers";
import { type WebSocket, WebSocketServer } from "ws";

export interface SiteRequest {
  method: string;
  /** With the query. */
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export type Handler = (request: SiteRequest, response: ServerResponse) => unknown;

const TYPES: Record<string, string> = { ".css": "text/css", ".js": "text/javascript", ".json": "application/json" };

/** A server on loopback. Its two host names, 127.0.0.1 and localhost, are different sites to a browser. */
export class Site {
  readonly origin: string;
  /** All but those for the icon. */
  readonly requests: SiteRequest[] = [];
  /** Serves every path that has no route. */
  fallback: Handler = (_, response) => response.writeHead(404).end("Not found");
  readonly #server: Server;
  readonly #sockets = new Set<WebSocket>();
  readonly #routes = new Map<string, Handler>();

  private constructor(server: Server, host: string) {
    this.#server = server;
    this.origin = `http://${host}:${(server.address() as AddressInfo).port}`;
    server.on("request", async (incoming, response) => {
      const { method = "", url: path = "", headers } = incoming;
      const body = await text(incoming).catch(() => undefined);
      if (body === undefined) return;
      const request = { method, path, headers, body };
      if (path !== "/favicon.ico") this.requests.push(request);
      const handler = this.#routes.get(new URL(path, this.origin).pathname) ?? this.fallback;
      await handler(request, response);
    });
  }

  static async start(host: "127.0.0.1" | "localhost" = "127.0.0.1"): Promise<Site> {
    const server = createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    return new Site(server, host);
  }

  /** Serves the HTML as a page with no margin, and returns its address. */
  page(html: string, path = `/page-${this.#routes.size}`): string {
    return this.route(path, `<!doctype html><meta charset="utf-8"><style>body { margin: 0 }</style>${html}`);
  }

  /** Text is served as it stands, with the type that the path's ending names. Returns the address. */
  route(path: string, content: string | Handler): string {
    const headers = { "content-type": `${TYPES[extname(path)] ?? "text/html"}; charset=utf-8` };
    const serveText: Handler = (_, response) => response.writeHead(200, headers).end(content);
    this.#routes.set(path, typeof content === "string" ? serveText : content);
    return this.origin + path;
  }

  /** Accepts WebSockets, and returns their address. */
  acceptSockets(): string {
    const sockets = new WebSocketServer({ server: this.#server });
    sockets.on("connection", (socket) => this.#sockets.add(socket));
    return this.origin.replace("http", "ws");
  }

  close(): void {
    for (const socket of this.#sockets) socket.terminate();
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
