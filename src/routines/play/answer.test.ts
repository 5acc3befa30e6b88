import { expect, test } from "vitest";
import { GivenSecrets } from "../../gate/secrets/given-secrets.ts";
import { Redactor } from "../../gate/secrets/redactor.ts";
import { progressOf } from "../../state/replay-progress.ts";
import { awaitAnswer } from "./answer.ts";
import { pageBefore } from "./news.ts";

const fill = (name, value) => ({ do: "fill", target: { role: "textbox", name }, value });
const click = (name, expect?) => ({ do: "click", target: { role: "button", name }, expect });
const FORM = [fill("Name", "Ada"), fill("Password", "sesame"), click("Save", { texts: ["Saved *"] })];
const FILLED = { Name: "Ada", Password: "" };
const EMPTIED = { Name: "", Password: "" };

/** A page gives an error once as such, and once among all its text. */
const error = (text) => [
  { tone: "error", text },
  { tone: "text", text },
];

/** What a replay makes of its last step, where the page then has these lines and these values. */
async function verdict(lines, fields, { steps = FORM, progress = {} } = {}) {
  const blank = { url: "https://example.com/", document: "a", lines: [] };
  const pages = [blank];
  const context = {
    steps,
    values: [],
    progress: { ...progressOf({ routine: { steps, parameters: [] }, values: {} }), ...progress },
    run: {
      journal: {},
      state: { writes: { all: [] } },
      recorder: { dialogs: [], alerts: () => [] },
      redactor: new Redactor(),
      given: new GivenSecrets(),
      environment: { secrets: () => [] },
    },
    waitUntilSettled: async () => {},
    words: async () => pages.shift() ?? { ...blank, lines },
    find: async ({ target: { name } }) => ({
      count: 1,
      found: name in fields ? { way: "text", value: fields[name], concealed: name === "Password" } : undefined,
    }),
    async *polls() {
      for (let waited = 0; ; waited += 1000) yield waited;
    },
  };
  const cursor = { step: steps.length - 1, before: await pageBefore(context, steps.at(-1)) };
  return awaitAnswer(context, steps.at(-1), cursor).then(
    () => "done",
    (failure) => failure.why ?? Promise.reject(failure),
  );
}

test("without a write, a complaint is a refusal only where the values still stand", async () => {
  const required = error("Name is required");
  expect(await verdict(required, FILLED)).toBe("rejected");
  expect(await verdict(required, EMPTIED)).toBe("unconfirmed");
  expect(await verdict(required, {})).toBe("unconfirmed");
  expect(await verdict([...required, { tone: "notice", text: "Saved Ada" }], EMPTIED)).toBe("done");
});

test("the values count also where a question came between them and the commit", async () => {
  const steps = [fill("Name", "Ada"), click("Save"), click("Yes", {})];
  expect(await verdict(error("Name is required"), EMPTIED, { steps })).toBe("unconfirmed");
  expect(await verdict(error("Name is taken"), FILLED, { steps })).toBe("rejected");
  expect(await verdict(error("Not allowed"), {}, { steps: steps.slice(1) })).toBe("rejected");
});

test("an error never passes the success check", async () => {
  expect(await verdict(error("Saved nothing: the name is taken"), FILLED)).toBe("rejected");
  expect(await verdict(error("Saved with 2 faults"), FILLED)).toBe("unconfirmed");
  const broken = [
    { tone: "error", text: "Saved nothing. Try later." },
    { tone: "text", text: "Saved nothing." },
  ];
  expect(await verdict(broken, EMPTIED)).toBe("unconfirmed");
});

test("a press that was left in doubt is confirmed by its success check, and not by silence", async () => {
  const [steps, progress] = [[click("Save", {})], { doubted: true }];
  expect(await verdict([], {}, { steps })).toBe("done");
  expect(await verdict([], {}, { steps, progress })).toBe("unconfirmed");
  expect(await verdict([{ tone: "notice", text: "Saved Ada" }], {}, { progress })).toBe("done");
});
