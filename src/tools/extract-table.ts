import { z } from "../base/zod.ts";
import { defineTool, type Tool } from "../run/tool.ts";
import { ColumnChoice, LONGEST_COLUMN_NAME, Recipe } from "../schema/table.ts";
import { extract, rearrange } from "../tables/extract.ts";

const asked = defineTool({
  name: "extract_table",
  description:
    "Copies a table, a grid or a repeated list (results, cards) from the page into a file for the user, exactly, " +
    "scrolling and turning pages by itself. Always use it when the user wants rows as data or in a spreadsheet. " +
    "You get a summary and a sample. Set filters and go to the first page beforehand.",
  schema: z.object({
    table: z
      .string()
      .nullable()
      .describe("Words of its title or headers, or its number. If unclear or null, you may get a list to choose from."),
    all_pages: z.boolean().describe("Whether to click through to the following pages."),
    next: z
      .string()
      .nullable()
      .describe("The name of the control that brings the next rows. Null finds the usual ones."),
    max_rows: z.number().nullable().describe("The most rows that this call adds. Null for all."),
    append: z.boolean().describe("Adds to the last table, without the rows that it already has from this page."),
    columns: z
      .array(z.object({ from: z.string(), name: z.string().nullable() }))
      .nullable()
      .describe(
        "The columns to keep, in order: each one's header, and a new name or null. Null keeps all that hold data. " +
          "With append and max_rows 0, only the last table's columns change.",
      ),
  }),
  changesPage: true,
  use({ table, all_pages: allPages, next, max_rows: most, append, columns: wished }, run, { open }) {
    const columns = ColumnChoice.safeParse(
      wished?.map(({ from, name }) => ({ from, name: name?.trim().slice(0, LONGEST_COLUMN_NAME) || undefined })),
    ).data;
    const last = run.state.tables.at(-1);
    if (columns && last && append && most === 0) return rearrange(run, last, columns);
    const mostRows = most && most >= 1 ? Math.min(Math.floor(most), Number.MAX_SAFE_INTEGER) : undefined;
    const options = { allPages, next: next ? { name: next } : undefined, mostRows, columns };
    return extract(run, open, { wish: table, options, append });
  },
});

/**
 * The arguments that repeat an earlier call, from the `replay` field of its log entry. No model is told of this form.
 */
const RepeatedExtraction = z.object({ recipe: Recipe, append: z.boolean() });

export const extractTable: Tool = {
  ...asked,
  prepare(args) {
    const { data } = RepeatedExtraction.safeParse(args);
    if (data) return { use: (run, { open }) => extract(run, open, data) };
    // A model that is not held to the schema may leave the columns out.
    return asked.prepare(args && typeof args === "object" ? { columns: null, ...args } : args);
  },
};
