// The flags that several commands share, and how their values are parsed.

import { type Command, InvalidArgumentError, Option } from "commander";
import { english } from "../src/base/english.ts";
import { issueMessage } from "../src/base/message-schema.ts";
import { z } from "../src/base/zod.ts";
import { AskMode, Connection, HostedTool, ProviderId } from "../src/schema/settings.ts";
import { checkGiven } from "./disk/given-files.ts";
import { makeFolder } from "./disk/keep-download.ts";
import { asArgument } from "./files.ts";
import { BROWSER_NAMES } from "./launcher/driver.ts";
import { writablePath } from "./routine-file.ts";
import { readSchemaFile } from "./schema-file.ts";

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
export const Folder = z.string().min(1, "Name a folder.");

export function withFlags(command: Command): Command {
  const url = parserOf(Connection.shape.baseUrl);
  return withWindowFlags(withSetupFlags(command).option("--url <url>", "the page to start on", url));
}

export function withWindowFlags(command: Command): Command {
  return command
    .option("--headless", "show no window")
    .option("--viewport <WxH>", "the page's size in CSS pixels", parserOf(Viewport))
    .option("--scale <n>", "the device pixel ratio", parserOf(Scale));
}

export function withBrowserFlags(command: Command): Command {
  return command
    .addOption(new Option("--browser <name>", "default: whichever is installed").choices(BROWSER_NAMES))
    .option("--profile <dir>", "where logins, settings and runs are kept", parserOf(Folder));
}

export function withSetupFlags(command: Command): Command {
  return withBrowserFlags(command)
    .addOption(new Option("--provider <name>", "who serves the model").choices(ProviderId.options))
    .option("--model <id>", "the model", parserOf(Connection.shape.model))
    .option("--base-url <url>", "the provider's address", parserOf(Connection.shape.baseUrl))
    .addOption(
      new Option("--points <how>", "how a chat or compatible model counts its points").choices(["pixels", "grid"]),
    )
    .option("--text-only", "such a model takes no images, and works from the page's outline");
}

export function withRunFlags(command: Command): Command {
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

export function attachOption(): Option {
  const description = 'work in your own browser, where approvals then appear; it needs "tabhand connect" first';
  return new Option("--attach-browser", description).conflicts(["headless", "profile", "viewport", "scale"]);
}

export function withDiskFlags(command: Command): Command {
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

export function parserOf<Value>(schema: z.ZodType<Value>): (text: string) => Value {
  return (text) => {
    const { success, data, error } = schema.safeParse(text);
    if (!success) throw new InvalidArgumentError(english(issueMessage(error.issues[0])));
    return data;
  };
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
