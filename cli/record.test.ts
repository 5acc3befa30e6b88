import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { launch } from "./launcher/launch.ts";
import { record } from "./record.ts";

vi.mock("./launcher/launch.ts", () => ({ launch: vi.fn() }));
vi.mock("./setup.ts", () => ({ takeOver: async () => 1 }));

const fill = { do: "fill", target: { role: "textbox", name: "Password" }, value: "{{PASSWORD}}" };
const click = (name) => ({ do: "click", target: { role: "button", name } });
const status = (status, ...steps) => ({
  id: "r",
  status,
  routine: { format: "tabhand-routine", version: 2, id: "r", name: "Recorded", parameters: [], steps },
});

let save: string;
let events: object[];
beforeEach(() => {
  save = join(mkdtempSync(join(tmpdir(), "tabhand-record-")), "job.json");
  events = [];
  vi.spyOn(process.stdout, "write").mockImplementation((line) => !!events.push(JSON.parse(String(line))));
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(join(save, ".."), { recursive: true });
});

/** The browser gives each status in turn, and is closed once it has none left. */
function recordWith(statuses, signal = new AbortController().signal) {
  const changed = async () => statuses.length || Promise.reject(new Error("The browser was closed."));
  const bridge = { changed, send: async (name) => name === "recording" && statuses.shift() };
  vi.mocked(launch).mockResolvedValue({ bridge, close: async () => {} });
  return record({ command: "record", url: "https://crm.example/", save, json: true, secrets: [] }, "dist", signal);
}

const savedSteps = () => JSON.parse(readFileSync(save, "utf8")).steps;

test("each step is shown as it comes or changes, and Done writes the file and names its secret", async () => {
  await recordWith([status("recording", fill, click("Sign")), status("done", fill, click("Sign in"))]);
  expect(events.slice(1)).toMatchObject([
    { type: "recorded", step: 1 },
    { type: "recorded", step: 2, text: 'click "Sign"' },
    { type: "recorded", step: 2, text: 'click "Sign in"' },
    { type: "saved", file: save },
    { type: "notice", text: expect.stringContaining("--secret PASSWORD=VARIABLE") },
  ]);
  expect(savedSteps()).toMatchObject([fill, click("Sign in")]);
});

test("closing the browser keeps the steps so far", async () => {
  await recordWith([status("recording", click("Save"))]);
  expect(savedSteps()).toMatchObject([click("Save")]);
});

test.each([
  ["has no step", [status("done")]],
  ["is discarded", [status("recording", click("Save")), null]],
])("a recording that %s writes nothing", async (_, statuses) => {
  await expect(recordWith(statuses)).rejects.toThrow("No step was recorded");
  expect(existsSync(save)).toBe(false);
});

test("an interruption writes nothing", async () => {
  await expect(recordWith([status("done", click("Save"))], AbortSignal.abort())).rejects.toThrow("aborted");
  expect(existsSync(save)).toBe(false);
});
