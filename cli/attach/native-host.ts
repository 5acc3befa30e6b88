// The native host. The browser starts it for the extension, and it relays what clients say over a socket that only this
// user can open. It decides nothing. `tabhand connect` copies this one file, so it imports only Node's own modules.
// The framing is that of https://developer.chrome.com/docs/extensions/develop/concepts/native-messaging

import { randomBytes } from "node:crypto";
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Relayed } from "../../src/protocol/client-link.ts";

const HEADER_BYTES = 4;

const folder = join(dirname(fileURLToPath(import.meta.url)), "open");
// Chrome gives the extension's origin as the first argument, and Firefox the path of the host's manifest.
const browserName = process.argv[2]?.startsWith("chrome-extension:") ? "chrome" : "firefox";
const name = `${browserName}-${randomBytes(8).toString("hex")}`;
const file = join(folder, name);
const sockets = new Map<number, Socket>();
let count = 0;

/** A socket gives at most 64 kB at a time, which stays under the browser's limit of 1 MB even when it is escaped. */
function tellBrowser(message: Relayed): void {
  const body = Buffer.from(JSON.stringify(message));
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(body.length);
  process.stdout.write(Buffer.concat([header, body]));
}

function tellClient({ connection, text }: Relayed): void {
  const socket = sockets.get(connection);
  if (text === undefined) socket?.end();
  else socket?.write(text);
}

const server = createServer((socket) => {
  const connection = ++count;
  sockets.set(connection, socket);
  socket.setEncoding("utf8").on("data", (text: string) => tellBrowser({ connection, text }));
  // An error is followed by "close".
  socket.on("error", () => {});
  socket.on("close", () => {
    sockets.delete(connection);
    tellBrowser({ connection });
  });
});

let length: number | undefined;
process.stdin.on("readable", () => {
  for (;;) {
    const bytes: Buffer | null = process.stdin.read(length ?? HEADER_BYTES);
    if (!bytes || bytes.length < (length ?? HEADER_BYTES)) return;
    if (length !== undefined) tellClient(JSON.parse(bytes.toString()));
    length = length === undefined ? bytes.readUInt32LE() : undefined;
  }
});
process.stdin.on("end", () => process.exit());
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());
process.on("exit", () => rmSync(file, { force: true }));

mkdirSync(folder, { recursive: true });
chmodSync(folder, 0o700);
// A pipe on Windows lies in no folder, so an empty file of its name stands in for it.
const isWindows = process.platform === "win32";
server.listen(isWindows ? `\\\\.\\pipe\\tabhand-${name}` : file, () => {
  if (isWindows) writeFileSync(file, "");
  tellBrowser({ connection: 0 });
});
