import { z } from "../base/zod.ts";
import { defineTool, type Tool } from "../run/tool.ts";
import { Recipe } from "../schema/table.ts";
import { extract } from "../tables/extract.ts";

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
  }),
  changesPage: true,
  use({ table, all_pages: allPages, next, max_rows: most, append }, run, { open }) {
    const mostRows = most && most >= 1 ? Math.min(Math.floor(most), Number.MAX_SAFE_INTEGER) : undefined;
    const options = { allPages, next: next ? { name: next } : undefined, mostRows };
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
    return data ? { use: (run, { open }) => extract(run, open, data) } : asked.prepare(args);
  },
};
