import { expect, test } from "vitest";
import { actionsCall, FakeRun } from "../tests/support/fake-run.ts";
import { questionOf } from "./events.ts";
import { wordingOf } from "./wording.ts";

const excerpt = (...lines) => ({ lines, omitted: 0 });
const ORDER = { amounts: excerpt("Kettle", "Total €24.00", "Held for 05:00"), revision: 1 };

function press(name, inspection, checks = []) {
  const control = { name, inspection };
  const fake = new FakeRun({ url: "https://shop.test/", controls: [control] });
  return { control, fake: fake.start([actionsCall([fake.click(name)], checks)], "Done.") };
}

test.each([
  ["the total", "Place order", { amounts: excerpt("Kettle", "Total €240.00", "Held for 05:00") }, false],
  ["a hidden value", "Place order", { revision: 2 }, false],
  ["a countdown", "Place order", { amounts: excerpt("Kettle", "Total €24.00", "Held for 04:59") }, true],
  ["the row", "Delete", { record: excerpt("Bob") }, false],
  ["a price elsewhere", "Delete", { amounts: excerpt("Total €9.00") }, true],
])("%s changes while %s waits", async (_, name, change, holds) => {
  const { fake, control } = press(name, ORDER);
  await fake.pending();
  control.inspection = { ...ORDER, ...change };
  await fake.answer(true);
  await fake.ended();
  expect(fake.computer.done).toEqual(holds ? [`click ${name}`] : []);
});

test("the terminal shows the total, what is omitted, and that accepting a warning also orders", async () => {
  const { fake } = press("Place order", { ...ORDER, omittedValues: 3 }, [{ id: "1", message: "Careful." }]);
  expect(wordingOf(questionOf(await fake.pending()))).toMatch(
    /Careful\..*Kettle.*Total €24\.00.*3 more values.*accepts the warning, and also places the order/s,
  );
});
