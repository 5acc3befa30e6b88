import { expect } from "vitest";
import { test } from "../support/index.ts";
import { cellsOf, extract, extracted, tableOf } from "./pages.ts";

const ROWS = Array.from({ length: 10 }, (_, at) => [`${at + 1}`, `Row ${at + 1}`]);

/** Five pages. `pager` is the source of a function from the page's number to the pager's markup. */
const paged = (pager) => `${tableOf([])}<div id="below"></div><script>
  const link = (to, words = to) => \`<a href="javascript:go(\${to})">\${words}</a> \`;
  const block = (page, from = page < 4 ? 1 : 4) => [0, 1, 2].map((n) => from + n).filter((n) => n < 6).map((n) => n === page ? \`<b>\${n}</b> \` : link(n)).join("");
  const options = (page, label = String) => [1, 2, 3, 4, 5].map((n) => \`<option \${n === page ? "selected" : ""}>\${label(n)}</option>\`).join("");
  const go = (page) => {
    document.querySelector("tbody").innerHTML = ${JSON.stringify(ROWS.map((row) => cellsOf([row])))}.slice(page * 2 - 2, page * 2).join("");
    below.innerHTML = (${pager})(page);
  };
  go(1)</script>`;

test.for([
  [
    "numbers in blocks, with an ellipsis",
    `(page) => page < 4 ? block(page) + link(4, "…") : link(3, "…") + block(page)`,
  ],
  [
    "numbers in blocks, whose Next leads to the next block",
    `(page) => block(page) + (page < 4 ? link(4, "Next") : "")`,
  ],
  [
    "a drop-down list beside one of page sizes",
    `(page) => \`<p>Rows <select><option>2<option>5</select><p>Page <select onchange="go(this.selectedIndex + 1)">\${options(page)}</select>\``,
  ],
  [
    "a drop-down list of ranges, with a button",
    `(page) => \`<select id="to">\${options(page, (n) => n * 2 - 1 + "-" + n * 2)}</select><button onclick="go(to.selectedIndex + 1)">Go</button>\``,
  ],
  [
    "an icon that only a script makes a control",
    `(page) => { below.className = "pager"; below.onclick = () => go(page + 1);
      return \`\${page} / 5 <i class="chevron-right \${page < 5 ? "" : "disabled"}" style="cursor: pointer; padding: 9px"></i>\` }`,
  ],
])("every page is read through %s", async ([, pager], { tabhand, model, site }) => {
  const { sheets, state } = await extracted(tabhand, model, site.page(paged(pager)), extract());
  expect([sheets[0].rows, state.tables[0].stop, state.tables[0].gaps]).toEqual([ROWS, "end", []]);
});

test("a pager that is not understood is no last page", async ({ tabhand, model, site }) => {
  const url = site.page(paged(`(page) => '<nav class="pagination">' + link(2, "Ymlaen") + "</nav>"`));
  const { state, told } = await extracted(tabhand, model, url, extract());
  expect([state.tables[0].stop, told[0]]).toEqual(["unsure", expect.stringContaining('"controlsNearby":["Ymlaen"]')]);
});

test("a row that says it is loading is no page, and a request that is refused is no end", async ({
  tabhand,
  model,
  site,
}) => {
  site.route("/rows", ({ path }, response) => {
    const page = Number(/\d+$/.exec(path));
    response.writeHead(page < 3 ? 200 : 429).end(cellsOf(ROWS.slice(page * 2 - 2, page * 2)));
  });
  const url = site.page(`${tableOf(ROWS.slice(0, 2))}<button>Next</button><script>
    let page = 1;
    const [body, next] = document.querySelectorAll("tbody, button");
    next.onclick = async () => {
      next.disabled = true;
      body.innerHTML = "<tr><td>Loading…<td>";
      const reply = await fetch("/rows?" + ++page);
      const html = await reply.text();
      if (reply.ok) setTimeout(() => { body.innerHTML = html; next.disabled = false }, 1300);
    };</script>`);
  const { sheets, state } = await extracted(tabhand, model, url, extract());
  expect([sheets[0].rows, state.tables[0].stop]).toEqual([ROWS.slice(0, 4), "refused"]);

  const feed = site.page(
    `<ul>${'<li style="height: 500px">Post'.repeat(4)}</ul><script>onscroll = () => fetch("/rows?3")</script>`,
  );
  expect((await extracted(tabhand, model, feed, extract())).state.tables).toMatchObject([{ rows: 4, stop: "refused" }]);
});
