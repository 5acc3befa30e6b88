import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { Batch } from "../support/batch.ts";
import { test } from "../support/index.ts";
import { routineOf } from "./show.ts";

const button = (name) => ({ role: "button", name });
const click = (name) => ({ do: "click", target: button(name) });
const fill = (name, value) => ({ do: "fill", target: { role: "textbox", name }, value });
const columns = (...names) => names.map((name) => ({ name, kind: "text", example: "" }));
const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

/** Exports an order by GET, by POST or from a script. Every file has the same name. */
function serveOrders(site) {
  site.route("/export", ({ path, body }, response) => {
    const fields = new URLSearchParams(body || path.split("?")[1]);
    const headers = { "content-type": "text/csv", "content-disposition": 'attachment; filename="export.csv"' };
    response.writeHead(200, headers).end(`rows of ${fields.get("order")}${fields.get("pin") ?? ""}`);
  });
  return site.page(`<form action="/export"><input name="order" id="typed" aria-label="Order"><button>Download</button></form>
    <form action="/export" method="post" onsubmit="copy.value = typed.value"><input type="hidden" name="order" id="copy">
    <input type="password" name="pin" aria-label="PIN"><button>Export</button></form><button id="label">Label</button><script>
    label.onclick = () => {
      const href = URL.createObjectURL(new Blob(["label of " + typed.value]));
      Object.assign(document.createElement("a"), { href, download: "label.txt" }).click();
      URL.revokeObjectURL(href);
    };</script>`);
}

/** Takes one file in a hidden field with a label, and one in a drop zone. */
function serveArchive(site) {
  const received = [];
  site.route("/archive", ({ body }, response) => {
    received.push(JSON.parse(body));
    response.writeHead(200).end();
  });
  const url =
    site.page(`<input type="password" id="pin" aria-label="PIN"><label>Scan <input type="file" id="scan" hidden></label>
    <div id="zone" style="height: 60px">Drop here</div><button id="send">Submit</button><p id="said" role="status"></p><script>
    let dropped = [];
    zone.ondragover = (event) => event.preventDefault();
    zone.ondrop = (event) => { event.preventDefault(); dropped = [...event.dataTransfer.files]; };
    send.onclick = async () => {
      const files = await Promise.all([...scan.files, ...dropped].map(async (file) => file.name + ": " + (await file.text())));
      await fetch("/archive", { method: "POST", body: JSON.stringify([pin.value, ...files].filter(Boolean)) });
      said.textContent = "Filed";
    };</script>`);
  return { url, received };
}

const FILING = [
  { do: "upload", target: button("Scan"), file: "{Scan}" },
  { do: "upload", target: { role: "generic", name: "Drop here" }, file: "{Sheet}", drop: true },
  { ...click("Submit"), expect: { texts: ["Filed"] } },
];

test("the command names each row's downloads, passes one on to another site, and uploads only from the given folder", async ({
  command,
  site,
  otherSite,
  folder,
}) => {
  const archive = serveArchive(otherSite);
  const steps = [
    fill("Order", "{Order}"),
    fill("PIN", "{{PIN}}"),
    click("Export"),
    { do: "download", name: "Sheet", saveAs: "{Order}" },
    click("Label"),
    { do: "download", name: "Label", saveAs: "{Order} *" },
    { do: "open", url: archive.url },
    fill("PIN", "{{PIN}}"),
    ...FILING,
  ];
  const [routine, rows, out, scans, saved] = ["r.json", "rows.csv", "out.json", "scans", "saved"].map((name) =>
    join(folder, name),
  );
  for (const each of [scans, saved]) mkdirSync(each);
  writeFileSync(routine, JSON.stringify(routineOf(serveOrders(site), steps, columns("Order", "Scan"))));
  writeFileSync(rows, "Order,Scan\nA1,a.txt\nB2,../rows.csv\n../C3,\n");
  writeFileSync(join(scans, "a.txt"), "signed");
  writeFileSync(join(saved, "A1.csv"), "mine");
  const secrets = ["--secret", "PIN=FIRST", "--secret", `PIN=SECOND@${otherSite.origin}`];
  const flags = ["--rows", rows, "--out", out, "--files", scans, "--downloads", saved, "--yes", ...secrets];
  const replay = command(["replay", routine, ...flags], { FIRST: "-first", SECOND: "second", HOME: folder });
  expect(await replay.exited).toBe(1);
  expect(JSON.parse(readFileSync(out, "utf8")), replay.stdout).toMatchObject([
    { status: "done", Sheet: "A1 (2).csv", Label: "A1 label.txt" },
    { status: "failed", reason: expect.stringContaining("not among the files") },
    { status: "done", Sheet: "_C3.csv" },
  ]);
  expect(contentsOf(saved)).toEqual({
    "A1.csv": "mine",
    "A1 (2).csv": "rows of A1-first",
    "A1 label.txt": "label of A1",
    "_C3.csv": "rows of ../C3-first",
    "_C3 label.txt": "label of ../C3",
  });
  expect(archive.received).toEqual([
    ["second", "a.txt: signed", "A1 (2).csv: rows of A1-first"],
    ["second", "_C3.csv: rows of ../C3-first"],
  ]);
});

test.for(["Download", "Label"])(
  "the batch's page takes files and a folder, and passes on what %s gives",
  async (name, { tabhand, site }) => {
    const archive = serveArchive(site);
    const steps = [
      fill("Order", "{Order}"),
      click(name),
      { do: "download", name: "Sheet", saveAs: "{Order}" },
      { do: "open", url: archive.url },
      ...FILING,
    ];
    const routine = { ...routineOf(serveOrders(site), steps, columns("Order", "Scan")), id: name };
    const batch = await Batch.of(tabhand, routine, "Order,Scan\nA1,a.txt\nB2,B.TXT\n");
    const page = await tabhand.open(`popup/tab.html#batches/${batch.id}`);
    await page.shows("Still missing (2): a.txt, B.TXT");
    await page.evaluate(() => {
      const { items, files } = new DataTransfer();
      for (const name of ["a.txt", "b.txt", "other.txt"]) items.add(new File([`text of ${name}`], name));
      Object.assign(document.querySelector("[name=given-files]"), { files }).dispatchEvent(new Event("change"));
    });
    await page.shows("Files ready: 2");
    const chosen = `tabhand-test-${crypto.randomUUID()}`;
    await page.click("[name=folder]");
    await page.type(chosen);
    await page.press("Enter");
    await batch.until(({ downloadFolder }) => downloadFolder);
    await tabhand.send("startBatch", { batchId: batch.id, options: { approveAll: true } });
    await batch.atRest();

    const paths = await tabhand.evaluate(
      async (chosen) => (await chrome.downloads.search({ query: [chosen] })).map(({ filename }) => filename),
      chosen,
    );
    const saved = dirname(paths[0] ?? chosen);
    onTestFinished(() => void (saved.endsWith(chosen) && existsSync(saved) && rmSync(saved, { recursive: true })));
    expect((await batch.rows()).map(({ status, reason }) => reason ?? status)).toEqual(["done", "done"]);
    const [words, ending] = name === "Label" ? ["label of", "txt"] : ["rows of", "csv"];
    expect(contentsOf(saved)).toEqual({ [`A1.${ending}`]: `${words} A1`, [`B2.${ending}`]: `${words} B2` });
    expect(archive.received).toEqual([
      ["a.txt: text of a.txt", `A1.${ending}: ${words} A1`],
      ["b.txt: text of b.txt", `B2.${ending}: ${words} B2`],
    ]);
  },
);
