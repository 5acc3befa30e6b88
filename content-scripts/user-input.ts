// Tells the background of the user's own input while a run waits, so that the requests which it causes are not held.
// It is a script of its own because it goes into every frame, also those that the run never entered.

import type { Runtime } from "webextension-polyfill";
import { USER_INPUT_PORT } from "../src/protocol/user-input.ts";
import { runtime } from "./dom/browser.ts";
import { isOurs } from "./dom/overlay-state.ts";

const MODIFIER = /^(Shift|Control|Alt|AltGraph|Meta)$/;
// Most chords are the browser's, such as those that reach another tab or open Tabhand.
const PAGE_CHORD = /^(Enter|Backspace|Delete|[svxyz])$/i;

function isForPage(event: Event): boolean {
  if (!event.isTrusted || isOurs(event.target)) return false;
  if (!(event instanceof KeyboardEvent)) return true;
  const { key, ctrlKey, altKey, metaKey } = event;
  return ctrlKey || altKey || metaKey ? PAGE_CHORD.test(key) : !MODIFIER.test(key);
}

function watch(port: Runtime.Port): void {
  if (port.name !== USER_INPUT_PORT || port.sender?.id !== runtime.id || port.sender.tab) return;
  const watching = new AbortController();
  const options = { capture: true, signal: watching.signal };
  port.onDisconnect.addListener(() => watching.abort());
  window.addEventListener("pagehide", ({ isTrusted }) => isTrusted && watching.abort(), options);
  // A screen reader presses a control without any pointer event.
  for (const type of ["pointerdown", "mousedown", "keydown", "drop"]) {
    window.addEventListener(type, (event) => isForPage(event) && port.postMessage(true), options);
  }
}

const world = globalThis as { tabhandWatchesInput?: true };
if (!world.tabhandWatchesInput) runtime.onConnect.addListener(watch);
world.tabhandWatchesInput = true;
