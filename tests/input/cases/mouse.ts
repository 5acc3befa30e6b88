import { ALL_EVENTS, BOUNDARY_EVENTS } from "../rig/compare.ts";
import { click, drag, keys, move, scroll } from "../rig/steps.ts";

const BOXES = `<style>div { padding: 20px; border: 1px solid; user-select: none }</style>
  <div id=outer><div id=a></div><div id=b><div id=inner></div></div></div><div id=other></div>`;
const PROSE = `<p id=p>alpha beta-gamma <b id=bold>del</b>ta, it's 3.14 epsilon</p><p id=q>second line here</p>`;
const FIELD = `<input id=field style="font: inherit; width: 400px" value="alpha beta gamma.delta">`;
const PANES = `<style>.scrolls { overflow: auto; width: 300px; height: 200px; float: left } p { width: 900px; height: 900px; margin: 0 }</style>
  <div class=scrolls id=left><p></div><div class=scrolls id=right style="overscroll-behavior: contain"><p></div>
  <p id=below style="clear: both; width: 90%; height: 3000px">`;
const DRAGGABLE = `<style>div { height: 60px; width: 300px; margin-bottom: 20px; border: 1px solid }</style>
  <div id=card draggable=true></div><div id=zone></div><div id=dead></div><script>
  card.ondragstart = (event) => { event.dataTransfer.setData("text/x-card", "7"); event.dataTransfer.effectAllowed = "move" };
  zone.ondragover = (event) => event.preventDefault();
  zone.ondrop = (event) => seen.push(event.dataTransfer.getData("text/x-card"), event.dataTransfer.effectAllowed);
  card.ondragend = (event) => seen.push(event.dataTransfer.dropEffect)</script>`;
const LIST = `<option id=o1>one<option id=o2>two<option id=o3 disabled>three<option id=o4>four<option id=o5>five</select>`;
/** Chromium's own controls capture the pointer. */
const OWN_CAPTURE = /pointercapture /;
const NO_DRAG = "Firefox's automation protocol does not finish an HTML drag.";

export const mouseCases = {
  "enters and leaves by nesting": {
    html: BOXES,
    steps: [move("#a"), move("#inner"), move(["#b", 5, 5]), move("#other")],
  },
  "counts clicks": { html: BOXES, steps: [click("#a"), click("#inner", { count: 2 }), click("#other", { count: 3 })] },
  "presses the other buttons": {
    html: `${BOXES}<script>oncontextmenu = (event) => event.preventDefault()</script>`,
    steps: [click("#a", { button: "right" }), click("#other", { button: "middle" })],
  },
  "holds modifiers": { html: BOXES, steps: [click("#a", { modifiers: ["Shift", "Alt"] })] },
  "clicks the common ancestor of a press and a release": { html: BOXES, steps: [drag("#a", "#inner")] },
  "goes on after a cancelled pointerdown": {
    html: `<button id=a onpointerdown="event.preventDefault()">a</button>`,
    steps: [click("#a")],
  },
  "keeps the focus after a cancelled mousedown": {
    html: `${FIELD}<button id=a onmousedown="event.preventDefault()">a</button>`,
    steps: [click("#field"), click("#a")],
  },
  "goes on after the target is removed": {
    html: `${BOXES}<script>inner.onpointerdown = () => inner.remove(); a.onmousedown = () => a.remove()</script>`,
    steps: [click("#inner"), click("#a")],
    ignore: /^(pointer|mouse)(over|out|enter|leave) |^mouseup /,
  },
  "captures the pointer": {
    html: `${BOXES}<script>a.onpointerdown = (event) => { a.setPointerCapture(event.pointerId); seen.push(a.hasPointerCapture(event.pointerId)) }</script>`,
    steps: [drag("#a", "#other"), move("#inner")],
    ignore: BOUNDARY_EVENTS,
  },
  "works labels, checkboxes and details": {
    html: `<label id=label for=field>Name</label>${FIELD}<label id=wrap><input id=box type=checkbox> agree to it</label>
      <details id=details><summary id=summary>More</summary>text</details>`,
    steps: [click("#label"), click("#wrap"), click("#box"), click("#summary")],
    // Firefox gives a label's second click no coordinates unless the first was real.
    ignore: /^click #(field|box) /,
  },
  "leaves disabled controls alone": {
    html: `${FIELD}<button id=a disabled><b id=bold>a</b></button><fieldset disabled><input id=box type=checkbox></fieldset>`,
    steps: [click("#field"), click("#bold"), click("#box")],
  },
  "places the caret in a field": { html: FIELD, steps: [click(["#field", 72])] },
  "places the caret past the text of an input": { html: FIELD, steps: [click(["#field", 350])] },
  "places the caret below and beside the text of a textarea": {
    html: `<textarea id=area rows=8 style="font: inherit">a\ntwo words\nthree\n</textarea>`,
    steps: [
      click(["#area", 100, 150]),
      keys("1"),
      click(["#area", 100, 14]),
      keys("2"),
      click(["#area", 1.5, 14]),
      keys("3"),
    ],
  },
  "clears a search field by its button": {
    html: `<input id=field type=search value=text>`,
    steps: [click(["#field", 0.3]), click(["#field", -10])],
    ignore: ALL_EVENTS,
  },
  "selects all of what asks for that": { html: `<p id=p style="user-select: all">a b</p>`, steps: [click(["#p", 5])] },
  "selects a word in a field": { html: FIELD, steps: [click(["#field", 130], { count: 2 })] },
  "selects in a field by drag and Shift-click": {
    html: FIELD,
    steps: [drag(["#field", 22], ["#field", 72]), click(["#field", 130], { modifiers: ["Shift"] })],
  },
  "selects a line of a textarea": {
    html: `<textarea id=area rows=4 style="font: inherit">one\ntwo words\nthree</textarea>`,
    steps: [click(["#area", 30, 38], { count: 3 })],
  },
  "selects a word across elements": { html: PROSE, steps: [click("#bold", { count: 2 })] },
  "selects a paragraph": { html: PROSE, steps: [click(["#q", 30], { count: 3 })] },
  "selects prose by drag": { html: PROSE, steps: [drag(["#p", 58], ["#q", 58])] },
  "slides a range": {
    html: `<input id=range type=range max=10 style="width: 300px">`,
    steps: [click(["#range", 0.2]), drag(["#range", 0.21], ["#range", 0.8])],
    ignore: OWN_CAPTURE,
  },
  "spins a number": {
    html: `<input id=number type=number value=5 style="font: inherit">`,
    steps: [click(["#number", 0.3]), click(["#number", -10, 0.3])],
    // Firefox fires its `change` a moment before `mouseup`.
    ignore: /pointercapture |^mouseup /,
  },
  "chooses in a list box": {
    html: `<select id=list multiple size=5>${LIST}`,
    steps: [
      click("#o1"),
      click("#o4", { modifiers: ["Shift"] }),
      click("#o2", { modifiers: ["Control"] }),
      click("#o3"),
    ],
  },
  "scrolls the pane under the pointer, then the page": {
    html: PANES,
    steps: [scroll("#left", 120, 60), scroll(["#below", 50, 50], 100)],
  },
  "scrolls nothing after a cancelled wheel": {
    html: `${PANES}<script>left.onwheel = (event) => event.preventDefault()</script>`,
    steps: [scroll("#left", 120)],
  },
  "drags and drops": { html: DRAGGABLE, steps: [drag("#card", "#zone")], notInFirefox: NO_DRAG },
  "drops nothing where it is not accepted": { html: DRAGGABLE, steps: [drag("#card", "#dead")], notInFirefox: NO_DRAG },
  "closes popovers by a click outside and by Escape": {
    html: `<button id=a popovertarget=menu>a</button><p id=menu popover>menu</p><p id=p>text</p>`,
    steps: [click("#a"), click("#p"), click("#a"), click("#menu"), keys("Escape"), click("#a")],
    ignore: BOUNDARY_EVENTS,
  },
  "reaches into open and closed shadow roots": {
    html: `<div id=open></div><div id=shut></div><script>
      shadow($("#open"), "open", "<button id=a>a</button>");
      shadow(shut, "closed", "<input id=box type=checkbox>")</script>`,
    steps: [click("#a"), click("#box")],
  },
  "presses text that is shown in a slot": {
    html: `<span id=host>Send it</span><script>
      shadow(host, "open", "<button id=a style='line-height: 40px'><slot id=slot></slot></button>")</script>`,
    steps: [click("#a"), click(["#a", 0.5, 6])],
  },
  "keeps what a page selects on focus": {
    html: `<input id=field value=old onfocus="select()"><input id=number type=number value=12 onfocus="select()">`,
    steps: [click(["#field", 12]), keys("x"), click(["#number", 12]), keys("3")],
  },
  "gives a drawing surface its coalesced moves": {
    html: `<canvas id=pad onpointermove="seen = event.getCoalescedEvents().map((each) => each.clientX)"></canvas>`,
    steps: [drag(["#pad", 10], ["#pad", 50])],
  },
  "resizes a textarea": {
    html: `<textarea id=area></textarea><script>onpointerup = () => seen.push(area.offsetHeight > 100)</script>`,
    steps: [drag(["#area", -4, -4], { x: 300, y: 200 })],
    ignore: ALL_EVENTS,
  },
  "closes a dialog by its backdrop": {
    html: `<button id=a onclick="modal.showModal()">a</button><dialog id=modal closedby=any>text</dialog>`,
    steps: [click("#a"), click({ x: 5, y: 5 })],
    ignore: ALL_EVENTS,
  },
  "follows an image map": {
    html: `<img id=image usemap=#map src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='99' height='99'/>">
      <map name=map><area href=#circle shape=circle coords=10,10,9><area href=#corner shape=poly coords=99,0,99,99,0,99></map>`,
    steps: [click(["#image", 0.8, 0.8])],
    ignore: ALL_EVENTS,
  },
  "extends a selection of prose by key": {
    html: PROSE,
    steps: [click(["#q", 20], { count: 2 }), keys("Shift+ArrowRight Shift+ArrowRight")],
  },
  "follows links": {
    html: `<a id=a href="#end">a</a> <a id=b href="javascript:void seen.push('ran')">b</a><p id=p>text</p>`,
    steps: [click("#a"), click("#b"), click("#p")],
  },
};
