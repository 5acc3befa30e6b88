import type { Point } from "../../src/schema/actions.ts";

/** One event of a real device. Keys are `KeyboardEvent.key` values. */
export type DeviceEvent =
  | { type: "move" | "down" | "up"; at: Point }
  | { type: "wheel"; at: Point; by: Point }
  | { type: "keyDown" | "keyUp"; key: string };

export type Device = (events: DeviceEvent[]) => Promise<unknown>;

/** What tests ask of a browser's automation protocol, beyond what the launcher does. */
export interface Remote {
  /** The handle of a tab, or of another site's frame, whose address holds this text. */
  find(address: string): Promise<string | undefined>;
  device(handle: string): Device;
  /** For the toolbar popup or the side panel, which is open. */
  popupDevice(page: "index" | "side"): Promise<Device>;
  /** One of the extension's shortcuts, in the tab that is in front. */
  shortcut(name: string): Promise<unknown>;
  /** The extension's item in the context menu of this selected text, or the one with this id and label. */
  menuItem(address: string, text: string, at: Point, id?: string): Promise<unknown>;
  /** Calls a function, given as source, with the global object of the running background. */
  inBackground(source: string): Promise<unknown>;
  /** The bytes that the background holds, once its garbage is collected. */
  backgroundMemory(): Promise<number>;
  /** Resolves when the background has stopped. */
  killBackground(): Promise<void>;
  /** The id of the process in which Firefox runs extensions. */
  extensionProcess?(): Promise<number>;
}
