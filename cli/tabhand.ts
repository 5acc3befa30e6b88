#!/usr/bin/env node
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "../src/base/async.ts";
import { connect } from "./attach/connect.ts";
import { check } from "./check.ts";
import { open } from "./open.ts";
import { record } from "./record.ts";
import { runRows } from "./rows/batch.ts";
import { runToEnd } from "./run.ts";
import { parseUsage } from "./usage.ts";
import { printable } from "./wording.ts";
import { surroundingsOf } from "./workplace.ts";

const EXIT = { completed: 0, failed: 1, usage: 2, cancelled: 3 };

// This file is built into dist/cli, beside dist/chrome and dist/firefox.
const DIST = dirname(dirname(fileURLToPath(import.meta.url)));

async function main(signal: AbortSignal): Promise<keyof typeof EXIT> {
  const invocation = parseUsage(process.argv.slice(2), process.env);
  if (invocation.command === "print") {
    (invocation.wrong ? process.stderr : process.stdout).write(invocation.text);
    return invocation.wrong ? "usage" : "completed";
  }
  try {
    if (invocation.command === "check") return await check(invocation, DIST, signal);
    if (invocation.command === "connect") return connect(invocation, DIST);
    // The MCP library is loaded only for the command that needs it.
    if (invocation.command === "mcp") return await (await import("./mcp/server.ts")).serve(invocation, DIST, signal);
    if (invocation.command === "record") return await record(invocation, DIST, signal);
    if (invocation.command === "replay" && invocation.rows !== undefined) {
      return await runRows({ ...invocation, rows: invocation.rows }, surroundingsOf(invocation, DIST), signal);
    }
    if (invocation.command !== "open") return await runToEnd(invocation, surroundingsOf(invocation, DIST), signal);
    await open(invocation, DIST, signal);
    return "completed";
  } catch (error) {
    if (signal.aborted) return "cancelled";
    console.error(printable(messageOf(error)));
    return "failed";
  }
}

const interruption = new AbortController();
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => interruption.abort());
// Standard output fails when its reader has gone, as after `| head`.
process.stdout.on("error", () => interruption.abort());

const status = EXIT[await main(interruption.signal)];
// Standard input may still be open, and would keep the process alive.
process.stdout.write("", () => process.exit(status));
