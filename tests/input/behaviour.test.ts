// What real input can't vouch for here: frames, hover styles, an unfocused window, and what the model is told.

import { describe, expect, onTestFinished, test } from "vitest";
import { keyboardCases } from "./cases/keyboard.ts";
import { mouseCases } from "./cases/mouse.ts";
import { isFirefox } from "./rig/rig.ts";
import { click, drag, keys, move, scroll, type } from "./rig/steps.ts";
import { play, playOn, useRig } from "./rig/use-rig.ts";

const rig = useRig();
const seen = () => rig.ours.evaluate("seen");

describe("text", () => {
  test("of any script arrives exactly", async () => {
    const text = "東京 שלום é 👩‍🔬";
    const html = "<input id=field><div id=editor contenteditable></div>";
    const { values, editors } = await play(rig, html, click("#field"), type(text), click("#editor"), type(text));
    expect([values["#field"], editors["#editor"]]).toEqual([text, text]);
  });

  test.each(["Control+a", "Meta+a"])("is replaced after %s", async (chord) => {
    const { values } = await play(rig, "<input id=field value=old>", click("#field"), keys(chord), type("new"));
    expect(values["#field"][0]).toBe("new");
  });

  test("reaches the model of an editor that cancels every edit", async () => {
    const html = `<div id=editor contenteditable></div><script>editor.onbeforeinput = (event) => {
      event.preventDefault(); seen = (seen + event.data) }</script>`;
    expect((await play(rig, html, click("#editor"), type("A sentence."))).seen).toBe("A sentence.");
  });

  // Firefox has no EditContext.
  if (!isFirefox) {
    test("reaches an EditContext", async () => {
      const html = `<div id=editor style="height: 40px"></div><script>editor.editContext = new EditContext();
        editor.editContext.ontextupdate = () => (seen = editor.editContext.text)</script>`;
      expect((await play(rig, html, click("#editor"), type("A sentence.."), keys("Backspace"))).seen).toBe(
        "A sentence.",
      );
    });
  }

  test("stays in a grid cell that starts editing on keydown", async () => {
    const html = `<div id=cell tabindex=0>old</div><script>cell.onkeydown = ({ key, target }) => {
      if (target === cell) { cell.innerHTML = "<input>"; cell.firstChild.focus() }
      else if (key === "Enter") seen = cell.textContent = target.value }</script>`;
    expect((await play(rig, html, click("#cell"), type("new"), keys("Enter"))).seen).toBe("new");
  });

  test("leaves room between keys for the page's work, also where that begins in mid-text", async () => {
    const html = `<textarea id=field></textarea><script>seen = []; field.oninput = () => {
      if (field.value.length < 4) return;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => seen.push(field.value);
      port2.postMessage(0) }</script>`;
    const { seen } = await play(rig, html, click("#field"), type("abcdefgh"));
    expect(new Set(seen).size).toBeGreaterThanOrEqual(4);
  });

  test("waits for boxes that pass the focus on in a timer", async () => {
    const html = `${["a", "b", "c"].map((id) => `<input id=${id} maxlength=1>`).join("")}<p id=end tabindex=0></p>
      <script>oninput = ({ target }) => setTimeout(() => target.nextSibling.focus())</script>`;
    expect((await play(rig, html, click("#a"), type("123"))).values).toEqual({ "#a": "1", "#b": "2", "#c": "3" });
  });

  test("that nothing takes is reported, and not repeated", async () => {
    const { notes } = await play(rig, "<p id=p>text</p>", click("#p"), type("s3cret"));
    expect(notes).toBe("Nothing was typed: no text field has the focus. Click one first.");
  });
});

describe("frames", () => {
  const FIELD = `<input id=field style="position: fixed; left: 100px; top: 60px; width: 20px; height: 20px"
    oninput="top.postMessage(this.value, '*')">`;
  const REPORT = "<script>onmessage = ({ data }) => (seen = data)</script>";
  const frame = (attributes: string) =>
    `<iframe ${attributes} style="position: fixed; left: 50px; top: 100px; border: 20px solid; scale: 0.5; transform-origin: 0 0"></iframe>`;
  const INSIDE = { x: 115, y: 145 };

  test.each([
    ["cross-site", () => `src=${rig.serve(FIELD, { host: "localhost" })}`],
    ["sandboxed", () => `sandbox=allow-scripts src=${rig.serve(FIELD)}`],
    ["srcdoc", () => `srcdoc="${FIELD.replaceAll('"', "&quot;")}"`],
  ])("text lands in a bordered, scaled %s frame, then in its parent", async (_, attributes) => {
    const html = `<input id=outer>${frame(attributes())}${REPORT}`;
    const { values } = await play(rig, html, click(INSIDE), type("in"), click("#outer"), type("out"));
    expect(values["#outer"][0]).toBe("out");
    await expect.poll(seen).toBe("in");
  });

  test("Tab goes into a frame and out again", async () => {
    const html = `<input id=first>${frame(`src=${rig.serve(FIELD, { host: "localhost" })}`)}<input id=last>${REPORT}`;
    const { values } = await play(rig, html, click("#first"), keys("Tab"), type("in"), keys("Tab"), type("out"));
    expect(values["#last"][0]).toBe("out");
    await expect.poll(seen).toBe("in");
  });

  test("a wheel that a frame can't take scrolls its parent", async () => {
    const html = `<iframe id=child src=${rig.serve("text", { host: "localhost" })}></iframe><p style="height: 3000px">`;
    expect((await play(rig, html, scroll("#child", 150))).scrolled.html).toEqual([0, 150]);
  });

  test.each([
    ["form", (url) => `<form method=post action=${url} target=receipt><button id=go>Go</button></form>`],
    ["link", (url) => `<a id=go href=${url} target=receipt>Go</a>`],
  ])("a %s that names a frame loads there", async (_, control) => {
    const url = rig.serve("<script>top.postMessage('loaded', '*')</script>");
    expect((await play(rig, `${control(url)}<iframe name=receipt></iframe>${REPORT}`, click("#go"))).notices).toEqual(
      [],
    );
    await expect.poll(seen).toBe("loaded");
  });
});

describe("hover", () => {
  const RULES = "#button { visibility: hidden } .row:hover #button { visibility: visible }";
  const ROW = `<p id=row class=row>Row <button id=button onclick="seen.push('clicked')">Edit</button></p>`;

  test.each([
    ["own", () => `<style>${RULES}</style>${ROW}`],
    [
      "cross-origin",
      () => `<link rel=stylesheet href=${rig.serve(RULES, { host: "localhost", ending: "css" })}>${ROW}`,
    ],
    [
      "adopted shadow",
      () => `<div id=host></div><script>const sheet = new CSSStyleSheet(); sheet.replaceSync("${RULES}");
        shadow(host, "closed", \`${ROW}\`).adoptedStyleSheets = [sheet]</script>`,
    ],
  ])("shows a button by a rule in the page's %s sheet, and leaves no trace", async (_, html) => {
    const shows = () => rig.ours.evaluate(`getComputedStyle($("#button")).visibility`);
    await play(rig, html(), move("#row"));
    expect(await shows()).toBe("visible");
    expect((await playOn(rig, click("#button"))).seen).toEqual(["clicked"]);
    await rig.send("leave");
    await expect.poll(shows).toBe("hidden");
    expect(await rig.ours.evaluate(`$("#row").getAttributeNames()`)).toEqual(["id", "class"]);
  });
});

test("a menu that toggles on pointerdown opens once", async () => {
  const html = `<button id=menu onpointerdown="seen.push('toggled')">Menu</button>`;
  expect((await play(rig, html, click("#menu"))).seen).toEqual(["toggled"]);
});

test("an HTML drag carries its data", async () => {
  const html = `<p id=card draggable=true ondragstart="event.dataTransfer.setData('text/x-card', '7')">card</p>
    <p id=zone ondragover="return false" ondrop="seen.push(event.dataTransfer.getData('text/x-card'))">zone</p>`;
  expect((await play(rig, html, drag("#card", "#zone"))).seen).toEqual(["7"]);
});

describe("a page in an unfocused window", () => {
  async function unfocused(html: string, steps) {
    await rig.ours.open(html);
    await rig.send("focus", false);
    onTestFinished(() => rig.send("focus", true));
    await expect.poll(() => rig.ours.evaluate("document.hasFocus()")).toBe(false);
    return playOn(rig, steps);
  }

  test.each([
    ["typing", keyboardCases["types and commits"]],
    ["a dialog", keyboardCases["closes a modal dialog"]],
    ["labels", mouseCases["works labels, checkboxes and details"]],
    ["a range", mouseCases["slides a range"]],
  ])("hears the same events of %s", async (_, { html, steps }) => {
    await rig.ours.open(html);
    await expect.poll(() => rig.ours.evaluate("document.hasFocus()")).toBe(true);
    const { log } = await playOn(rig, ...steps);
    expect((await unfocused(html, steps.flat())).log).toEqual(log);
  });

  test("matches :focus and shows a ring", async () => {
    await unfocused("<input id=field><style>:focus { order: 7 }</style>", click("#field"));
    const style = "(({ order, outlineStyle }) => [order, outlineStyle])(getComputedStyle(field))";
    expect(await rig.ours.evaluate(style)).toEqual(["7", "auto"]);
  });
});

describe("what needs a real gesture is refused and reported:", () => {
  const DETACHED = "Object.assign(document.createElement('input'), { type: 'file' })";
  test.each([
    ["a file input", "<input id=go type=file>", "choosing a file"],
    ["its label", "<label id=go>Upload<input type=file hidden></label>", "choosing a file"],
    [
      "a hidden one",
      `<input id=file type=file hidden><button id=go onclick="file.click()">Go</button>`,
      "choosing a file",
    ],
    ["a detached one", `<button id=go onclick="${DETACHED}.click()">Go</button>`, "choosing a file"],
    ["showPicker", `<button id=go onclick="${DETACHED}.showPicker()">Go</button>`, "choosing a file"],
    ["full screen", `<button id=go onclick="this.requestFullscreen()">Go</button>`, "full screen"],
    ["print", `<button id=go onclick="print()">Go</button>`, "printing"],
  ])("%s", async (_, html, need) => {
    expect((await play(rig, html, click("#go"))).notices).toMatchObject([{ type: "gesture", need }]);
  });

  test("a file input's click is cancelled, so that no chooser opens even after a real click", async () => {
    await play(rig, `<input id=go type=file onclick="window.last = event">`, click("#go"));
    expect(await rig.ours.evaluate("last.defaultPrevented")).toBe(true);
  });
});

describe("the run's clipboard", () => {
  test.each([
    ["writeText", "navigator.clipboard.writeText('code')"],
    ["execCommand", "source.select(); document.execCommand('copy')"],
  ])("takes what a page copies by %s", async (_, script) => {
    const html = `<input id=source value=code><button id=go onclick="${script}">Copy</button><input id=field>`;
    const { values, notes } = await play(rig, html, click("#go"), click("#field"), keys("Control+v"));
    expect([values["#field"][0], notes]).toEqual(["code", expect.stringContaining("run's own clipboard")]);
  });

  test("can be read by a page only during Ctrl+V", async () => {
    const html = `<input id=field value=code><button id=go>Paste</button><script>
      go.onclick = go.onkeyup = ({ key }) => key !== "Control" && navigator.clipboard.readText().then((text) => seen.push(text), () => seen.push("refused"))</script>`;
    const played = await play(rig, html, click("#field"), keys("Control+a Control+c"), click("#go"), keys("Control+v"));
    expect(played.seen).toEqual(["refused", "code"]);
  });

  test("carries an editor's own formats, but never a secret", async () => {
    const html = `<input id=field><script>
      field.oncopy = ({ clipboardData: data }) => { data.setData("text/plain", field.value); data.setData("text/x-own", btoa(field.value)); return false };
      field.onpaste = ({ clipboardData: data }) => { seen.push(data.getData("text/plain"), data.getData("text/x-own")) }</script>`;
    const round = (text: string) => [keys("Control+a"), type(text), keys("Control+c Control+v")];
    const played = await play(rig, html, click("#field"), round("abc"), round("hunter2"));
    expect(played.seen).toEqual(["abc", btoa("abc"), "{{PASSWORD}}", ""]);
  });
});

test("a browser shortcut is done, or the model is told what to use", async () => {
  const { notes } = await play(rig, "<a id=link href=#next>link</a>", click("#link"), keys("Control+l Control+t"));
  expect(notes).toMatch(/navigate function.*\n.*open_tab function/);
  await rig.ours.play(keys("F5"));
  await expect.poll(() => rig.ours.evaluate("performance.getEntriesByType('navigation')[0].type")).toBe("reload");
});
