import { attach } from "./attach/attach.ts";
import { keysInEnvironment } from "./environment.ts";
import type { RunFlags } from "./invocation.ts";
import { launch } from "./launcher/launch.ts";
import type { Workplace } from "./link.ts";
import { type Output, Terminal } from "./terminal.ts";

/** The name under which the user allows scripts into their browser. */
const COMMAND_NAME = "The tabhand command";
const YES_IGNORED = "--yes approves nothing in your own browser. Approvals appear in the extension.";

/** Where a job is done, and who is told of it. */
export interface Surroundings {
  output: Output;
  /** With `replays`, its pages may save any number of files. */
  open(wishes: { profile?: string; replays: boolean }, signal: AbortSignal): Promise<Workplace>;
}

/** The terminal, and a browser that the command starts or attaches to. */
export function surroundingsOf(flags: RunFlags, dist: string): Surroundings {
  const { browser: name, headless = false, scale } = flags;
  const output = new Terminal(process, !!flags.json, Object.values(keysInEnvironment()));
  async function attached(): Promise<Workplace> {
    if (flags.yes) output.show({ type: "notice", text: YES_IGNORED });
    const link = await attach(name, { name: COMMAND_NAME });
    link.onWaiting = (text) => text && output.show({ type: "notice", text });
    async function close(isDone: boolean): Promise<void> {
      if (isDone) await link.send("closeOwnTab", {}).catch(() => {});
      link.close();
    }
    return { link, close };
  }
  return {
    output,
    async open(wishes, signal) {
      if (flags.attachBrowser) return attached();
      const { bridge, close } = await launch({ dist, browser: name, headless, scale, signal, ...wishes });
      return { link: bridge, close };
    },
  };
}
