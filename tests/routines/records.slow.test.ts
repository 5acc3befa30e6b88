import { expect } from "vitest";
import { callTool, keypress, test, typeText } from "../support/index.ts";
import { parcelPage, parcelsPage, peoplePage, STOCK_GRID } from "./record-pages.ts";
import { collect, replay, routineOf, show } from "./show.ts";

function serve(site, path, name, pageFor) {
  return site.route(path, (request, response) => {
    const value = new URL(request.path, site.origin).searchParams.get(name) ?? "";
    response.writeHead(200, { "content-type": "text/html" }).end(pageFor(value));
  });
}

const notFound = { stuck: { cause: "record" }, error: expect.stringContaining("Not found") };
const examplesOf = ({ parameters }) => parameters.map(({ name, example }) => `${name}=${example}`);

test("a card is known by its whole name, also to a file of version 1", async ({ tabhand, model, site }) => {
  const url = serve(site, "/people", "q", peoplePage);
  const removed = collect(site, "/removed", () => "<h1>The person was removed</h1>");
  const shown = await show({ tabhand, model }, url, [["input", typeText("Bo Ray\n")], ".card button"]);
  const ending = async (Name, routine = shown.routine) =>
    (await replay(tabhand, { ...shown, routine }, { Name })).ended();
  expect(JSON.stringify(shown.routine)).not.toContain("minutes");
  expect(await ending("Cy Fox")).toMatchObject({ status: "completed" });
  expect(await ending("Ann Lee")).toMatchObject(notFound);

  const field = { role: "searchbox", name: "Name" };
  const steps = [
    { do: "fill", target: field, value: "{Name}" },
    { do: "press", keys: ["Enter"], target: field },
    { do: "click", target: { role: "button", name: "Remove" }, consequence: "delete" },
  ];
  const old = routineOf(url, steps, [{ name: "Name", kind: "text", example: "Bo Ray" }]);
  expect(await ending("Ann Lee", old)).toMatchObject(notFound);
  expect(await ending("Mary Ann Lee", old)).toMatchObject({ status: "completed" });
  expect(removed.map(({ who }) => who)).toEqual(["Bo Ray", "Cy Fox", "Mary Ann Lee"]);
});

test("the only result is opened, and its page must show the key", async ({ tabhand, model, site }) => {
  const url = serve(site, "/parcels", "q", parcelsPage);
  serve(site, "/parcel", "code", parcelPage);
  const shelved = collect(site, "/shelved", () => "<p role=status>Parcel saved");
  const turns = [["input", typeText("PK-11\n")], "#found a", ["td input", typeText("4"), "button"]];
  const shown = await show({ tabhand, model }, url, turns);
  expect(examplesOf(shown.routine)).toEqual(["Find=PK-11", "shelf=4"]);
  const ending = async (Find) => (await replay(tabhand, shown, { Find })).ended();
  expect(await ending("PK-22")).toMatchObject({ status: "completed" });
  expect(await ending("PK-2")).toMatchObject(notFound);
  expect((await ending("PK-33")).error).toContain('Ambiguous: 2 records match "PK-33"');
  expect(shelved.map(({ code }) => code)).toEqual(["PK-11", "PK-22"]);
});

test("a grid's cell and check box, a menu's pick and a prompt's reply follow their row", async ({
  tabhand,
  model,
  site,
}) => {
  const sent = collect(site, "/stock", () => "ok");
  const accept = callTool("accept_dialog", { message: "Enter a reason for BX-20:", reply: "Full" });
  const turns = [
    "#rest [aria-rowindex='3'] [aria-colindex='4']",
    [typeText("45"), keypress("ENTER"), "[value=BX-20]", "#open"],
    "#menu button:nth-child(2)",
    accept,
    "#open",
    "#menu button:nth-child(2)",
  ];
  const shown = await show(
    { tabhand, model },
    site.page(STOCK_GRID),
    turns,
    "Count 45 of BX-20, and move it to South.",
  );
  expect(examplesOf(shown.routine)).toEqual(["Code=BX-20", "On hand=45", "Store=South", "Reason=Full"]);
  const ending = async (values) => (await replay(tabhand, shown, values)).ended();
  const values = { Code: "TP-05", "On hand": "7", Store: "North", Reason: "Damp" };
  expect(await ending(values)).toMatchObject({ status: "completed" });
  // That code stands only in another record's "Replaces".
  expect(await ending({ Code: "LB-07" })).toMatchObject(notFound);
  expect(sent).toEqual([
    { code: "BX-20", store: "South", reason: "Full", edit: "3,4,45" },
    { code: "TP-05", store: "North", reason: "Damp", edit: "4,4,7" },
  ]);
});
