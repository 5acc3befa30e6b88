// Injected into a document when its outline is first asked for.
import type { outlineMethods } from "../../src/protocol/outline.ts";
import type { Handlers } from "../../src/protocol/rpc.ts";
import { shared } from "../shared/modules.ts";
import { Outliner } from "./outliner.ts";

const handlers: Handlers<typeof outlineMethods> = {
  outline: () => ({ url: location.href, title: document.title, ...new Outliner().read() }),
};

if (shared) Object.assign(shared.handlers, handlers);
