import { expect, test } from "vitest";
import { actionsCall, FakeRun, toolCall } from "../../tests/support/fake-run.ts";

const INSTRUCTION = "No, don't add the lamp.";

function shop() {
  const fake = new FakeRun({ url: "https://shop.test/", controls: [{ name: "Add lamp" }, { name: "Place order" }] });
  return Object.assign(fake, { speak: async () => fake.run.say(INSTRUCTION, fake.run.state.config) });
}

async function expectDropped(fake) {
  expect(await fake.ended()).toMatchObject({ status: "completed" });
  expect(fake.computer.done).toEqual([]);
  expect(fake.planner.requests.at(-1)).toContain(INSTRUCTION);
}

test.each([
  ["beforeAim", "Add lamp"],
  ["beforePress", "Add lamp"],
  ["beforeAim", "Place order"],
])("an instruction that comes %s drops the click on %s", async (moment, name) => {
  const fake = shop();
  fake.computer[moment] = fake.speak;
  await expectDropped(fake.start([actionsCall([fake.click(name)])], "Done."));
});

test("an instruction drops a function's call that has not begun", async () => {
  const fake = shop();
  const tabs = fake.computer.tabs.bind(fake.computer);
  fake.computer.tabs = () => fake.speak().then(tabs);
  await expectDropped(fake.start([toolCall("navigate", { url: "https://shop.test/lamp" })], "Done."));
});

test("an instruction drops a step that waits for approval", async () => {
  const fake = shop();
  await fake.start([actionsCall([fake.click("Place order")])], "Done.").pending();
  await fake.speak();
  await expectDropped(fake);
});
