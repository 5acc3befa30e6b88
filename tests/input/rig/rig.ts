// One browser with two tabs: the product's input works in one, and real input in the other.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { WebSocketServer } from "ws";
import { findProgram } from "../../../cli/launcher/find.ts";
import { buildExtension } from "./extension.ts";
import { playForReal } from "./real-hand.ts";
import { aim } from "./steps.ts";

const browserName = process.env.TABHAND_TEST_BROWSER;
export const isFirefox = browserName === "firefox";

const HEAD = `<!doctype html><meta charset=utf-8><style>body { margin: 20px; font: 16px/24px monospace }</style>
  <script>${readFileSync(new URL("recorder.js", import.meta.url), "utf8")}</script>`;

function launch() {
  const common = { executablePath: findProgram(browserName), defaultViewport: null };
  if (isFirefox) {
    const extraPrefsFirefox = {
      "general.smoothScroll": false,
      "dom.disable_open_during_load": true,
    };
    return puppeteer.launch({ ...common, browser: "firefox", extraPrefsFirefox });
  }
  const args = ["--no-sandbox", "--disable-smooth-scrolling"];
  args.push("--window-size=1000,800", "--screen-info={2000x1600}");
  const ignoreDefaultArgs = ["--disable-popup-blocking", "--hide-scrollbars"];
  return puppeteer.launch({ ...common, pipe: true, enableExtensions: true, args, ignoreDefaultArgs });
}

export async function startRig() {
  const files = new Map<string, string>();
  const server = createServer(({ url }, response) => {
    const path = url.split("?")[0];
    response.setHeader(
      "content-type",
      { css: "text/css", js: "text/javascript" }[path.split(".").at(-1)] ?? "text/html",
    );
    response.end(files.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const connected = once(new WebSocketServer({ server }), "connection");
  const folder = mkdtempSync(join(tmpdir(), "tabhand-rig-"));
  const [browser] = await Promise.all([launch(), buildExtension(folder, browserName, `ws://127.0.0.1:${port}`)]);
  await browser.installExtension(folder);
  const [socket] = await connected;
  // In Firefox's first tab the address bar keeps the focus.
  const realTab = await browser.newPage();

  const waiting = [];
  socket.on("message", (data) => {
    const { id, result, error } = JSON.parse(data);
    error ? waiting[id].reject(new Error(error)) : waiting[id].resolve(result);
  });
  const send = (name: string, argument?: unknown) =>
    new Promise((resolve, reject) => {
      socket.send(JSON.stringify({ id: waiting.push({ resolve, reject }) - 1, name, argument }));
    });

  /** The host "localhost" is another site than the default one. */
  function serve(text: string, { host = "127.0.0.1", ending = "html" } = {}) {
    const path = `/${files.size}.${ending}`;
    files.set(path, ending === "html" ? HEAD + text : text);
    return `http://${host}:${port}${path}`;
  }

  const hand = (open, perform, evaluate) => ({
    evaluate,
    open: (html: string) => open(serve(html)),
    async play(...steps) {
      for (const step of steps.flat(2)) {
        await perform(await aim(step, evaluate));
        if (step.type === "scroll") await evaluate("rest(4)");
      }
    },
  });

  const ours = hand(
    (url) => send("open", url),
    (action) => send("perform", action),
    (source) => send("evaluate", source),
  );
  const real = hand(
    async (url) => {
      await realTab.bringToFront();
      await realTab.mouse.move(1, 1);
      await realTab.goto(url);
    },
    (action) => playForReal(realTab, action),
    (source) => realTab.evaluate(source),
  );

  async function close() {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  }
  return { ours, real, serve, send, close, browser };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;
