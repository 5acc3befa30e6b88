import { homedir } from "node:os";
import { join } from "node:path";

/** Holds the native host and its sockets. MCP clients pass few variables on, so it depends on the home folder alone. */
export const hostFolder = (): string => join(homedir(), ".tabhand");
