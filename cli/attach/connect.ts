// Carries out `connect`: registers the native host with the user's browsers, or takes that back.

import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import manifest from "../../manifest.json" with { type: "json" };
import { NATIVE_HOST } from "../../src/protocol/client-link.ts";
import { defaultProfile } from "../environment.ts";
import type { ConnectInvocation } from "../invocation.ts";
import type { BrowserName } from "../launcher/driver.ts";
import { GECKO_ID } from "../launcher/firefox.ts";
import { type HostPlace, hostPlaces, placeIn } from "./browsers.ts";
import { hostFolder } from "./folder.ts";

const IS_WINDOWS = process.platform === "win32";

export function connect({ undo, profile, extensionId = [] }: ConnectInvocation, dist: string): "completed" {
  // On Windows every profile reads the registry.
  const own = IS_WINDOWS ? [] : [defaultProfile(), ...(profile ? [profile] : [])];
  if (profile && !undo) mkdirSync(resolve(profile, "chrome"), { recursive: true, mode: 0o700 });
  const places = [
    ...hostPlaces(process.platform, process.env),
    ...own.map((folder) => placeIn(`Chrome on the profile ${folder}`, resolve(folder, "chrome"))),
  ];
  if (undo) {
    for (const place of places) unregister(place);
    rmSync(hostFolder(), { recursive: true, force: true });
    console.log("No browser starts Tabhand's native host any more, and no new client can reach one that is open.");
    return "completed";
  }
  const installed = places.filter(isInstalled);
  if (!installed.length)
    throw new Error("No Chrome, Chromium, Edge, Brave or Firefox was found. Open yours once first.");
  const path = installHost(dist);
  for (const place of installed) register(place, manifestFor(place.engine, path, extensionId));
  console.log(`Registered with ${installed.map(({ title }) => title).join(", ")}.\n\n${nextSteps(dist)}`);
  return "completed";
}

function isInstalled({ home, programs }: HostPlace): boolean {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return existsSync(home) || programs.some((name) => folders.some((folder) => existsSync(join(folder, name))));
}

/** Gives the program that a browser starts. It names Node by its path, since a browser's PATH is not the shell's. */
function installHost(dist: string): string {
  const folder = hostFolder();
  const [script, program] = [join(folder, "host.mjs"), join(folder, IS_WINDOWS ? "host.bat" : "host")];
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o700);
  // The package itself may lie in a cache of npx, which can be cleared at any time.
  copyFileSync(join(dist, "cli", "native-host.js"), script);
  const line = commandLine([process.execPath, script]);
  const batch = `@echo off\r\nchcp 65001 >nul\r\n${line.replaceAll("%", "%%")} %*\r\n`;
  writeFileSync(program, IS_WINDOWS ? batch : `#!/bin/sh\nexec ${line} "$@"\n`, { mode: 0o700 });
  return program;
}

function manifestFor(engine: BrowserName, path: string, storeIds: string[]): string {
  const origins = [unpackedId(), ...storeIds].map((id) => `chrome-extension://${id}/`);
  const allowed = engine === "chrome" ? { allowed_origins: origins } : { allowed_extensions: [GECKO_ID] };
  const description = "Lets agents and scripts reach Tabhand.";
  return JSON.stringify({ name: NATIVE_HOST, description, path, type: "stdio", ...allowed }, null, 2);
}

/** Chromium makes an extension's id from its key: the first half of the hash, with the letters a to p as digits. */
function unpackedId(): string {
  const hash = createHash("sha256").update(manifest["{{chrome}}.key"], "base64").digest("hex");
  return hash.slice(0, 32).replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)));
}

function register({ engine, hosts }: HostPlace, text: string): void {
  const file = "folder" in hosts ? join(hosts.folder, `${NATIVE_HOST}.json`) : join(hostFolder(), `${engine}.json`);
  if ("folder" in hosts) mkdirSync(hosts.folder, { recursive: true });
  writeFileSync(file, text);
  if ("key" in hosts) execFileSync("reg", ["add", `${hosts.key}\\${NATIVE_HOST}`, "/ve", "/d", file, "/f"]);
}

function unregister({ hosts }: HostPlace): void {
  if ("folder" in hosts) rmSync(join(hosts.folder, `${NATIVE_HOST}.json`), { force: true });
  // It fails for a key that was never added.
  else spawnSync("reg", ["delete", `${hosts.key}\\${NATIVE_HOST}`, "/f"]);
}

function nextSteps(dist: string): string {
  const [command, ...args] = [process.execPath, join(dist, "cli", "tabhand.js"), "mcp"];
  const line = commandLine([command, ...args]);
  return [
    '1. In Tabhand\'s settings, under "Your agents", turn the connection on.',
    "2. Add Tabhand to your agent:",
    "",
    `   Claude Code   claude mcp add tabhand -- ${line}`,
    `   Codex         codex mcp add tabhand -- ${line}`,
    `   Gemini CLI    gemini mcp add tabhand ${line}`,
    "",
    "   Claude Desktop, Cursor and most others take this in their MCP settings:",
    `   ${JSON.stringify({ mcpServers: { tabhand: { command, args } } })}`,
    "",
    'To take it back, run "tabhand connect --undo".',
  ].join("\n");
}

function commandLine(words: string[]): string {
  const quoted = (word: string): string => (IS_WINDOWS ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`);
  return words.map((word) => (/^[\w./:-]+$/.test(word) ? word : quoted(word))).join(" ");
}
