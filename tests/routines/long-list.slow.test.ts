import { expect } from "vitest";
import { test } from "../support/index.ts";
import { replay, show } from "./show.ts";

test("one of thousands of equal buttons is learned by its row, and found again", async ({ tabhand, model, site }) => {
  const rows = Array.from({ length: 5000 }, (_, n) => `<tr><td>Order A${n}<td><button id="b${n}">Show</button>`);
  const url = site.page(`<table onclick="(window.pressed ??= []).push(event.target.id)">${rows.join("")}</table>`);
  const shown = await show({ tabhand, model }, url, ["#b3"]);
  expect(JSON.stringify(shown.routine)).toContain("Order A3");

  await shown.tab.evaluate(() => void (window.pressed = []));
  expect(await (await replay(tabhand, shown)).ended()).toMatchObject({ status: "completed" });
  expect(await shown.tab.evaluate(() => window.pressed)).toEqual(["b3"]);
});
