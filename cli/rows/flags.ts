import { type Command, InvalidArgumentError } from "commander";
import { problemWithOut } from "./output.ts";

export interface RowFlags {
  rows?: string;
  sheet?: string;
  /** Numbers of rows, all that are done, or those that the ledger can't compare with what was sent. */
  resend?: (number | "done" | "unmatched")[];
  out?: string;
}

export function withRowFlags(command: Command): Command {
  return command
    .option("--rows <file>", "a CSV or xlsx file whose headers name the parameters: one replay for each row")
    .option("--sheet <name>", "which sheet of that workbook")
    .option(
      "--resend <rows>",
      'send these rows even if they were sent before: numbers such as 4,17, "done" or "unmatched"',
      readResend,
    )
    .option("--out <file>", "where the results go, as .csv, .xlsx or .json");
}

/** Ends the command as wrong usage where the flags don't go together. */
export function checkRowFlags(command: Command): void {
  const { rows, sheet, resend, out, save } = command.opts<RowFlags & { save?: string }>();
  if (rows === undefined && (sheet || resend)) command.error("error: --sheet and --resend need --rows.");
  if (rows !== undefined && save)
    command.error("error: --save keeps a model's repairs, and with --rows there are none.");
  const inputs = [command.args[0], rows].filter((path) => path !== undefined);
  const problem = out !== undefined && problemWithOut(out, inputs);
  if (problem) command.error(`error: --out ${problem}`);
}

function readResend(text: string, earlier: RowFlags["resend"] = []): RowFlags["resend"] {
  if (!/^(done|unmatched|[1-9]\d*)(,(done|unmatched|[1-9]\d*))*$/.test(text))
    throw new InvalidArgumentError('Give row numbers such as 4,17, "done" or "unmatched".');
  return [
    ...earlier,
    ...text.split(",").map((word) => (word === "done" || word === "unmatched" ? word : Number(word))),
  ];
}
