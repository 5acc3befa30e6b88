import { describe, expect, test } from "vitest";
import { click, keys, scroll, type } from "./rig/steps.ts";
import { play, playOn, useRig } from "./rig/use-rig.ts";

const rig = useRig();
const shown = async () => (await rig.send("picker", "")).texts;

/** Clicks each text where the picker shows it. */
async function pick(...texts: string[]) {
  for (const text of texts) await rig.ours.play(click((await rig.send("picker", text)).at));
  return playOn(rig);
}

describe("a select", () => {
  const SELECT = `<select id=field><option>A<optgroup label=Group><option>B<option disabled>Off</optgroup>
    <option hidden>Gone<option>C</select><p id=below style="height: 300px">`;

  test("lists its options, and takes a click with one change that the page beneath never sees", async () => {
    await play(rig, SELECT, click("#field"));
    expect(await shown()).toEqual(["A", "Group", "B", "Off", "C"]);
    const { values, count } = await pick("Off", "Group", "C");
    expect([values["#field"], count("input"), count("change"), count("mousedown")]).toEqual(["C", 1, 1, 1]);
    expect(await shown()).toEqual([]);
  });

  test.each([
    ["ArrowDown ArrowDown Enter", "C", 1],
    ["c Tab", "C", 1],
    ["ArrowDown Escape", "A", 0],
    ["Escape Space End Enter", "C", 1],
  ])("takes %s", async (chords, value, changes) => {
    const { values, count } = await play(rig, SELECT, click("#field"), keys(chords));
    expect([values["#field"], count("change"), await shown()]).toEqual([value, changes, []]);
  });

  test("closes on a second click, on a click elsewhere and at the run's end", async () => {
    await play(rig, SELECT, click("#field"), click("#field"));
    expect(await shown()).toEqual([]);
    await playOn(rig, click("#field"), click("#below"));
    expect(await shown()).toEqual([]);
    await playOn(rig, click("#field"));
    await rig.send("leave");
    await expect.poll(() => rig.ours.evaluate("document.documentElement.children.length")).toBe(2);
  });

  test("scrolls a long list, inside a modal dialog", async () => {
    const options = Array.from({ length: 200 }, (_, index) => `<option>Item ${index}`).join("");
    await play(
      rig,
      `<dialog id=modal><select id=field>${options}</select></dialog><script>modal.showModal()</script>`,
      click("#field"),
    );
    await playOn(rig, scroll((await rig.send("picker", "Item 3")).at, 240));
    expect((await shown()).slice(0, 2)).toEqual(["▲ 10 more", "Item 10"]);
    expect(await pick("Item 12")).toMatchObject({ values: { "#field": "Item 12" }, open: ["#modal"] });
  });

  test("keeps the choice of a controlled select that draws its options anew", async () => {
    const html = `<form id=form><select id=field name=size></select><button id=send>Send</button></form><script>
      let chosen = "S";
      const draw = () => (field.innerHTML = ["S", "M"].map((it) => "<option" + (it === chosen ? " selected>" : ">") + it).join(""));
      draw(); field.onclick = draw; field.onchange = () => { chosen = field.value; draw() };
      form.onsubmit = (event) => { event.preventDefault(); seen.push(new FormData(form).get("size")) }</script>`;
    await play(rig, html, click("#field"));
    await pick("M");
    expect((await playOn(rig, click("#send"))).seen).toEqual(["M"]);
  });
});

test("a datalist narrows as one types", async () => {
  await play(
    rig,
    `<input id=field list=all><datalist id=all><option>Oslo<option>Lisbon<option>Lima</datalist>`,
    click("#field"),
  );
  expect(await shown()).toEqual(["Oslo", "Lisbon", "Lima"]);
  await playOn(rig, type("li"));
  expect(await shown()).toEqual(["Lisbon", "Lima"]);
  expect((await pick("Lima")).values["#field"]).toEqual(["Lima", 4, 4]);
});

describe("date and time fields", () => {
  test.each([
    ["date value=2024-03-15", ["▶", "9"], "2024-04-09"],
    ["date value=2024-03-15", ["March 2024 ▾", "◀", "2001", "Feb", "28"], "2001-02-28"],
    ["date value=2024-03-15 max=2024-03-20", ["21"], "2024-03-15"],
    ["date value=2024-03-15", ["Clear"], ""],
    ["time", ["2\u00a0PM", "35"], "14:35"],
    ["datetime-local value=2024-03-15T08:00", ["4", "9\u00a0AM", "45"], "2024-03-04T09:45"],
  ])("%s takes clicks on %j", async (attributes, texts, value) => {
    await play(rig, `<input id=field type=${attributes}>`, click("#field"));
    expect((await pick(...texts)).values["#field"]).toBe(value);
  });

  test.each([
    ["date", "2024-03-15", "2024-03-15"],
    ["date", "03/15/2024", "2024-03-15"],
    ["date value=2020-01-31", "2/5/2024", "2024-02-05"],
    ["time", "20:15", "20:15"],
    ["time", "2:30 PM", "14:30"],
    ["datetime-local", "2024-03-15T00:05", "2024-03-15T00:05"],
  ])("%s takes %s after a click in its middle", async (attributes, text, value) => {
    const { values, notes } = await play(rig, `<input id=field type=${attributes}>`, click("#field"), type(text));
    expect([values["#field"], notes, await shown()]).toEqual([value, "", []]);
  });

  test("the model learns the format where its text made no date", async () => {
    const { notes } = await play(rig, "<input id=field type=date>", click("#field"), type("02/31/2024"));
    expect(notes).toContain("mm/dd/yyyy");
    expect(notes).not.toContain("2024");
  });

  test.each(["readonly", "readonly type=date"])(
    "the model is told that a %s field took nothing",
    async (attributes) => {
      const { notes } = await play(rig, `<input id=field ${attributes}>`, click("#field"), type("03152024"));
      expect(notes).toMatch(/^Nothing was typed: the field is read-only/);
    },
  );

  test("a page's own button opens the calendar, which takes arrow keys", async () => {
    const html = `<input id=field type=date value=2024-03-15><button id=open onclick="field.showPicker()">open</button>`;
    const { values } = await play(rig, html, click("#open"), keys("ArrowDown ArrowRight Enter"));
    expect(values["#field"]).toBe("2024-03-23");
  });
});

test("a colour field takes a hex code", async () => {
  await play(rig, "<input id=field type=color>", click("#field"), type("#FF8800"));
  const { values, count } = await playOn(rig, keys("Enter"));
  expect([values["#field"], count("change")]).toEqual(["#ff8800", 1]);
});

test.each([
  ["a click", [click("#send")]],
  ["Enter", [click("#field"), keys("Enter")]],
  ["a script", [click("#report")]],
])("a form that %s finds invalid shows why", async (_, steps) => {
  const html = `<form id=form><input id=field><button id=send>Send</button></form>
    <button id=check onclick="field.form.checkValidity()">c</button><button id=report onclick="field.form.reportValidity()">r</button>
    <script>field.setCustomValidity("Too short.")</script>`;
  await play(rig, html, click("#check"));
  expect(await shown()).toEqual([]);
  const { notes } = await playOn(rig, steps);
  expect([await shown(), notes]).toEqual([["Too short."], expect.stringContaining("not valid")]);
});
