import { ALL_EVENTS } from "../rig/compare.ts";
import { click, keys, type } from "../rig/steps.ts";

const field = (attributes = "") => `<input id=field ${attributes}><button id=next>next</button>`;
const form = (controls: string) => `<form id=form onsubmit="event.preventDefault()">${controls}</form>`;
const EDITOR = `<div id=editor contenteditable style="min-height: 100px"></div>`;
const OPTIONS = `<option>Apple<option>Banana<option disabled>Blue<option>Blueberry<option>New York<option>New Zealand</select>`;
const START = `<button id=start>start</button>`;
const tabIn = [click("#start"), ...keys("Tab")];

export const keyboardCases = {
  "types and commits": { html: field(), steps: [click("#field"), type("a1 ,;=-/"), keys("Shift+b Enter x Tab")] },
  "obeys each cancelled event": {
    html: `${field()}<script>for (const [type, key] of [["keydown", "a"], ["keypress", "b"], ["beforeinput", "c"]])
      field.addEventListener(type, (event) => (event.key ?? event.data) === key && event.preventDefault())</script>`,
    steps: [click("#field"), type("abcd")],
  },
  "obeys maxlength": { html: field("maxlength=2"), steps: [click("#field"), type("abc")] },
  "obeys minlength": {
    html: form("<input id=field minlength=3><button id=send>send</button>"),
    steps: [click("#field"), type("ab"), keys("Enter c Enter")],
  },
  "leaves a read-only field as it is": {
    html: field("readonly value=fixed"),
    steps: [click("#field"), type("a"), keys("Backspace Control+a")],
    ignore: /^beforeinput |^(pointer|mouse)/,
  },
  "deletes by character and word": {
    html: field(`value="one two three four"`),
    steps: [click("#field"), keys("End Backspace Control+Backspace Home Delete Control+Delete Backspace")],
  },
  "undoes and redoes": {
    html: field(),
    steps: [click("#field"), type("ab"), keys("Control+z Control+Shift+z")],
  },
  "cuts and pastes": {
    html: `${field("value=text")}<textarea id=area></textarea>`,
    steps: [click("#field"), keys("Control+a Control+x"), click("#area"), keys("Control+v Enter Control+v")],
  },
  "edits an email field": {
    html: field("type=email"),
    steps: [click("#field"), type("ab.c"), keys("ArrowLeft ArrowLeft Backspace"), type("x"), keys("Tab")],
  },
  "edits in the middle of an email field": {
    html: field(`type=email value="name@example.org" style="font: inherit"`),
    steps: [
      click(["#field", 24]),
      type("x"),
      keys("Delete Shift+ArrowRight Control+x End Control+v Home ArrowRight y"),
    ],
  },
  "edits and steps a number": {
    html: field("type=number step=0.5 max=3"),
    steps: [click(["#field", 0.3]), type("-1.5"), keys("ArrowUp Control+a 3 ArrowUp ArrowDown Home Delete Tab")],
  },
  "searches and clears": {
    html: field("type=search"),
    steps: [click(["#field", 0.3]), type("a"), keys("Enter Escape")],
    ignore: /^search |^(pointer|mouse)/,
  },
  "edits rich text": {
    html: EDITOR,
    steps: [
      click("#editor"),
      type("ab c"),
      keys("Enter d Shift+Enter e Space f Control+Backspace Control+Home Delete"),
    ],
  },
  "pastes rich text": {
    html: EDITOR,
    steps: [click("#editor"), type("ab"), keys("Shift+ArrowLeft Control+c Home Control+v")],
    ignore: ALL_EVENTS,
  },
  "submits through the default button": {
    html: form("<input id=field><input id=other><button id=send>send</button>"),
    steps: [click("#field"), keys("a Enter")],
  },
  "submits a lone field, and not one of two": {
    html: form("<input id=field>") + form("<input id=a><input id=b>"),
    steps: [click("#field"), keys("Enter"), click("#a"), keys("Enter")],
  },
  "presses buttons, boxes, links and summaries": {
    html: `${START}<input id=box type=checkbox><a id=link href=#end>link</a><details id=details><summary id=summary>s</summary></details>`,
    steps: [click("#start"), keys("Enter Space Tab Space Enter Tab Tab Enter Space Space Shift+Tab Enter")],
  },
  "moves among radio buttons": {
    html: `${START}${["a", "b", "c disabled", "d"].map((id) => `<input type=radio name=r id=${id}>`).join("")}${field()}`,
    steps: [tabIn, keys("Space ArrowDown ArrowRight ArrowDown ArrowUp Tab Shift+Tab")],
  },
  "steps a range": {
    html: `${START}<input id=range type=range>`,
    steps: [tabIn, keys("ArrowRight PageUp ArrowDown End End Home")],
  },
  "steps through a closed select": {
    html: `${START}<select id=select>${OPTIONS}`,
    steps: [tabIn, keys("ArrowDown ArrowDown ArrowUp End Home"), type("new z")],
  },
  "steps through a list box": {
    html: `${START}<select id=select multiple>${OPTIONS}`,
    steps: [tabIn, keys("ArrowDown ArrowDown Shift+ArrowDown Shift+ArrowDown")],
  },
  "types a date": {
    html: START + field("type=date"),
    steps: [tabIn, type("03152024"), keys("ArrowUp ArrowLeft ArrowDown")],
    ignore: ALL_EVENTS,
  },
  "types a date with its slashes": {
    html: START + field("type=date"),
    steps: [tabIn, type("11/05/2024"), keys("Tab Tab")],
    ignore: ALL_EVENTS,
  },
  "types a time": { html: START + field("type=time"), steps: [tabIn, type("0930p")], ignore: ALL_EVENTS },
  "types a date and a time": {
    html: START + field("type=datetime-local max=9999-12-31T00:00"),
    steps: [tabIn, type("031520241205a")],
    ignore: ALL_EVENTS,
  },
  "tabs by index, through shadow roots and past what is hidden": {
    html: `<button id=start tabindex=1>s</button><input id=a value=text><input id=b tabindex=2><input hidden><input disabled>
      <p inert><input></p><a>no address</a><div id=host><input id=slotted></div><span id=c tabindex=0>c</span>
      <input tabindex=-1><details><summary id=d>d</summary><input></details><div id=e contenteditable>e</div>
      <script>shadow(host, "open", "<input id=first><slot></slot><input id=last>")</script>`,
    steps: [click("#start"), keys("Tab Tab Tab Tab Tab Tab Tab Tab Shift+Tab Shift+Tab Shift+Tab")],
  },
  "tabs in the order of the page, both ways": {
    html: `${START}<div id=box tabindex=0><input id=a><p hidden><input></p></div><div id=skipped tabindex=-1></div>
      <div id=host><input id=slotted></div><input id=end>
      <script>shadow(skipped, "open", "<input>"); shadow(host, "closed", "<input id=first><slot></slot>")</script>`,
    steps: [click("#start"), keys("Tab Tab Tab Tab Tab"), keys(Array(5).fill("Shift+Tab").join(" "))],
  },
  "keeps the caret in view": {
    html: `<textarea id=area rows=3>${"line\n".repeat(30)}end</textarea><script>area.onscroll = () => (seen = area.scrollTop > 200)</script>`,
    steps: [click("#area"), keys("Control+End")],
  },
  "tabs on from a click on text": {
    html: `<input id=a><p id=p>text</p><input id=b>`,
    steps: [click(["#p", 10]), keys("Tab")],
  },
  "closes a modal dialog": {
    html: `<button id=start onclick="modal.showModal()">s</button><dialog id=modal><input id=a><input id=b></dialog>`,
    steps: [click("#start"), keys("Tab Escape")],
  },
  "scrolls by key": {
    html: `<div id=pane class=scrolls style="overflow: auto; height: 200px"><p id=p style="height: 900px">text</p></div>`,
    steps: [click(["#p", 10, 10]), keys("End")],
  },
};
