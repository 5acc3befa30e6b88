import { expect } from "vitest";
import { callTool, say, test } from "../support/index.ts";

const ROWS = Array.from({ length: 200 }, (_, n) => `<tr><td>INV-${n}<td>€ ${n}.50<td><a href="#${n}">Open</a>`).join(
  "",
);
const FORM = `<nav><a href="/home">Home</a></nav><main><h1>New order</h1>
<form onsubmit="event.preventDefault(); out.textContent = 'Saved ' + new URLSearchParams(new FormData(this)) + ' ' + town.textContent">
  <p><label>Name <input name="name" required></label> <label>PIN <input type="password" value="fig-tree-91"></label>
  <p><label>Due <input name="due" type="date"></label>
  <p><label><input type="checkbox" name="gift" hidden> Gift</label>
  <p><label><input type="radio" name="size" value="s"> Small</label> <label><input type="radio" name="size" value="l"> Large</label>
  <p><span id="caption">Town</span> <button type="button" role="combobox" aria-labelledby="caption" id="town" onclick="towns.hidden = false">None</button>
  <ul id="towns" role="listbox" hidden style="position: absolute; background: white" onclick="town.textContent = event.target.textContent; this.hidden = true"><li role="option">Porto<li role="option">Delft</ul>
  <div id="host"></div><div style="cursor: pointer" onclick="help.showModal()">Help</div>
  <a href="/away" style="position: absolute; left: -9999px">Skip</a><div style="height: 2000px"></div>
  <label>Speed <select name="speed"><option>Normal<option>Express</select></label> <button>Preview</button>
</form><p id="out" role="status"></p><iframe srcdoc="<label>Note <input></label>
  <fieldset><legend>Remarks</legend><div><a href=#>Write</a> <a href=#>View</a></div><textarea></textarea></fieldset>"></iframe>
<table><tr><th>Number<th>Total<th>${ROWS}</table></main>
<dialog id="help">Ask us. <button onclick="help.close()">Close</button></dialog>
<script>host.attachShadow({ mode: "closed" }).innerHTML = "<button disabled>Inside</button>"</script>`;

const refIn = (text, name) => text.match(new RegExp(`"${name}" \\[(e\\d+)\\]`))?.[1];

test("a whole form is read and filled in two turns, and the run is learned as a routine", async ({
  tabhand,
  model,
  site,
}) => {
  let outline = "";
  const on = (type, name, value) => ({ type, ref: refIn(outline, name), value });
  const fill = ({ news }) => {
    outline = news;
    const entries = [
      on("fill", "Name", "Zoë"),
      on("fill", "Due", "2031-03-15"),
      on("check", "Gift"),
      on("check", "Large"),
    ];
    const choices = [on("choose", "Town", "Delft"), on("choose", "Speed", "Express"), on("fill", "Note", "Ring twice")];
    return callTool("act", { actions: [...entries, ...choices, on("click", "Preview")] });
  };
  const openHelp = () => callTool("act", { actions: [on("click", "Help"), on("click", "Home")] });
  const zoom = callTool("zoom", { x: 0, y: 0, width: 200, height: 100 });
  model.script(callTool("outline"), fill, openHelp, zoom, say("Done."));
  const run = await tabhand.startRun(await tabhand.open(site.page(FORM)), { approveAll: true });
  expect(await run.until(({ ending }) => ending, 120_000)).toMatchObject({ status: "completed" });

  const plain = (text) => text.replace(/ \[e\d+\]/g, "");
  for (const line of [
    'nav: link "Home"',
    'main: # "New order"',
    'form: textbox "Name" required\n textbox "PIN" = "[hidden]" password',
    'button "Inside" disabled',
    'combobox "Speed" = "Normal" of "Normal","Express"\n button "Preview"',
    'frame:\ntextbox "Note"',
    '| "INV-0" | "€ 0.50" | link "Open"',
  ])
    expect(plain(outline)).toContain(`\n${line}\n`);
  expect(outline).toContain('textbox "Remarks"');
  expect(outline).not.toMatch(/fig-tree|Skip|Ask us|INV-199/);
  expect(outline.length).toBeLessThan(5500);

  const [, , filled, helped, zoomed] = model.requests;
  expect(filled.news).toContain("Saved name=Zo%C3%AB&due=2031-03-15&gift=on&size=l&speed=Express Delft");
  expect(filled.news).not.toContain("INV-0");
  expect(helped.news).toMatch(/first 1 of 2 actions.*covers it/s);
  expect(plain(helped.news)).toMatch(/page text\.\ndialog: "Ask us\." button "Close"\n.*link "Home" covered/s);
  expect(await tabhand.pixels(zoomed.screenshot)).toMatchObject({ width: 800, height: 400 });

  const { steps } = await tabhand.send("learnRoutine", { runId: run.id });
  expect(steps.slice(0, 8).map((step) => `${step.do} ${step.target.name || step.target.label}`)).toEqual([
    "fill Name",
    "fill Due",
    "check Gift",
    expect.stringMatching(/^choose/),
    "choose Town",
    "choose Speed",
    "fill Note",
    "click Preview",
  ]);
});

test("an option is chosen from links that lie inside their field", async ({ tabhand, model, site }) => {
  const link = (name) =>
    `<a href="#${name}" style="display: block"><span style="pointer-events: none">${name}</span></a>`;
  const tab = await tabhand.open(
    site.page(`<div role="combobox" aria-label="Tag" tabindex="0" onclick="tags.hidden = !tags.hidden"><span id="tag">None</span>
      <div id="tags" role="listbox" hidden style="position: absolute" onclick="tag.textContent = event.target.textContent">${link("billing")}${link("bug")}</div></div>`),
  );
  const choose = ({ news }) =>
    callTool("act", { actions: [{ type: "choose", ref: refIn(news, "Tag"), value: "bug" }] });
  model.script(callTool("outline"), choose, say("Done."));
  await (await tabhand.startRun(tab, { approveAll: true })).ended();
  expect([model.requests.at(-1).news, await tab.text()]).toEqual([expect.stringContaining("1 of 1"), "bug"]);
});

test("one call goes on by name through a page, a form that is drawn anew, and a dialog", async ({
  tabhand,
  model,
  site,
}) => {
  const form =
    site.page(`<div id="box"></div><button onclick="out.value = 'Wrong button'">Apply</button><output id="out"></output>
    <dialog id="sure"><button onclick="sure.close(); out.value = kind.value + ' ' + subject.value">Apply</button></dialog><script>
    const draw = (chosen) => { box.innerHTML = \`<label>Kind <select id="kind" onchange="draw(this.value)">
      <option>Bug<option \${chosen ? "selected" : ""}>Idea</select></label> <label>Subject * <input id="subject"></label>
      <span style="cursor: pointer" onclick="sure.showModal()">Review</span>\` };
    draw()</script>`);
  const tab = await tabhand.open(site.page(`<a href="${form}">New ticket</a>`));
  const actions = [
    { type: "click", name: "New ticket" },
    { type: "choose", name: "Kind", value: "Idea" },
    { type: "fill", name: "Subject", value: "Dark mode" },
    { type: "click", name: "Review" },
    { type: "click", name: "Apply" },
  ];
  model.script(callTool("act", { actions }), say("Done."));
  await (await tabhand.startRun(tab, { approveAll: true })).ended();
  expect(model.requests.at(-1).news).toMatch(/5 of 5.*"Idea Dark mode"/s);
});

test("namesakes count as one only where they do the same, and a refused choice lists the options", async ({
  tabhand,
  model,
  site,
}) => {
  const options = Array.from({ length: 40 }, (_, n) => `<option>Size ${n}`).join("");
  const tab = await tabhand.open(
    site.page(`<a href="#edit">Edit</a><ul><li>Tea <a href="#cart">Add</a><li>Milk <a href="#cart">Add</a></ul>
      <table role="presentation"><tr><td><label>Size <select>${options}</select></label></table><a href="#edit">Edit</a>
      <div role="combobox" aria-expanded="false" tabindex="0">Labels<div hidden><a href="#bug">bug</a></div></div>`),
  );
  const byName = (type, name, value) => callTool("act", { actions: [{ type, name, value }] });
  model.script(byName("click", "Edit"), byName("click", "Add"), byName("choose", "Size", "Huge"), say("Done."));
  await (await tabhand.startRun(tab, { approveAll: true })).until(({ ending }) => ending, 60_000);
  const [, edited, added, chosen] = model.requests.map(({ news }) => news);
  expect(edited).toMatch(/1 of 1.*#edit"/s);
  expect(edited).toMatch(/combobox "Labels" \[e\d+\]/);
  expect(edited).not.toContain("presentation");
  expect(added).toMatch(/More than one control may be named "Add".*#edit"/s);
  expect(chosen).toMatch(/offers no "Huge".*"Size 0",.*"Size 39"/);
});

test("a choice that its list gives up counts only if the page shows it, and a fill can follow the focus", async ({
  tabhand,
  model,
  site,
}) => {
  const tab = await tabhand.open(
    site.page(`<label>Add filter <select id="add"><option><option>Owner<option>Budget</select></label><p>Owner</p>
      <div id="rows"></div><p id="complaint"></p><button onclick="this.outerHTML = '<input id=draft>'; draft.focus()">Write</button>
      <script>add.onchange = () => {
        if (add.value === "Budget") complaint.textContent = "Budget is not for you";
        else rows.innerHTML = "<label><input type=checkbox checked> Owner</label>";
        add.value = "";
      }</script>`),
  );
  const choose = (value) => ({ type: "choose", name: "Add filter", value });
  const fill = { type: "fill", value: "Hello" };
  const calls = [
    [{ type: "press", value: "Escape" }, fill],
    [choose("Owner"), { type: "click", name: "Write" }, fill],
    [choose("Budget")],
  ];
  model.script(...calls.map((actions) => callTool("act", { actions })), say("Done."));
  await (await tabhand.startRun(tab, { approveAll: true })).until(({ ending }) => ending, 60_000);
  const [, unfocused, taken, refused] = model.requests.map(({ news }) => news);
  expect(unfocused).toContain("no text field has the focus");
  expect(taken).toMatch(/3 of 3.*checkbox "Owner".*= "Hello"/s);
  expect(taken).toContain(`No longer shown: ${refIn(unfocused, "Write")}.`);
  expect(refused).toContain('The field holds "" instead');
});

test("a field's name holds nothing of a link or another row, and a closed menu keeps its place", async ({
  tabhand,
  model,
  site,
}) => {
  const tab = await tabhand.open(
    site.page(`<h1>Account</h1><label for="pin">PIN <a href="#lost">Lost it?</a></label><input id="pin">
      <label><input type="checkbox"> I accept <a href="#terms">the terms</a></label>
      <table><tr><td><td></table><table><tr><td colspan="2">Urgent<tr><td><input type="checkbox" name="ids"><td>Toner</table>
      <div style="position: absolute"><div role="menu" aria-expanded="false" tabindex="0">Sort</div></div>`),
  );
  model.script(callTool("outline"), say("Done."));
  await (await tabhand.startRun(tab)).ended();
  const outline = model.requests[1].news.replace(/ \[e\d+\]/g, "");
  expect(outline).toMatch(/page text\.\n# "Account"/);
  for (const part of ['textbox "PIN"', 'checkbox "I accept the terms"', '| checkbox "ids" | "Toner"'])
    expect(outline).toContain(part);
  expect(outline).not.toMatch(/table: [| ]+\n/);
});
