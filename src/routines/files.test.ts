import { expect, onTestFinished, test, vi } from "vitest";
import { actionsCall, FakeRun, toolCall } from "../../tests/support/fake-run.ts";
import { safeFolder } from "../base/file-names.ts";
import { Redactor } from "../gate/secrets/redactor.ts";
import { addAttachments } from "../run/attachments.ts";
import { Routine } from "../schema/routine.ts";
import { describeRoutineStep } from "./describe.ts";
import { finderOf, namingOf } from "./files.ts";
import { learn } from "./learn/learn.ts";
import { whyOnlyTried } from "./only-tried.ts";
import { outcomeOf } from "./outcome.ts";

test.each([
  ["{Key}", "INV-7", "report.pdf", "INV-7.pdf"],
  ["{Key}.PDF", "7", "report.pdf", "7.pdf"],
  ["{Key} *", "a*b", "dump.tar.gz", "a_b dump.tar.gz"],
  ["{Key}", "../../.ssh/config", "x.txt", "_.._.ssh_config.txt"],
  ["{Key}", "C:\\run.exe", "x.pdf", "C__run.exe.pdf"],
  ["{Key}", "run.exe", "README", "run_exe"],
  ["{Key}", "con", "x.csv", "_con.csv"],
  ["{Key}", "a\u202efdp\n b. ", "x.csv", "afdp b.csv"],
  ["{Key}", "", "x.csv", "x.csv"],
  ["{Key}", "é".repeat(300), "x.csv", `${"é".repeat(100)}.csv`],
  [undefined, "", "report.pdf", "report.pdf"],
])("%s with %j names %s as %s", (saveAs, Key, own, name) => {
  expect(namingOf({ saveAs }, { Key })(own)).toBe(name);
});

test("a folder stays inside the browser's, and a cell finds only a path that was given", () => {
  expect(safeFolder("/../Invoices\\2031/./")).toBe("Invoices/2031");
  const find = finderOf(["a.pdf", "may/B.pdf", "c.pdf", "C.pdf"]);
  expect(["A.PDF", "may\\b.pdf", "C.pdf", "c.PDF", "../a.pdf"].map(find)).toEqual([
    "a.pdf",
    "may/B.pdf",
    "C.pdf",
    undefined,
    undefined,
  ]);
});

const url = "https://crm.example/";
const button = (name) => ({ role: "button", name });
const click = (name) => ({ do: "click", target: button(name) });
const upload = (file) => ({ do: "upload", target: button("Scan"), file });

/** A page that looks an order up, exports it, and takes a scan. `received` has the texts of what it was given. */
function office({ state = "complete", complaint = "" } = {}) {
  const received = [];
  const order = { name: "Number", value: "" };
  const onFiles = ({ page }, files) => {
    received.push(...files.map((file) => file.text()));
    page.error = complaint;
  };
  const controls = [
    order,
    { name: "Export", onPress: (computer) => computer.download("export.csv", `rows of ${order.value}`, state) },
    { name: "Scan", onFiles, snapshot: { kind: "file", target: button("Scan") } },
    { name: "Next" },
  ];
  return { page: { url, controls }, received: () => Promise.all(received) };
}

function replayOn({ page }, steps, values = {}, repairs = false) {
  const parameters = Object.keys(values).map((name) => ({ name, kind: "text", example: "" }));
  const routine = Routine.parse({ format: "tabhand-routine", version: 2, id: "r", name: "R", parameters, steps });
  const fake = new FakeRun(page, { replay: { routine, values, repairs }, config: { approveAll: true } });
  for (const name of ["a.pdf", "b.pdf"]) fake.given.set(name, `text of ${name}`);
  return fake.start();
}

test.each([
  ["a.pdf", ["text of a.pdf"]],
  ["a.pdf; b.pdf", ["text of a.pdf", "text of b.pdf"]],
  ["", []],
])("the cell %j uploads %j", async (File, texts) => {
  const site = office();
  expect(await replayOn(site, [upload("{File}")], { File }).ended()).toMatchObject({ status: "completed" });
  expect(await site.received()).toEqual(texts);
});

test("a row whose file was not given fails before its first step", async () => {
  const fake = replayOn(office(), [click("Next"), upload("{File}")], { File: "c.pdf" });
  expect((await fake.ended()).error).toContain('"c.pdf" is not among the files');
  expect(fake.computer.done).toEqual([]);
});

test("a file that the page refuses fails the row, with nothing sent", async () => {
  const fake = replayOn(office({ complaint: "Too large" }), [upload("{File}"), click("Next")], { File: "a.pdf" });
  expect((await fake.ended()).error).toContain("Too large");
  expect(outcomeOf(fake.run.state).sent).toBe("no");
  expect(fake.computer.done).not.toContain("click Next");
});

const EXPORT = [
  { do: "fill", target: { role: "textbox", name: "Number" }, value: "{Number}" },
  click("Export"),
  { do: "download", name: "Sheet", saveAs: "{Number} *" },
];

test("a download is named by its row, is a result, and is passed on", async () => {
  const site = office();
  const fake = replayOn(site, [...EXPORT, upload("{Sheet}")], { Number: "A7" });
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect([...fake.kept]).toEqual([["A7 export.csv", "rows of A7"]]);
  expect(fake.entries("read")).toMatchObject([{ name: "Sheet", value: "A7 export.csv" }]);
  expect(await site.received()).toEqual(["rows of A7"]);
});

test.each([
  ["with a download step", EXPORT],
  ["without one", EXPORT.slice(0, 2)],
])("a routine %s ends only as its file does", async (_, steps) => {
  for (const [state, status] of [
    ["complete", "completed"],
    ["interrupted", "failed"],
  ]) {
    const fake = replayOn(office({ state: "in_progress" }), steps, { Number: "A7" });
    let asked = 0;
    fake.computer.downloads.progressOf = async () => ({ state: ++asked < 3 ? "in_progress" : state, bytes: asked });
    expect((await fake.ended()).status).toBe(status);
    if (state === "complete") expect(whyOnlyTried(fake.run.state)).toBeUndefined();
    expect([asked, fake.kept.size]).toEqual([3, Number(state === "complete")]);
  }
});

test("a repaired upload still takes its file from the row", async () => {
  const site = office();
  const moved = { ...upload("{File}"), target: button("Attachment") };
  const fake = replayOn(site, [moved], { File: "a.pdf" }, true);
  let now = 0;
  // The missing target is waited for, on a clock that this makes run fast.
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 5000));
  onTestFinished(() => clock.mockRestore());
  const attach = [toolCall("attach_files", { files: ["a.pdf"], drop: false })];
  fake.planner.script(() => [actionsCall([fake.click("Scan")])], attach, "Done.");
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(learn(fake.run.journal.entries).steps.map(describeRoutineStep)).toEqual(['upload "{File}" to "Scan"']);
});

test("a model's download and its uploads are learned", async () => {
  const site = office();
  const fake = new FakeRun(site.page, { config: { approveAll: true } });
  addAttachments(fake.run.journal, [new File(["signed"], "form.pdf")], new Redactor());
  const clicking =
    (name, ...more) =>
    () => [actionsCall([fake.click(name), ...more])];
  const attaching = (name) => [toolCall("attach_files", { files: [name], drop: false })];
  const turns = [clicking("Number", { type: "type", text: "A7" }), clicking("Export")];
  await fake
    .start(...turns, clicking("Scan"), attaching("export.csv"), clicking("Scan"), attaching("form.pdf"), "Done.")
    .ended();
  expect(await site.received()).toEqual(["rows of A7", "signed"]);
  const { steps, parameters } = learn(fake.run.journal.entries);
  expect(steps.map(describeRoutineStep)).toEqual([
    'fill "Number" with "{Number}"',
    'click "Export"',
    'download "Download" as "{Number} *"',
    'upload "{Download}" to "Scan"',
    'upload "{Scan}" to "Scan"',
  ]);
  expect(parameters.at(-1)).toMatchObject({ name: "Scan", example: "form.pdf" });
});
