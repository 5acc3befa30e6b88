import type { readMethods } from "../../src/protocol/read.ts";
import type { Handlers } from "../../src/protocol/rpc.ts";
import { inspectOrRepeat } from "./repeat.ts";
import { readText } from "./text.ts";

export const readHandlers: Handlers<typeof readMethods> = { inspect: inspectOrRepeat, readText };
