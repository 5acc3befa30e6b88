import { Command, CommanderError, Option } from "commander";
import packageJson from "../package.json" with { type: "json" };
import { messageOf } from "../src/base/async.ts";
import { z } from "../src/base/zod.ts";
import { commands } from "../src/protocol/commands/index.ts";
import { uploadsOfGivenFiles } from "../src/routines/files.ts";
import { valuesFor } from "../src/routines/values.ts";
import type { Routine } from "../src/schema/routine.ts";
import { Connection } from "../src/schema/settings.ts";
import { commits } from "../src/state/replay-progress.ts";
import { checkTablePath, readAttachment } from "./files.ts";
import {
  attachOption,
  collect,
  Folder,
  parserOf,
  withBrowserFlags,
  withDiskFlags,
  withFlags,
  withRunFlags,
  withSetupFlags,
  withWindowFlags,
} from "./flags.ts";
import type { Invocation } from "./invocation.ts";
import { readRoutineFile, readValues, writablePath } from "./routine-file.ts";
import { checkRowFlags, withRowFlags } from "./rows/flags.ts";
import { readSecrets } from "./secrets.ts";
import { printable } from "./wording.ts";

/** The command only has to print `text`, which is its help, its version or a usage error. */
export interface Printout {
  command: "print";
  text: string;
  wrong: boolean;
}

const ExtensionId = z.string().regex(/^[a-p]{32}$/, "Give the 32 letters that the extension's settings show.");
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
    .addOption(attachOption())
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
    .addOption(attachOption())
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
  withDiskFlags(withWindowFlags(withBrowserFlags(program.command("mcp"))))
    .description("serve an MCP client: in your own browser, or with --headless or --profile in one that it starts")
    .option("--yes", "in a browser that it starts, approve every action and site")
    .option("--read-only", "browse and read, and refuse every change")
    .option("--secret <NAME=VARIABLE@SITE>", "type that environment variable for {{NAME}}, on that site", collect)
    .action(({ secret: _secret, ...flags }, command: Command) => {
      const secrets = readSecrets(command, env);
      if (secrets.some(({ site }) => !site))
        command.error("error: --secret needs its site after an @, such as PASSWORD=CRM_PASSWORD@crm.example.com.");
      invocation = { ...flags, command: "mcp", secrets, attachBrowser: !flags.headless && !flags.profile };
    });
  program
    .command("connect")
    .description("let agents and scripts reach the extension in your own browsers")
    .option("--undo", "take that back")
    .option("--extension-id <id>", "the id that a store gave the extension in Chrome", (id, ids?: string[]) =>
      collect(parserOf(ExtensionId)(id), ids),
    )
    .option("--profile <dir>", "also the Chrome that the command opens on that profile", parserOf(Folder))
    .action((flags) => {
      invocation = { ...flags, command: "connect" };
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
