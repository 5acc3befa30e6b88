import type { readMethods } from "../../src/protocol/read.ts";
import type { Handlers } from "../../src/protocol/rpc.ts";
import { inspect } from "./inspect.ts";
import { readText } from "./text.ts";

export const readHandlers: Handlers<typeof readMethods> = { inspect, readText };
