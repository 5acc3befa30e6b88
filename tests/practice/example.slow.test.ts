import { expect, onTestFinished } from "vitest";
import { servePractice } from "../../practice/server.tsx";
import { offerExample } from "../../scripts/offer-example.ts";
import { Batch } from "../support/batch.ts";
import { test, until } from "../support/index.ts";

test("the example of npm start fills the practice site's guest list, with no key", async ({ tabhand, session }) => {
  const site = await servePractice();
  onTestFinished(() => site.close());
  await tabhand.send("setKey", { provider: "openai", key: "" });
  await offerExample(session.browser.bridge, site.url);
  const [{ id }, ...others] = await tabhand.send("batches", {});
  expect(others).toEqual([]);
  const batch = new Batch(id, tabhand);
  await batch.start();
  await batch.approve();
  await until(async () => (await batch.view()).status !== "running", "the example to end", 120_000);

  expect(await batch.view()).toMatchObject({ status: "finished", counts: { done: 15 } });
  expect(await (await fetch(`${site.url}guests`)).text()).toMatch(/Guests so far: 15.*見本商店.*?00311.*?2031-03-15/);
});
