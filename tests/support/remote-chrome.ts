import { _keyDefinitions as KEYS, type KeyInput } from "puppeteer-core/internal/common/USKeyboardLayout.js";
import type { Browser } from "../../cli/launcher/launch.ts";
import type { Device, DeviceEvent, Remote } from "./remote.ts";
import { until } from "./until.ts";

interface Target {
  targetId: string;
  type: string;
  url: string;
  attached: boolean;
}

const MOUSE_EVENTS = { move: "mouseMoved", down: "mousePressed", up: "mouseReleased", wheel: "mouseWheel" };
const MODIFIER_BITS: Record<string, number> = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };

export function chromeRemote({ driver: { connection }, origin }: Browser): Remote {
  async function target(matches: (target: Target) => boolean): Promise<Target | undefined> {
    return (await connection.send<{ targetInfos: Target[] }>("Target.getTargets")).targetInfos.find(matches);
  }

  const isWorker = ({ type, url }: Target): boolean => type === "service_worker" && url.startsWith(origin);

  async function attach({ targetId }: Target): Promise<string> {
    const params = { targetId, flatten: true };
    return (await connection.send<{ sessionId: string }>("Target.attachToTarget", params)).sessionId;
  }

  function device(sessionId: string): Device {
    return async (events) => {
      for (const [method, params] of commandsFor(events)) await connection.send(method, params, sessionId);
    };
  }

  /** No protocol reaches Chromium's own menus and shortcuts, so their events are raised in the worker. */
  async function raise(event: string, detail: unknown): Promise<void> {
    const sessionId = await attach(await until(() => target(isWorker), "the worker"));
    const expression = `chrome.tabs.query({ active: true, lastFocusedWindow: true })
      .then(([tab]) => void chrome.${event}.dispatch(${JSON.stringify(detail)}, tab))`;
    await connection.send("Runtime.evaluate", { expression, awaitPromise: true }, sessionId);
    await connection.send("Target.detachFromTarget", { sessionId });
  }

  return {
    device,
    shortcut: (name) => raise("commands.onCommand", name),
    menuItem: (_, selectionText, _at, menuItemId = "selection") =>
      raise("contextMenus.onClicked", { menuItemId, selectionText }),
    async find(address) {
      const found = await target(({ type, url }) => ["page", "iframe"].includes(type) && url.includes(address));
      return found && attach(found);
    },
    async popupDevice(page) {
      // The same page in a tab of a test's is attached already.
      const isPopup = ({ url, attached }: Target): boolean => url.startsWith(`${origin}/popup/${page}`) && !attached;
      return device(await attach(await until(() => target(isPopup), "the popup's target")));
    },
    async inBackground(source) {
      const sessionId = await attach(await until(() => target(isWorker), "the worker"));
      await connection.send("Runtime.evaluate", { expression: `(${source})(self)` }, sessionId);
      await connection.send("Target.detachFromTarget", { sessionId });
    },
    async backgroundMemory() {
      const sessionId = await attach(await until(() => target(isWorker), "the worker"));
      await connection.send("HeapProfiler.collectGarbage", {}, sessionId);
      const heap = await connection.send<Record<string, number>>("Runtime.getHeapUsage", {}, sessionId);
      await connection.send("Target.detachFromTarget", { sessionId });
      const { usedSize = 0, embedderHeapUsedSize = 0, backingStorageSize = 0 } = heap;
      return usedSize + embedderHeapUsedSize + backingStorageSize;
    },
    async killBackground() {
      const worker = await target(isWorker);
      if (!worker) return;
      await connection.send("Target.closeTarget", { targetId: worker.targetId });
      await until(async () => !(await target(({ targetId }) => targetId === worker.targetId)), "the worker to stop");
    },
  };
}

function* commandsFor(events: DeviceEvent[]): Generator<[method: string, params: object]> {
  let modifiers = 0;
  let buttons = 0;
  for (const event of events) {
    if ("key" in event) {
      const { key, type } = event;
      const { code, keyCode, text = [...key].length === 1 ? key : undefined } = KEYS[key as KeyInput] ?? {};
      modifiers ^= MODIFIER_BITS[key] ?? 0;
      const typed = type === "keyDown" && modifiers % 8 === 0 ? text : undefined;
      yield ["Input.dispatchKeyEvent", { type, key, code, windowsVirtualKeyCode: keyCode, modifiers, text: typed }];
    } else {
      const clickCount = Number(event.type === "down" || event.type === "up");
      buttons ^= clickCount;
      const button = buttons || clickCount ? "left" : "none";
      const deltas = event.type === "wheel" && { deltaX: event.by.x, deltaY: event.by.y };
      const type = MOUSE_EVENTS[event.type];
      yield ["Input.dispatchMouseEvent", { type, ...event.at, ...deltas, button, buttons, clickCount, modifiers }];
    }
  }
}
