import { expect, test } from "vitest";
import { fakeDesk } from "../../tests/support/fake-desk.ts";
import { until } from "../../tests/support/until.ts";
import { Redactor } from "../gate/secrets/redactor.ts";
import { allowancesOffered } from "../state/writes.ts";
import { reportOnRun } from "../voice/report.ts";

test("a plain change may be allowed ahead under its control's name, but not in a batch", async () => {
  const fake = fakeDesk();
  const pending = await fake.start(fake.press("Apply")).pending();
  expect(allowancesOffered({ pending })).toMatchObject([{ site: "https://desk.test", label: "Apply" }]);
  expect(allowancesOffered({ pending, replay: { batch: "1" } })).toEqual([]);
});

test("an answer that allows a deletion only approves it", async () => {
  const fake = fakeDesk({ request: { method: "DELETE" } });
  await fake.start(fake.press("Apply"), "Done.").answer(true, undefined, "site");
  await fake.ended();
  expect(fake.entries("answered")[0].answer.allow).toBeUndefined();
});

test("what was allowed for the task asks again once it is taken back", async () => {
  const fake = fakeDesk();
  await fake.start(fake.press("Apply", "Apply")).answer(true, undefined, "task");
  await until(() => fake.planner.requests.length === 2);
  const [{ site, kind }] = fake.run.state.writes.allowed;
  fake.run.journal.record({ type: "disallowed", site, kind });
  fake.planner.script(fake.press("Apply"));
  expect(await fake.pending()).toMatchObject({ kind: "write" });
  expect(fake.computer.received).toHaveLength(2);
});

test("what is allowed for a site holds only while the settings have it", async () => {
  const fake = fakeDesk();
  fake.settings.allowedWrites = allowancesOffered({
    pending: await fake.start(fake.press("Apply", "Apply")).pending(),
  });
  await fake.answer(true, undefined, "site");
  await until(() => fake.planner.requests.length === 2);
  fake.settings.allowedWrites = [];
  fake.planner.script(fake.press("Apply"));
  expect(await fake.pending()).toMatchObject({ kind: "write" });
  expect(fake.computer.received).toHaveLength(2);
});

test("the voice learns that a change waits for the user, and nothing of what it holds", async () => {
  const fake = fakeDesk();
  await fake.start(fake.press("Apply")).pending();
  const report = JSON.stringify(reportOnRun(fake.run.state, new Redactor()));
  expect(report).toContain("must approve a change. Only they can");
  expect(report).not.toMatch(/closed|cases/);
});
