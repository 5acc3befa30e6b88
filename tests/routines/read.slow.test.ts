import { expect } from "vitest";
import { callTool, test, typeText } from "../support/index.ts";
import { collect, replay, show } from "./show.ts";

const ORDERS = {
  "A-7": {
    owner: "Ann Lee",
    due: "13 Jan 2031",
    ref: "PO-9007",
    total: "12.50",
    title: "Paper",
    agent: "Jon Bon",
    box: "B-101",
    zone: "North",
    stock: "40",
  },
  "A-70": {
    owner: "Mary Ann",
    due: "2 Feb 2032",
    ref: "",
    total: "1,300.00",
    title: "Ink and toner",
    agent: "Don Lon",
    box: "B-202",
    zone: "South",
    stock: "5",
  },
};

/** Each value stands in another kind of place. */
function orderPage(code) {
  const { owner, due, ref, total, title, agent, box, zone } = ORDERS[code];
  const codes = Object.keys(ORDERS);
  return `<!doctype html><meta charset=utf-8><h1>Shop</h1><div class=subject><h3>${title}</h3></div><h3>Details</h3>
    <div><div class=label><span>Reference</span>:</div><div>${ref}</div></div>
    <div><div class=label>Owner:</div><div><img alt=""> <a href=#>${owner}</a></div></div>
    <dl><dt>Due <i class=icon></i><dd>${due}<dt>Packing<dd>${box}</dl>
    <p><b>Total</b> €${total}<br><b>Paid</b> no
    <p>Handled by <a href=#>${agent}</a> on ${due}.
    <table><thead><tr><th colspan=2><th><button>Code</button><th>Stock<td colspan=2></thead>
      ${codes.map((each) => `<tr><td><input type=checkbox><td><a href=#>Edit</a><td>${each}<td>${ORDERS[each].stock}`).join("")}</table>
    <iframe srcdoc="<label>Zone <input readonly value='${zone}'></label>"></iframe>`;
}

test("values are read anew by their places, a copied one follows, and the new record's number is a result", async ({
  tabhand,
  model,
  site,
  otherSite,
}) => {
  const url = site.page(
    "<form action=/order><label>Code <input id=code name=code></label><button id=find>Find</button></form>",
  );
  site.route("/order", ({ path }, response) => {
    const code = path.split("=")[1];
    response.writeHead(200, { "content-type": "text/html" }).end(ORDERS[code] ? orderPage(code) : "<p>Nothing here.");
  });
  const form = otherSite.page(
    "<form method=post action=/slips><label>Note <input id=note name=note></label><button id=send>Submit</button></form>",
  );
  const slips = collect(
    otherSite,
    "/slips",
    () => `<p role=status>Slip <a href=#>#${700 + slips.length}</a> was created.`,
  );
  const names = {
    Owner: "owner",
    "Due date": "due",
    Ref: "ref",
    Total: "total",
    Title: "title",
    Agent: "agent",
    Zone: "zone",
    Stock: "stock",
  };
  const reads = Object.entries(names).map(([name, key]) => callTool("read_value", { name, text: ORDERS["A-7"][key] }));
  const turns = [
    ["#code", typeText("A-7"), "#find"],
    reads,
    callTool("navigate", { url: form }),
    ["#note", typeText("Take B-101"), "#send"],
  ];
  const shown = await show({ tabhand, model }, url, turns, "Make a slip for order A-7.");
  expect(shown.routine.parameters.map(({ name }) => name)).toEqual(["Code"]);
  expect(JSON.stringify(shown.routine.steps)).not.toMatch(/Ann Lee|2031|PO-9007|12\.50|Paper|Jon|B-101|North|701/);

  const run = await replay(tabhand, shown, { Code: "A-70" });
  expect(await run.ended()).toMatchObject({ status: "completed" });
  const read = (await run.state()).entries.filter(({ type }) => type === "read");
  expect(Object.fromEntries(read.map(({ name, value }) => [name, value]))).toEqual({
    ...Object.fromEntries(Object.entries(names).map(([name, key]) => [name, ORDERS["A-70"][key]])),
    Packing: "B-202",
    Number: "702",
  });

  const missing = await (await replay(tabhand, shown, { Code: "A-8" })).ended();
  expect(JSON.stringify(missing)).toContain("not found");
  expect(slips).toEqual([{ note: "Take B-101" }, { note: "Take B-202" }]);
}, 90_000);
