import { equalsAny } from "../word-table.ts";

/** Whether a cell labels a spreadsheet's row of totals. */
export const isTotalLabel = equalsAny({
  en: "total, totals, grand total, grand totals, subtotal, subtotals, sub-total, sub-totals, sum",
  nl: "totaal",
  de: "summe, gesamt",
  es: "suma",
  pt: "soma",
  it: "totale",
  ru: "итого",
  zh: "合计, 合計",
});
