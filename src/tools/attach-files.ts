import type { ElementRef } from "../base/element-ref.ts";
import { Refusal } from "../base/errors.ts";
import { msg, reasonOf } from "../base/message.ts";
import { z } from "../base/zod.ts";
import type { Aim } from "../ports/computer.ts";
import type { Givable } from "../run/attachments.ts";
import type { RunContext } from "../run/context.ts";
import { describeAim } from "../run/propose.ts";
import { defineTool, mayWrite, type Tool } from "../run/tool.ts";
import type { InputAction, Point } from "../schema/actions.ts";
import type { Chooser } from "../schema/file.ts";
import type { Proposal } from "../schema/pending.ts";
import { pointsOf } from "../schema/points.ts";

/** Builds the tool so that the model can name only the files that the user attached, and the run's own downloads. */
export function attachFiles(givable: Givable[]): Tool {
  const named = (names: string[]): Givable[] =>
    [...new Set(names)].flatMap((name) => givable.find((file) => file.name === name) ?? []);
  return defineTool({
    name: "attach_files",
    description:
      "Gives the page files that the user attached to this task, or that you downloaded. First click the page's file field or upload button, " +
      "which opens no visible picker; or, for a drop zone, move the pointer over it. You cannot read the files.",
    schema: z.object({
      files: z.array(z.enum(givable.map(({ name }) => name))),
      drop: z.boolean().describe("True drops them where the pointer is. False chooses them in the open file chooser."),
    }),
    changesPage: true,
    offered: mayWrite,
    risk: () => ({ consequence: "upload" }),

    async propose({ files, drop }, run): Promise<Proposal> {
      const chosen = named(files);
      if (!chosen.length) throw new Refusal(msg("nameFile"));
      const action = touchAt(drop ? pointerOf(run) : { x: 0, y: 0 });
      const aim = await (drop ? aimAtPointer(run, action) : aimAtChooser(run, chosen.length));
      const values = chosen.map(({ name, bytes }) => ({ label: sizeOf(bytes), value: name }));
      return { ...describeAim(run, [], { action, aim }), values, consequence: "upload" };
    },

    async use({ files: names, drop }, run, { proposal }) {
      const files = await Promise.all(named(names).map((file) => contentsOf(run, file)));
      const element = proposal?.element as ElementRef;
      if (!drop) {
        await run.computer.files.choose(run.state.chooser as Chooser, element, files);
        // One call may both open the chooser and answer it, and must not then report it as open.
        const opened = run.notices.findIndex(({ notice }) => notice.type === "gesture" && notice.chooser);
        if (opened >= 0) run.notices.splice(opened, 1);
        return { note: "The files were chosen. See on the page whether it accepted them, and still has to send them." };
      }
      const taken = await run.computer.files.drop(pointerOf(run), element, files);
      if (!taken) throw new Refusal(msg("noDropZone"));
      return { note: "The files were dropped. See on the page whether it accepted them, and still has to send them." };
    },
  });
}

async function contentsOf({ journal, environment, signal }: RunContext, file: Givable): Promise<File> {
  if ("attachment" in file) return (await journal.file(file.attachment.id)) as File;
  return environment.files.read(file.download, signal).catch((error: unknown) => {
    signal.throwIfAborted();
    throw new Refusal(reasonOf(error));
  });
}

/**
 * The gate judges the upload as a right click, which activates nothing but counts as acting in the frame at that point.
 */
const touchAt = (at: Point): InputAction => ({ type: "click", at, button: "right", count: 1, modifiers: [] });

/** Gives the pointer's position in CSS pixels. */
function pointerOf({ journal, state }: RunContext): Point {
  const points = journal.entries.flatMap((entry) =>
    entry.type === "acted" && entry.outcome === "done" && "action" in entry.step ? pointsOf(entry.step.action) : [],
  );
  const [at, { shot, viewport } = {}] = [points.at(-1), state.seen];
  if (at && state.open[0]?.space === "page") return at;
  if (!at || !shot || !viewport) throw new Refusal(msg("moveToDrop"));
  const scale = viewport.width / shot.width;
  return { x: at.x * scale, y: at.y * scale };
}

function aimAtPointer({ computer, state }: RunContext, action: InputAction): Promise<Aim> {
  return computer.aim(action, state.open[0]?.space === "page" ? undefined : state.seen?.viewport);
}

async function aimAtChooser({ computer, state: { chooser } }: RunContext, count: number): Promise<Aim> {
  const aim = await computer.files.aim(chooser);
  if (!aim) throw new Refusal(msg("noChooser"));
  if (count > 1 && !aim.multiple) throw new Refusal(msg("oneFile"));
  return aim;
}

function sizeOf(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
