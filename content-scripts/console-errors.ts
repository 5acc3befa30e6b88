// Keeps what the page's shim reports of its console. The page can forge it, so it is only ever shown as its own text.
import { answer } from "./dom/bridge.ts";
import { whileAttached } from "./dom/session.ts";

const MOST_LINES = 50;
const LONGEST_LINE = 500;

const lines: string[] = [];

whileAttached((signal) => {
  const keep = (more: unknown): true => {
    const fresh = Array.isArray(more) ? more.slice(0, MOST_LINES - lines.length) : [];
    lines.push(...fresh.map((line) => String(line).slice(0, LONGEST_LINE)));
    return true;
  };
  answer("console", keep, signal);
});

export const consoleErrors = (): string[] => lines;
