import { setTimeout as sleep } from "node:timers/promises";
import { click, type Item, typeText } from "../tests/support/replies.ts";
import type { Site } from "../tests/support/site.ts";

const WAIT_MS = 300;
const SENTENCE = "Please leave the parcel with the neighbours at number twelve if nobody answers the door.";
export const PRESS: Item = click(60, 20);

const HEAD = `<!doctype html><style>
  html.done { background: #00f } body { margin: 0; font: 13px sans-serif } button, input, a { display: block; height: 40px }
  button { width: 120px }
</style><script>const done = () => document.documentElement.classList.add("done")</script>`;

const cell = (index: number): string => `<div><span>Invoice ${index}</span> <a href="#${index}">Open</a></div>`;
const rows = (count: number): string =>
  `<main style="width: 400px">${Array.from({ length: count }, (_, index) => cell(index)).join("")}</main>`;

/** Each page turns blue when the step has had its whole effect. */
export function stepsOn(site: Site): { name: string; url: string; actions: Item[] }[] {
  site.route("/data", (_, response) => sleep(WAIT_MS).then(() => response.end("{}")));
  site.route("/next", async (_, response) => {
    await sleep(WAIT_MS);
    response.writeHead(200, { "content-type": "text/html" }).end(`${HEAD}${rows(200)}<script>done()</script>`);
  });
  const button = (script: string): string => `<button onclick='${script}'>Show</button>`;
  const steps: [name: string, html: string, actions?: Item[]][] = [
    ["click", button("done()") + rows(200)],
    ["click among 15,000 elements", button("done()") + rows(5000)],
    [
      `type ${SENTENCE.length} characters`,
      `<input oninput="value.length === ${SENTENCE.length} && done()">${rows(200)}`,
      [PRESS, typeText(SENTENCE)],
    ],
    [`request of ${WAIT_MS} ms`, button(`fetch("/data").then(done)`) + rows(200)],
    [`animation of ${WAIT_MS} ms`, button(`this.animate({ opacity: 0 }, ${WAIT_MS}).finished.then(done)`) + rows(200)],
    [`link to a page of ${WAIT_MS} ms`, `<a href="/next">Next page</a>${rows(200)}`],
  ];
  return steps.map(([name, html, actions = [PRESS]], index) => ({
    name,
    url: site.route(`/${index}`, HEAD + html),
    actions,
  }));
}

/** A list of 15,000 elements. */
export const largePage = (site: Site): string => site.route("/large", HEAD + rows(5000));

/** A screen full of small text, all of it new after each click. */
export function densePage(site: Site): string {
  const script = `let page = 0;
    function next() {
      const lines = Array.from({ length: 700 }, (_, index) => "Invoice " + (page * 7919 + index * 104729) % 999983);
      document.querySelector("p").textContent = lines.join(", paid in full. ");
      page++;
    }
    next()`;
  return site.route("/dense", `${HEAD}<button onclick="next()">Next page</button><p></p><script>${script}</script>`);
}
