// Lists whose records are easily taken for one another.

/** Plain boxes, found by any part of a name, which the search marks. */
export function peoplePage(query: string): string {
  const found = ["Bo Ray", "Cy Fox", "Mary Ann Lee"].filter((name) => query && name.includes(query));
  const card = (name: string): string =>
    `<div class="card"><div>${name.replace(query, "<span class=highlight>$&</span>")}</div><div>Seen ${name.length} minutes ago</div>
    <form method="post" action="/removed"><input type="hidden" name="who" value="${name}"><button>Remove</button></form></div>`;
  return `<form><input type="search" name="q" aria-label="Name"></form><p>Results for <b>${query}</b></p><div>${found.map(card).join("")}</div>`;
}

const PARCELS = { "PK-11": "Garden hose", "PK-22": "Desk lamp", "PK-330": "Tape", "PK-331": "Glue" };

/** A result shows its contents, and only its own page has its code. */
export function parcelsPage(query: string): string {
  const found = Object.entries(PARCELS).filter(([code]) => query && code.includes(query));
  const items = found.map(([code, name]) => `<li><a href="/parcel?code=${code}">${name}</a>`);
  return `<ul><li><a href="/help">Guide</a></ul><form><input name="q" aria-label="Find"></form><ul id="found">${items.join("")}</ul>`;
}

export function parcelPage(code: string): string {
  return `<h1>Parcel</h1><dl><dt>Code<dd>${code}</dl><form method="post" action="/shelved"><input type="hidden" name="code" value="${code}">
    <table><thead><tr><th>Field<th>Type<th>Value</thead><tr><td>shelf<td>int<td><input name="fields[multi_edit][0][9f2c]"></table><button>Submit</button></form>`;
}

const STOCK = [
  ["BX-10", "", "14", "5"],
  ["BX-20", "BX-10", "31", "8"],
  ["TP-05", "LB-07", "", "31"],
];

const cell = (role: string, text: string, column: number): string =>
  `<div role="${role}" aria-colindex="${column}">${text}</div>`;

const pane = (cells: (row: string[], role: string, at: number) => string): string =>
  [["Code", "Replaces", "On hand", "Minimum"], ...STOCK]
    .map(
      (row, at) =>
        `<div role="row" aria-rowindex="${at + 1}">${cells(row, at ? "gridcell" : "columnheader", at)}</div>`,
    )
    .join("");

/** The codes are pinned in a pane of their own. A click on a number edits it, and the ticked rows can be moved by a menu. */
export const STOCK_GRID = `<style>[role=grid], [role=row] { display: flex } [aria-colindex] { width: 110px; height: 30px } input { max-width: 90px }</style>
<div role="grid">
  <div>${pane(([code], role, at) => cell(role, at ? `<input type="checkbox" name="pick[${at}]" value="${code}">` : "", 1) + cell(role, code, 2))}</div>
  <div id="rest">${pane((row, role) =>
    row
      .slice(1)
      .map((text, at) => cell(role, text, at + 3))
      .join(""),
  )}</div>
</div>
<button id="open" onclick="menu.hidden = false">Store</button>
<div id="menu" hidden><button>North</button> <button>South</button> <button>North annex</button></div><p id="said" role="status">
<script>
const send = (values) => fetch("/stock", { method: "POST", body: new URLSearchParams(values) }).then(() => said.textContent = "Saved");
let edit = "";
rest.onclick = ({ target }) => {
  if (target.role !== "gridcell") return;
  const field = Object.assign(document.createElement("input"), { value: target.textContent });
  target.replaceChildren(field);
  field.focus();
  field.select();
  field.onkeydown = ({ key }) => {
    if (key !== "Enter") return;
    edit = [target.parentNode.ariaRowIndex, target.ariaColIndex, field.value].join();
    target.textContent = field.value;
  };
};
menu.onclick = ({ target }) => {
  menu.hidden = true;
  const code = document.querySelector(":checked").value;
  const reason = prompt("Enter a reason for " + code + ":");
  if (reason) send({ code, store: target.textContent, reason, edit });
};
</script>`;
