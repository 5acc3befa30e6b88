// Pages that show rows in the ways that sites do, and the calls that read them.
import { callTool, say } from "../support/index.ts";
import type { Model } from "../support/model.ts";
import type { Tabhand } from "../support/tabhand.ts";

export const extract = (args: object = {}) =>
  callTool("extract_table", { table: null, all_pages: true, next: null, max_rows: null, append: false, ...args });

/** Every tenth row and the two after it are equal. */
export const rowsUpTo = (count: number): string[][] =>
  Array.from({ length: count }, (_, at) => (at % 10 < 3 ? ["same", "same"] : [`${at}`.padStart(5, "0"), `Row ${at}`]));

export const cellsOf = (rows: string[][]): string => rows.map((row) => `<tr><td>${row.join("<td>")}`).join("");
export const tableOf = (rows: string[][]): string => `<table><thead><tr><th>Id<th>Name<tbody>${cellsOf(rows)}</table>`;

/** Draws only the rows in view, with elements that it uses again. Unless `numbered`, nothing tells them apart. */
export function virtualGrid(rows: string[][], { numbered = false, height = 400, shown = rows.length } = {}): string {
  return `<div role="grid" ${numbered ? `aria-rowcount="${rows.length + 1}"` : ""}>
    <div role="row"><b role="columnheader">Id</b> <b role="columnheader">Name</b></div>
    <div id="pane" style="height: ${height}px; overflow: auto">
      <div id="sheet" style="position: relative; height: ${rows.length * 20}px"></div>
    </div></div>
    <script>{
      const rows = ${JSON.stringify(rows.slice(0, shown))};
      const pool = Array.from({ length: ${height / 20 + 6} }, () => sheet.appendChild(document.createElement("div")));
      (pane.onscroll = () => {
        const first = Math.max(Math.floor(pane.scrollTop / 20) - 3, 0);
        for (let at = first; at < first + pool.length; at++) {
          const row = Object.assign(pool[at % pool.length], { role: "row", hidden: !rows[at] });
          row.style.cssText = "position: absolute; height: 20px; top: " + at * 20 + "px";
          if (${numbered}) row.ariaRowIndex = at + 2;
          row.innerHTML = (rows[at] ?? []).map((cell) => '<span role="gridcell">' + cell + "</span>").join(" ");
        }
      })();
    }</script>`;
}

/** Runs these calls on the page, and gives what the model was told and the user got. */
export async function extracted(tabhand: Tabhand, model: Model, url: string, ...calls: object[]) {
  model.script(...calls, say("Done."));
  const run = await tabhand.startRun(await tabhand.open(url));
  const state = await run.until((state) => (state.ending || state.pending) && state, 40_000);
  const sheets = await Promise.all(state.tables.map((_, index) => tabhand.send("table", { runId: run.id, index })));
  const told = state.entries.flatMap((entry) => (entry.type === "acted" && !entry.within && entry.note) || []);
  return { run, state, sheets, told };
}

/** Draws only the rows and the columns in view, but always its first column. Unless `numbered`, only places tell them apart. */
export function wideGrid(rows: string[][], numbered: boolean): string {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  return `<div role="grid" style="width: 500px; height: 200px; overflow: auto" ${numbered ? `aria-colcount="${width}"` : ""}>
    <div style="position: relative; width: ${width * 100}px; height: ${height * 20}px"></div></div>
    <script>{
      const [rows, pane] = [${JSON.stringify(rows)}, document.currentScript.previousElementSibling];
      const number = (name, at) => ${numbered} ? \` aria-\${name}index="\${at + 1}"\` : "";
      const inView = (start, size, count) => (_, at) => !at || (at >= Math.floor(start / size) && at <= start / size + count);
      const draw = () => pane.firstElementChild.innerHTML = [...rows.keys()].filter(inView(pane.scrollTop, 20, 10)).map((row) =>
        \`<div role="row"\${number("row", row)} style="position: absolute; display: flex; width: 100%; top: \${row * 20}px">\` +
        [...rows[row].keys()].filter(inView(pane.scrollLeft, 100, 5)).map((at) =>
          \`<div role="\${row ? "gridcell" : "columnheader"}"\${number("col", at)}
            style="position: \${at ? "absolute" : "sticky"}; width: 100px; left: \${at * 100}px">\${rows[row][at]}</div>\`).join("") + "</div>").join("");
      pane.onscroll = () => requestAnimationFrame(draw);
      draw();
    }</script>`;
}
