import { expect, test } from "vitest";
import { FakeRun, toolCall } from "../../tests/support/fake-run.ts";

const url = "https://shop.test/";
const secrets = [{ site: "https://shop.test", name: "TOKEN", value: 'k3"Zj\\g4WpK9y' }];

test("a secret in the standing instructions, a server's tool or the answer is in no request and no entry", async () => {
  const { value } = secrets[0];
  const parameters = { type: "object", properties: { as: { type: "string", enum: [value] } } };
  const servers = [
    {
      name: "notes",
      url: "https://notes.test/",
      token: "",
      tools: [{ name: "add", description: `Signs in with ${value}.`, parameters }],
    },
  ];
  const fake = new FakeRun(
    { url, controls: [] },
    { secrets, servers, settings: { instructions: `My token is ${value}.` } },
  );
  expect((await fake.start(`It is ${value}.`).ended()).text).toBe("It is {{TOKEN}}.");
  expect(fake.planner.requests[0]).toContain("My token is {{TOKEN}}.");
  expect(fake.planner.requests[0]).toContain("Signs in with {{TOKEN}}.");
  expect(fake.planner.requests.join() + JSON.stringify(fake.run.journal.entries)).not.toContain("g4WpK9y");
});

test.each([
  [true, "Card [card number]"],
  [false, "Card 4242 4242 4242 4242"],
])("with masking %s, the model reads %s", async (maskSensitiveFields, shown) => {
  const page = { url, controls: [], text: "Card 4242 4242 4242 4242" };
  const fake = new FakeRun(page, { settings: { maskSensitiveFields } });
  await fake.start([toolCall("read_page", { part: 1 })], [toolCall("find_in_page", { text: "Card" })], "Done.").ended();
  const notes = fake.entries("acted").map(({ note }) => note);
  expect(notes).toEqual([expect.stringContaining(shown), expect.stringContaining(shown)]);
});
