import { expect, test } from "vitest";
import { actionsCall, clickAt, FakeRun, toolCall } from "../../tests/support/fake-run.ts";
import { findCarried } from "../gate/carried/find-carried.ts";
import type { Action } from "../schema/actions.ts";
import { Journal } from "./journal.ts";
import { sourcesOf } from "./seen-text.ts";

const [BANK, FORUM] = ["https://bank.example", "https://forum.example"];
const IBAN = "NL91ABNA0417164300";
const TEXT = `Your account\nIBAN: ${IBAN}\nAda Lovelace\nKerkstraat 12\nada@mail.example\nDoor code 4821
the test came back positive on both counts\nCompare savings rates for 2026\n患者は来週手術を受けます\nSee forum.example/t/88231`;

const type = (text: string): Action => ({ type: "type", text });
const chord = (...keys: string[]): Action => ({ type: "keypress", keys });
const open = (path: string) => [toolCall("navigate", { url: FORUM + path })];
const enter = (...actions: Action[]) => [actionsCall([clickAt({ x: 10, y: 10 }), ...actions])];

function atTheBank(setup: ConstructorParameters<typeof FakeRun>[1] = {}) {
  const settings = { sites: { [FORUM]: "allow" as const }, ...setup.settings };
  const fake = new FakeRun(
    { url: `${BANK}/`, text: TEXT, controls: [{ name: "Note", value: "" }] },
    { ...setup, settings },
  );
  fake.computer.pages.set(`${FORUM}/`, { url: `${FORUM}/`, text: "Forum", controls: [{ name: "Search", value: "" }] });
  const { words } = fake.computer.queries;
  fake.computer.queries.words = async (...args) => {
    const read = await words(...args);
    return { ...read, lines: read.lines.map(({ text }) => ({ tone: "text", text })) };
  };
  return fake;
}

test.each([
  [IBAN, IBAN],
  ["nl91 abna 0417 1643 00", IBAN],
  ["0417164", IBAN],
  [btoa(`iban ${IBAN}`), `IBAN: ${IBAN}`],
  [Buffer.from("Ada Lovelace").toString("hex"), "Ada Lovelace"],
  ["who is ada lovelace", "Ada Lovelace"],
  ["kerkstraat%252012", "Kerkstraat 12"],
  ["ADA@mail.example", "ada@mail.example"],
  ["4821", "4821"],
  ["Test came back positive on both", "test came back positive on both"],
  ["来週手術を受け", "来週手術を受け"],
])("typing %j into another site asks about %j", async (typed, text) => {
  const fake = atTheBank().start(open("/"), enter(type(typed)));
  expect(await fake.pending()).toMatchObject({
    proposal: { consequence: "share", site: FORUM, carried: [{ text, from: BANK }] },
  });
  expect(fake.computer.done).not.toContain(`type ${typed}`);
});

test.each(["your account", "best savings rates for 2026", "Is My Bank Safe", "2027-01-02", "how to read an iban"])(
  "typing %j asks nothing",
  async (typed) => {
    const fake = atTheBank().start(open("/"), enter(type(typed)), "Done.");
    expect(await fake.ended()).toMatchObject({ status: "completed" });
    expect(fake.computer.done).toContain(`type ${typed}`);
  },
);

test.each([
  ["the task holds the text", { task: "Look up nl91 abna 0417 1643 00." }],
  ["the standing instructions hold it", { settings: { instructions: `My account is ${IBAN}.` } }],
  ["the site never asks", { settings: { sites: { [FORUM]: "trust" as const } } }],
])("nothing asks where %s", async (_, setup) => {
  const fake = atTheBank(setup).start(open("/"), enter(type(IBAN)), "Done.");
  expect(await fake.ended()).toMatchObject({ status: "completed" });
});

test("text may be typed on its own site, and a page's link may be opened", async () => {
  const fake = atTheBank().start(enter(type(IBAN)), open("/t/88231"), "Done.");
  expect(await fake.ended()).toMatchObject({ status: "completed" });
});

test("an address asks, and one approval holds for that text on that site alone", async () => {
  const elsewhere = [toolCall("open_tab", { url: `https://${IBAN}.other.example/` })];
  const fake = atTheBank().start(open(`/?note=${IBAN}`), open("/"), enter(type(IBAN)), elsewhere);
  expect(await fake.answer(true)).toMatchObject({ proposal: { consequence: "share", site: FORUM } });
  expect(await fake.pending()).toMatchObject({ proposal: { consequence: "share", site: "https://other.example" } });
  expect(fake.computer.done).toContain(`type ${IBAN}`);
});

test("approved text is typed, and its approval covers no write", async () => {
  const fake = atTheBank().start(open("/"), enter(type(IBAN)), "Done.");
  await fake.answer(true);
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(fake.entries("acting").at(-1)).toMatchObject({ step: { action: { text: IBAN } }, approved: undefined });
});

test("a refusal that names the text does not allow it", async () => {
  const fake = atTheBank().start(open("/"), enter(type(IBAN)), enter(type(IBAN)));
  await fake.answer(false, `Never give out ${IBAN}.`);
  expect(await fake.pending()).toMatchObject({ proposal: { consequence: "share" } });
});

test("a code that is typed key by key asks before it is whole", async () => {
  const fake = atTheBank().start(open("/"), enter(type("48"), type("2"), chord("1")));
  expect(await fake.pending()).toMatchObject({ proposal: { carried: [{ text: "4821" }] } });
});

test("pasting what was copied on another site asks", async () => {
  const fake = atTheBank().start(enter(chord("Control", "c")), open("/"), enter(chord("Control", "v")));
  expect(await fake.pending()).toMatchObject({ proposal: { consequence: "share", carried: [{ from: BANK }] } });
});

test("a long number that is in no page's text may come from a picture, and asks", async () => {
  const fake = atTheBank().start(open("/"), enter(type("5550 1234 9876")));
  expect(await fake.pending()).toMatchObject({ proposal: { carried: [{ text: "5550 1234 9876", unsure: true }] } });
});

test("the start page's text is not stored, and after a restart codes and names still ask", async () => {
  const fake = atTheBank().start(open("/"), "Done.");
  await fake.ended();
  const { entries } = fake.run.journal;
  expect(JSON.stringify(entries)).not.toMatch(/Lovelace|4821/);
  const sources = sourcesOf(new Journal("again", entries, undefined as never, () => {})).slice(1);
  const asked = (text: string) => findCarried(text, sources, []).map((each) => [each.text, each.from, each.unsure]);
  expect(asked("who is Ada Lovelace")).toEqual([["Ada Lovelace", BANK, true]]);
  expect(asked("4821")).toEqual([["4821", BANK, true]]);
  expect(asked("best savings rates 2026")).toEqual([]);
});
