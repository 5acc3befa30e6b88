import { type ElementRef, elementRef, handleIn } from "../../src/base/element-ref.ts";
import { Refusal } from "../../src/base/errors.ts";
import { msg } from "../../src/base/message.ts";
import type { FileGiver } from "../../src/ports/file-giver.ts";
import type { Point } from "../../src/schema/actions.ts";
import type { Chooser } from "../../src/schema/file.ts";
import { DocumentGone, type Frame } from "../page/frame.ts";
import { innermost, toFrame } from "../page/page.ts";
import { aimAlong } from "./aim.ts";
import type { Tab } from "./tab.ts";
import type { TabAccess } from "./tab-access.ts";

const PIECE_BYTES = 2_000_000;
const MOVED = msg("changedFiles");

export class TabFiles implements FileGiver {
  constructor(private readonly access: TabAccess) {}

  aim(chooser?: Chooser): ReturnType<FileGiver["aim"]> {
    return this.access.use(async (tab) => {
      const frame = chooser && (await frameOf(tab, chooser));
      const open = await frame?.call("describeChooser");
      if (!frame || !open) return undefined;
      const { handle, label, multiple } = open;
      const documents = [...new Set([await tab.top(), frame])].map(({ id, url, origin }) => ({ id, url, origin }));
      return { inspection: { handle, target: { role: "button", name: label }, values: [] }, documents, multiple };
    });
  }

  choose(chooser: Chooser, element: ElementRef, files: File[]): Promise<void> {
    return this.access.use(async (tab) => {
      const frame = await frameOf(tab, chooser);
      if (!frame || handleIn(frame.id, element) === undefined) throw new Refusal(MOVED);
      await this.#send(frame, files);
      if (!(await handOver(tab, frame, () => frame.call("chooseFiles", { element })))) throw new Refusal(MOVED);
    });
  }

  drop(top: Point, element: ElementRef, files: File[]): Promise<boolean> {
    return this.access.use(async (tab) => {
      const confirm = async (): Promise<{ frame: Frame; at: Point }> => {
        const route = await tab.page.routeTo(top);
        const { frame, placement } = innermost(route);
        const { inspection } = await aimAlong(route, { type: "move", at: top, modifiers: [] });
        if (elementRef(frame.id, inspection.handle) !== element) throw new Refusal(MOVED);
        return { frame, at: toFrame(top, placement) };
      };
      await this.#send((await confirm()).frame, files);
      const { frame, at } = await confirm();
      return handOver(tab, frame, () => frame.call("dropFiles", { at, top }));
    });
  }

  async #send(frame: Frame, files: File[]): Promise<void> {
    for (const [index, file] of files.entries()) {
      for (let piece = 0; piece === 0 || piece * PIECE_BYTES < file.size; piece++) {
        const bytes = await file.slice(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES).arrayBuffer();
        this.access.runHooks().signal.throwIfAborted();
        const data = new Uint8Array(bytes).toBase64();
        await frame.call("takePiece", { file: index, piece, name: file.name, type: file.type, data });
      }
    }
  }
}

async function frameOf(tab: Tab, chooser: Chooser): Promise<Frame | undefined> {
  const frame = tab.number === chooser.tab ? await tab.page.frame(chooser.frameId).catch(() => undefined) : undefined;
  return frame?.id === chooser.document ? frame : undefined;
}

/** A page that navigates away as soon as it gets the files has taken them, and sent its form. */
function handOver(tab: Tab, frame: Frame, call: () => Promise<boolean>): Promise<boolean> {
  tab.touched.add(frame);
  tab.beginStep();
  return call().catch((error: unknown) => error instanceof DocumentGone || Promise.reject(error));
}
