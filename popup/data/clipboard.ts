import { FORMULA, type Sheet } from "../../src/sheets/write.ts";

/** Puts the rows on the clipboard, as a table and as text with tabs. It must follow a click. Says whether it worked. */
export function copyToClipboard(sheet: Sheet): boolean {
  const { text, html } = clipboardFormsOf(sheet);
  let copied = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.clipboardData?.setData("text/html", html);
    event.preventDefault();
    copied = true;
  };
  // Unlike `navigator.clipboard`, this works in the in-page popup whatever the site's permissions policy.
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

export function clipboardFormsOf({ headers, rows }: Sheet): { text: string; html: string } {
  const lines = [headers, ...rows].map((row) => row.map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell)));
  const quoted = (cell: string): string => (/[\t\r\n"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  // Excel's own styles keep a line break within its cell, and the zeros at the start of a number.
  const cellOf = (cell: string): string => {
    const escaped = cell.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    const style = /^(0\d|\d{16})/.test(cell) ? String.raw` style='mso-number-format:"\@"'` : "";
    return `<td${style}>${escaped.replaceAll("\n", '<br style="mso-data-placement:same-cell">')}</td>`;
  };
  return {
    text: lines.map((line) => line.map(quoted).join("\t")).join("\n"),
    html: `<table>${lines.map((line) => `<tr>${line.map(cellOf).join("")}</tr>`).join("")}</table>`,
  };
}
