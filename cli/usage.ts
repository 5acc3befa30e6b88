import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import packageJson from "../package.json" with { type: "json" };
import { messageOf } from "../src/base/async.ts";
import { english } from "../src/base/english.ts";
import type { JsonSchema } from "../src/base/json-schema.ts";
import { issueMessage } from "../src/base/message-schema.ts";
import { z } from "../src/base/zod.ts";
import { commands } from "../src/protocol/commands/index.ts";
import type { SentFiles } from "../src/protocol/sent-files.ts";
import { uploadsOfGivenFiles } from "../src/routines/files.ts";
import { valuesFor } from "../src/routines/values.ts";
import type { Routine, Values } from "../src/schema/routine.ts";
import { AskMode, Connection, HostedTool, ProviderId } from "../src/schema/settings.ts";
import { commits } from "../src/state/replay-progress.ts";
import type { Size } from "./bridge/main.ts";
import { checkGiven } from "./disk/given-files.ts";
import { makeFolder } from "./disk/keep-download.ts";
import type { DiskFlags } from "./disk/serve.ts";
import { asArgument, checkTablePath, readAttachment } from "./files.ts";
import { BROWSER_NAMES, type BrowserName } from "./launcher/driver.ts";
import { readRoutineFile, readValues, writablePath } from "./routine-file.ts";
import { checkRowFlags, type RowFlags, withRowFlags } from "./rows/flags.ts";
import { readSchemaFile } from "./schema-file.ts";
import { type GivenSecret, readSecrets } from "./secrets.ts";
import { printable } from "./wording.ts";

export interface Flags {
  url?: string;
  browser?: BrowserName;
  headless?: boolean;
  viewport?: Size;
  scale?: number;
  profile?: string;
  provider?: ProviderId;
  model?: string;
  baseUrl?: string;
  points?: Connection["points"];
  textOnly?: boolean;
}

export interface RunFlags extends Flags, DiskFlags {
  ask?: AskMode;
  yes?: boolean;
  readOnly?: boolean;
  maxSteps?: number;
  maxCost?: number | "none";
  tool?: string[];
  schema?: JsonSchema;
  attach?: SentFiles;
  out?: string;
  json?: boolean;
  save?: string;
  secrets: GivenSecret[];
}

export type ReplayInvocation = RunFlags &
  RowFlags & { command: "replay"; routine: Routine; set?: Values; trial?: boolean };
export type RunInvocation =
  (RunFlags & ({ command: "run"; task: string } | { command: "resume"; set?: Values })) | ReplayInvocation;
export type CheckFlags = Flags & { json?: boolean };
export type RecordInvocation = RunFlags & { command: "record"; url: string; save: string };
export type Invocation =
  (CheckFlags & { command: "check" }) | (Flags & { command: "open" }) | RunInvocation | RecordInvocation;

/** The command only has to print `text`, which is its help, its version or a usage error. */
export interface Printout {
  command: "print";
  text: string;
  wrong: boolean;
}

const between = (least: number, most: number, error: string): z.ZodCoercedNumber<string> =>
  z.coerce.number<string>({ error }).min(least, error).max(most, error);

const SIDE = between(200, 3840, "Each side is from 200 to 3840.");
const Viewport = z
  .string()
  .regex(/^\d+x\d+$/, "Give a width and a height, such as 1280x800.")
  .transform((text) => ({ width: text.split("x")[0] ?? "", height: text.split("x")[1] ?? "" }))
  .pipe(z.object({ width: SIDE, height: SIDE }));
const Scale = between(0.5, 4, "Give a number from 0.5 to 4.");
const Steps = between(1, 1_000_000, "Give a number from 1 to 1000000.").int("Give a whole number.");
const Cost = z.union(
  [z.literal("none"), z.coerce.number<string>().positive()],
  'Give US dollars above zero, such as 0.50, or "none".',
);
const Folder = z.string().min(1, "Name a folder.");
const TABLE_OUT = [
  "--out <file>",
  "write the table that the run extracts: .csv, .xlsx or .json",
  checkTablePath,
] as const;

export function parseUsage(args: string[], env: NodeJS.ProcessEnv): Invocation | Printout {
  let text = "";
  let invocation: Invocation | undefined;
  const write = (more: string): void => {
    text += more;
  };
  const program = new Command("tabhand")
    .description(packageJson.description)
    .version(packageJson.version)
    .exitOverride()
    .configureOutput({ writeOut: write, writeErr: write })
    .showHelpAfterError('Run "tabhand help" for the commands, and "tabhand help run" for the flags.');

  withFlags(program.command("open"))
    .description("open a browser with the extension, for a person to use")
    .action((flags) => {
      invocation = { ...flags, command: "open" };
    });
  withRunFlags(program.command("run"))
    .description("do one task, to its end")
    .argument("<task>", "what to do, in plain words", parserOf(commands.start.params.shape.task))
    .option("--attach <file>", "a file that the model may give to a page", readAttachment)
    .option(...TABLE_OUT)
    .action((task, { secret: _secret, ...flags }, command: Command) => {
      const secrets = readSecrets(command, env);
      if (!flags.url && secrets.some(({ site }) => !site))
        command.error("error: --secret needs --url, whose site it is for, or a site of its own after an @.");
      invocation = { ...flags, command: "run", task, secrets };
    });
  withDiskFlags(withRunFlags(program.command("resume")))
    .description("go on with the profile's newest unfinished run")
    .option(...TABLE_OUT)
    .option("--set <NAME=VALUE>", "a password or card number that its routine was given", collect)
    .action(({ secret: _secret, ...flags }, command: Command) => {
      invocation = { ...flags, command: "resume", set: readValues(command), secrets: readSecrets(command, env) };
    });
  withWindowFlags(withBrowserFlags(program.command("record")))
    .description("open a window, and save what you do there as a routine")
    .requiredOption("--url <url>", "the page to start on", parserOf(Connection.shape.baseUrl))
    .requiredOption("--save <file>", "where to write the routine", writablePath)
    .option("--secret <NAME=VARIABLE[@SITE]>", "record that environment variable's password as {{NAME}}", collect)
    .option("--json", "print one JSON event a line")
    .action(({ secret: _secret, ...flags }, command: Command) => {
      invocation = { ...flags, command: "record", secrets: readSecrets(command, env) };
    });
  withRowFlags(withDiskFlags(withRunFlags(program.command("replay"))))
    .description("do a saved routine again, with no model")
    .argument("<file>", "a routine that --save wrote", readRoutineFile)
    .option("--set <NAME=VALUE>", "a parameter's value, in place of the one that was saved", collect)
    .addOption(
      new Option("--trial", "send nothing: stop at the first commit, and show what it would send").conflicts([
        "rows",
        "save",
        "readOnly",
      ]),
    )
    .action((routine: Routine, { secret: _secret, ...flags }, command: Command) => {
      if (!flags.url && !routine.start) command.error("error: this routine has no start page, so it needs --url.");
      checkRowFlags(command, routine);
      if (!flags.files && !flags.trial && uploadsOfGivenFiles(routine).length)
        command.error("error: this routine uploads files. Name them, or their folder, with --files.");
      if (flags.readOnly && flags.rows !== undefined && routine.steps.some(commits))
        command.error("error: this routine makes a change, so --read-only would fail every one of its --rows.");
      const set = readValues(command);
      try {
        // The file's columns give the values that aren't set.
        const parameters = routine.parameters.map((each) =>
          flags.rows === undefined ? each : { ...each, example: "" },
        );
        valuesFor({ ...routine, parameters }, set ?? {});
      } catch (error) {
        command.error(printable(`error: ${messageOf(error)}`));
      }
      invocation = { ...flags, command: "replay", routine, set, secrets: readSecrets(command, env) };
    });
  withSetupFlags(program.command("check"))
    .description("try one step with a test image against each provider that is set up")
    .option("--headless", "has no effect, as a check shows no window")
    .option("--json", "print one JSON event a line")
    .action((flags) => {
      invocation = { ...flags, command: "check" };
    });

  try {
    program.parse(namesCommand(args[0]) ? args : ["open", ...args], { from: "user" });
    return invocation as Invocation;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return { command: "print", text, wrong: error.exitCode !== 0 };
  }
}

/** Commander's own default command would take a mistyped command for an argument of `open`. */
function namesCommand(first = "-"): boolean {
  return !first.startsWith("-") || ["-h", "--help", "-V", "--version"].includes(first);
}

function withFlags(command: Command): Command {
  const url = parserOf(Connection.shape.baseUrl);
  return withWindowFlags(withSetupFlags(command).option("--url <url>", "the page to start on", url));
}

function withWindowFlags(command: Command): Command {
  return command
    .option("--headless", "show no window")
    .option("--viewport <WxH>", "the page's size in CSS pixels", parserOf(Viewport))
    .option("--scale <n>", "the device pixel ratio", parserOf(Scale));
}

function withBrowserFlags(command: Command): Command {
  return command
    .addOption(new Option("--browser <name>", "default: whichever is installed").choices(BROWSER_NAMES))
    .option("--profile <dir>", "where logins, settings and runs are kept", parserOf(Folder));
}

function withSetupFlags(command: Command): Command {
  return withBrowserFlags(command)
    .addOption(new Option("--provider <name>", "who serves the model").choices(ProviderId.options))
    .option("--model <id>", "the model", parserOf(Connection.shape.model))
    .option("--base-url <url>", "the provider's address", parserOf(Connection.shape.baseUrl))
    .addOption(
      new Option("--points <how>", "how a chat or compatible model counts its points").choices(["pixels", "grid"]),
    )
    .option("--text-only", "such a model takes no images, and works from the page's outline");
}

function withRunFlags(command: Command): Command {
  return withFlags(command)
    .addOption(new Option("--ask <when>", "before every action, or only risky ones").choices(AskMode.options))
    .option("--yes", "approve every action and site, but no safety check of the provider")
    .addOption(
      new Option("--read-only", "browse and read, and refuse every change, even with --yes").conflicts("attach"),
    )
    .option(
      "--secret <NAME=VARIABLE[@SITE]>",
      "type that environment variable for {{NAME}}, on that site or the first",
      collect,
    )
    .option(
      "--tool <name>",
      "a hosted tool: search, code, url-context, maps or files=STORE",
      (name, names?: string[]) => collect(parserOf(HostedTool)(name), names),
    )
    .option("--schema <file>", "a JSON Schema that the final answer must match", readSchemaFile)
    .option("--save <file>", "write the completed run there, as a routine", writablePath)
    .option("--max-steps <n>", "fail after this many model turns", parserOf(Steps))
    .option("--max-cost <dollars>", 'the cap on cost, in place of the profile\'s, or "none"', parserOf(Cost))
    .option("--json", "print one JSON event a line, and read approvals as JSON");
}

function withDiskFlags(command: Command): Command {
  return command
    .option("--files <path>", "a folder or a file from which the routine may upload", (path, paths?: string[]) =>
      collect(
        asArgument(() => checkGiven(path)),
        paths,
      ),
    )
    .option("--downloads <dir>", "the folder for the routine's downloads", (path) =>
      asArgument(() => makeFolder(path)),
    );
}

function parserOf<Value>(schema: z.ZodType<Value>): (text: string) => Value {
  return (text) => {
    const { success, data, error } = schema.safeParse(text);
    if (!success) throw new InvalidArgumentError(english(issueMessage(error.issues[0])));
    return data;
  };
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
