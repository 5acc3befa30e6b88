import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReadingChoices } from "../../src/batch/file-rows.ts";
import { parameterNamed, type Routine, type Values } from "../../src/schema/routine.ts";
import { DATE_ORDERS } from "../../src/sheets/dates.ts";
import { DECIMAL_MARKS } from "../../src/sheets/numbers.ts";
import { printable } from "../wording.ts";
import { problemWithOut } from "./output.ts";

export interface ReadingFlags extends ReadingChoices {
  sheet?: string;
  /** By a parameter's name, the header or the number of the column that fills it. */
  column?: Values;
  headerRow?: number;
}

export interface RowFlags extends ReadingFlags {
  rows?: string;
  /** Numbers of rows, all that are done, or those that the ledger can't compare with what was sent. */
  resend?: (number | "done" | "unmatched")[];
  out?: string;
}

const NEED_ROWS = ["sheet", "column", "headerRow", "dateOrder", "decimalMark", "hiddenRows", "resend"];

export function withRowFlags(command: Command): Command {
  return command
    .option("--rows <file>", "a CSV, xlsx, xls or ods file whose headers name the parameters: one replay for each row")
    .option("--sheet <name>", "which sheet of that workbook")
    .option("--column <NAME=HEADER>", "the column that fills a parameter, by its header or its number", readColumn)
    .option("--header-row <n>", "the row that holds the headers, or 0 for none", readHeaderRow)
    .addOption(new Option("--date-order <order>", "how to read a date such as 01/02/2031").choices(DATE_ORDERS))
    .addOption(new Option("--decimal-mark <mark>", "how to read a number such as 1.200").choices(DECIMAL_MARKS))
    .option("--hidden-rows", "also enter the rows that are hidden or filtered out")
    .option(
      "--resend <rows>",
      'send these rows even if they were sent before: numbers such as 4,17, "done" or "unmatched"',
      readResend,
    )
    .option("--out <file>", "where the results go, as .csv, .xlsx or .json");
}

/** Ends the command as wrong usage where the flags don't go together. */
export function checkRowFlags(command: Command, routine: Routine): void {
  const { rows, column = {}, out, save, set = [] } = command.opts<RowFlags & { save?: string; set?: string[] }>();
  const isGiven = (name: string): boolean => NEED_ROWS.includes(name) && command.getOptionValue(name) !== undefined;
  const stray = rows === undefined && command.options.find((option) => isGiven(option.attributeName()));
  if (stray) command.error(`error: ${stray.long} needs --rows.`);
  const filled = new Set(set.map((pair) => parameterNamed(routine, pair.split("=")[0] ?? "")));
  for (const name of Object.keys(column)) {
    const parameter = parameterNamed(routine, name);
    const known = routine.parameters.map((each) => `"${each.name}"`).join(", ");
    if (!parameter)
      command.error(printable(`error: --column: the routine has no parameter "${name}". It has ${known || "none"}.`));
    if (filled.has(parameter)) command.error(printable(`error: --column: "${name}" is given twice.`));
    filled.add(parameter);
  }
  if (rows !== undefined && save)
    command.error("error: --save keeps a model's repairs, and with --rows there are none.");
  const inputs = [command.args[0], rows].filter((path) => path !== undefined);
  const problem = out !== undefined && problemWithOut(out, inputs);
  if (problem) command.error(`error: --out ${problem}`);
}

function readColumn(pair: string, earlier: Values = {}): Values {
  const [, name, header] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
  if (!name || !header) throw new InvalidArgumentError("Write it as NAME=HEADER.");
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError("That parameter is given twice.");
  return { ...earlier, [name]: header };
}

function readHeaderRow(text: string): number {
  if (!/^\d{1,7}$/.test(text)) throw new InvalidArgumentError("Give a row's number, or 0 for a file without a header.");
  return Number(text);
}

function readResend(text: string, earlier: RowFlags["resend"] = []): RowFlags["resend"] {
  if (!/^(done|unmatched|[1-9]\d*)(,(done|unmatched|[1-9]\d*))*$/.test(text))
    throw new InvalidArgumentError('Give row numbers such as 4,17, "done" or "unmatched".');
  return [
    ...earlier,
    ...text.split(",").map((word) => (word === "done" || word === "unmatched" ? word : Number(word))),
  ];
}
