// What only a real page shows: hit tests, the focus, editing and dialogs while a document loads.
import { expect } from "vitest";
import { describeRoutineStep } from "../../src/routines/describe.ts";
import { keypress, test, typeText } from "../support/index.ts";
import { collect, replay, routineOf, show } from "./show.ts";

const click = (name, role = "button", more = {}) => ({ do: "click", target: { role, name, ...more } });
const fill = (name, value, role = "textbox", more = {}) => ({ do: "fill", target: { role, name, ...more }, value });

const COVER = "position: absolute; left: 0; top: 0; width: 300px; height: 80px; background: white";
const AWKWARD_FORM = `<main style="padding: 20px; min-height: 400px">
  <form method="post" action="/orders" onsubmit="text.value = blocks.textContent">
    <p><button>Submit</button></p>
    <label>Quantity <input name="quantity" type="number" value="1" oninput="this.value ||= 1"></label>
    <label>Width <input name="width" value="10" oninput="this.value = Math.max(this.value, 10)"></label>
    <div id="blocks"><p contenteditable role="textbox" aria-label="Text">&#xFEFF;</p></div><input type="hidden" name="text" id="text">
    <button type="button" onclick="menu.hidden = false">Labels</button>
    <div style="position: relative; height: 80px">
      <button type="button" onclick="tip.showModal()">More</button><div id="menu" hidden style="${COVER}">Urgent</div>
    </div>
    <p><button>Submit</button></p>
  </form></main>
  <dialog id="tip"><h2>Try our app</h2><button onclick="fetch('/installed')">Install</button><button onclick="tip.close()">No, thanks</button></dialog>
  <script>
    addEventListener("pointerdown", ({ target }) => (menu.hidden ||= target !== menu));
    blocks.onkeydown = ({ key }) => void (key === "Backspace" && blocks.replaceChildren());
    blocks.oninput = ({ target: { firstChild: text } }) => text.data.includes("\\uFEFF") && text.deleteData(text.data.indexOf("\\uFEFF"), 1);
  </script>`;

test("a replay gets past refilling fields, a menu, a new dialog, equal buttons and an alert in a sibling frame", async ({
  tabhand,
  site,
}) => {
  const orders = collect(site, "/orders", () => `<script>alert("Order saved"); location = "/empty"</script>`);
  site.page("<p>Nothing here</p>", "/empty");
  site.page(AWKWARD_FORM, "/form");
  site.page(`<a href="/form" target="main">New order</a>`, "/menu");
  const start = site.route(
    "/",
    `<frameset cols="150,*"><frame src="/menu"><frame name="main" src="/empty"></frameset>`,
  );
  const inFrame = { frame: "" };
  const steps = [
    click("New order", "link", inFrame),
    fill("Quantity", "33", "spinbutton", inFrame),
    fill("Width", "25", "textbox", inFrame),
    fill("Text", "Hello", "textbox", inFrame),
    ...["Labels", "More"].map((name) => click(name, "button", inFrame)),
    { ...click("Submit", "button", inFrame), expect: { texts: ["Order saved"] } },
  ];
  const run = await replay(tabhand, {
    routine: routineOf(start, steps),
    tab: await tabhand.open(`${site.origin}/empty`),
  });
  const { status, error } = await run.ended();
  expect(error ?? status).toBe("completed");
  expect(orders).toEqual([{ quantity: "33", width: "25", text: "Hello" }]);
  expect(site.requests.map(({ path }) => path)).not.toContain("/installed");
});

const renamingPage = (
  visit,
) => `<div id="blank" style="height: 120px"><p>Visit ${visit}</p></div><p>Edited by user${visit}</p>
  <h2 id="title">Untitled</h2><p id="said" role="status"></p><script>
  title.onclick = () => {
    const field = Object.assign(document.createElement("input"), { value: title.textContent });
    title.replaceWith(field);
    field.select();
    field.onkeydown = async ({ key }) => {
      if (key !== "Enter") return;
      await fetch("/rename", { method: "POST", body: new URLSearchParams({ name: field.value }) });
      said.textContent = "Renamed successfully";
    };
  };</script>`;

test("an inline rename is learned without the click on blank space, and replays", async ({ tabhand, model, site }) => {
  let visits = 0;
  const url = site.route("/", (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(renamingPage(++visits)),
  );
  const names = collect(site, "/rename", () => "");
  const shown = await show({ tabhand, model }, url, ["#blank", "#title", [typeText("Plans"), keypress("ENTER")]]);
  const { steps, parameters } = shown.routine;
  expect(steps.map(describeRoutineStep).map((text) => text.split(" ")[0])).toEqual(["click", "fill", "press"]);
  const run = await replay(tabhand, shown, { [parameters.at(-1).name]: "Minutes" });
  expect(await run.ended()).toMatchObject({ status: "completed" });
  expect(names).toEqual([{ name: "Plans" }, { name: "Minutes" }]);
});

test("a form that creates a user and comes back is refused, and is not taken for a sign-in", async ({
  tabhand,
  site,
}) => {
  const form = `<form method="post" action="/users"><input name="name" aria-label="Name" value="ada">
    <input type="password" aria-label="Password" value="made-up"><button>Create user</button></form>`;
  collect(site, "/users", () => `<p class="error">That name is taken.</p>${form}`);
  const start = site.page(
    `<form method="post" action="/users"><input aria-label="Name"><button>Create user</button></form>`,
  );
  const routine = routineOf(start, [fill("Name", "ada"), { ...click("Create user"), expect: { texts: ["Created"] } }]);
  const run = await replay(tabhand, { routine, tab: await tabhand.open(start) });
  expect(await run.ended()).toMatchObject({ stuck: { cause: "rejected" } });
});
