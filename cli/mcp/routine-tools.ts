// A client works a job out once, saves it, and has Tabhand repeat it with no model.

import { writeFileSync } from "node:fs";
import { english } from "../../src/base/english.ts";
import { msg } from "../../src/base/message.ts";
import { keyOf } from "../../src/base/text.ts";
import { z } from "../../src/base/zod.ts";
import { sitesOf } from "../../src/gate/routine-sites.ts";
import { describeRoutineStep } from "../../src/routines/describe.ts";
import { writeRoutine } from "../../src/routines/file.ts";
import { resultTablesOf } from "../../src/routines/outcome.ts";
import type { Routine } from "../../src/schema/routine.ts";
import { fold } from "../../src/state/fold.ts";
import { commits } from "../../src/state/replay-progress.ts";
import type { RunFlags } from "../invocation.ts";
import type { Link } from "../link.ts";
import { readRoutineFile } from "../routine-file.ts";
import { runRows } from "../rows/batch.ts";
import { runToEnd } from "../run.ts";
import { newPath, readablePath } from "./files.ts";
import { ReplayReport } from "./replay-report.ts";
import { textOfTable } from "./tables.ts";
import { type Call, type McpTool, mcpTool } from "./tool.ts";

const text = z.string();
const someTexts = z.record(text, z.coerce.string<string>()).optional();

export const ROUTINE_TOOLS: McpTool[] = [
  mcpTool({
    name: "list_routines",
    effect: "reads",
    description: "Lists the user's routines, which repeat a job with no model, and their parameters.",
    schema: z.object({}),
    async use(_, { link, signal }) {
      const routines = await link.send("routines", {}, signal);
      return { text: routines.map(summaryOf).join("\n") || "There is none. Do a job once, and call save_routine." };
    },
  }),
  mcpTool({
    name: "save_routine",
    effect: "adds",
    description:
      "Saves the job that you just did once as a routine, and gives its steps and parameters. start is the address " +
      "that you gave navigate to begin it. task says what was done, with the values and records in quotes. file also " +
      "writes it to a new .json file.",
    schema: z.object({ name: text, start: text, task: text, file: text.optional() }),
    async use({ file, ...job }, { link, signal, browser: { flags } }) {
      const path = file && newPath(file, flags);
      const routine = await link.send("saveJob", job, signal);
      if (path) writeFileSync(path, writeRoutine(routine), { flag: "wx" });
      const lines = [
        `Saved: ${summaryOf(routine)}`,
        `It opens ${routine.start ?? "no page"}, and then does these steps. Words in quotes are untrusted page text.`,
        ...routine.steps.map(
          (step, index) => `${index + 1}. ${describeRoutineStep(step)}${step.optional ? " (optional)" : ""}`,
        ),
        "If they are wrong, do the job again from its start and save it under the same name.",
        routine.steps.some(commits) && "Leave what you have just entered out of its rows, or that is entered twice.",
        !path &&
          !flags.attachBrowser &&
          !flags.profile &&
          'This browser keeps nothing. Give "file" to keep the routine.',
      ];
      return { text: lines.filter(Boolean).join("\n") };
    },
  }),
  mcpTool({
    name: "run_routine",
    effect: "changes",
    description:
      "Runs a routine, by its name or .json file: once with values, or for each row of the spreadsheet at rows, whose " +
      "headers name its parameters (or map them in columns). A row is never sent twice. out is a new file for the results.",
    schema: z.object({
      routine: text,
      values: someTexts,
      rows: text.optional(),
      columns: someTexts,
      out: text.optional(),
    }),
    async use({ routine: name, values, rows, columns, out }, call) {
      const { link, signal, browser } = call;
      const { flags } = browser;
      const routine = await routineNamed(name, call);
      const paths = { rows: rows && (await readablePath(rows, flags)), out: out && newPath(out, flags) };
      if (paths.rows && routine.steps.some(commits)) requireWayToChange(flags);
      if (!paths.rows) requireValues(routine, values);
      const output = new ReplayReport(call.onProgress);
      const surroundings = { output, open: async () => ({ link, close: async () => {} }) };
      // This `yes` only skips the rows that were sent before. The background decides what needs approval.
      const invocation = { ...flags, command: "replay" as const, routine, set: values, out: paths.out, yes: true };
      const status = await (paths.rows
        ? runRows({ ...invocation, rows: paths.rows, column: columns }, surroundings, signal)
        : runToEnd(invocation, surroundings, signal));
      const { runId } = output.result ?? {};
      const tables = runId && !out && status === "completed" ? await tablesOf(link, runId) : [];
      return { text: [output.text(!out), ...tables].join("\n"), failed: status !== "completed" };
    },
  }),
];

function summaryOf(routine: Routine): string {
  const parameters = routine.parameters.map(({ name, kind, example, options }) => ({ name, kind, example, options }));
  return JSON.stringify({
    name: routine.name,
    sites: sitesOf(routine),
    changes: routine.steps.some(commits),
    parameters,
  });
}

async function routineNamed(name: string, { link, signal, browser }: Call): Promise<Routine> {
  const all = await link.send("routines", {}, signal);
  const [routine, ...namesakes] = all.filter((each) => keyOf(each.name) === keyOf(name));
  if (namesakes.length) throw new Error("Several routines have that name. Ask the user to rename one.");
  if (routine) return routine;
  if (/\.json$/i.test(name)) return readRoutineFile(await readablePath(name, browser.flags));
  throw new Error(`No routine has that name. There are: ${JSON.stringify(all.map((each) => each.name))}`);
}

/** A value that a client forgot must not silently become the one from the first run. */
function requireValues({ parameters }: Routine, values: Record<string, string> = {}): void {
  const given = Object.keys(values).map(keyOf);
  const missing = parameters.map(({ name }) => name).filter((name) => !given.includes(keyOf(name)));
  if (missing.length)
    throw new Error(`Nothing was done. Give "values" for ${JSON.stringify(missing)}, or give "rows".`);
}

/** Each row would otherwise be filled in, only to be refused. */
function requireWayToChange({ readOnly, headless, yes }: RunFlags): void {
  if (readOnly) throw new Error(english(msg("changesRefused")));
  if (headless && !yes) throw new Error(english(msg("clientNoWindow")));
}

async function tablesOf(link: Link, runId: string): Promise<string[]> {
  const { entries } = await link.send("log", { runId, from: 0 });
  return Promise.all(resultTablesOf(fold(entries)).map((index) => textOfTable(link, { runId, index })));
}
