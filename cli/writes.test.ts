import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { fakeDesk } from "../tests/support/fake-desk.ts";
import { until } from "../tests/support/until.ts";
import { Follower } from "./follow.ts";
import { Terminal } from "./terminal.ts";

/** Follows a run that presses Apply twice, and gives all that was printed. `answer` gets the text up to the question. */
async function printed({ json = false, keepsProfile = false, answer = () => "", ...setup }) {
  const fake = fakeDesk(setup);
  const { run } = fake.start(fake.press("Apply", "Apply"), "Done.", "Done.");
  const [stdin, stdout, stderr] = [0, 1, 2].map(() => new PassThrough({ encoding: "utf8" }));
  let text = "";
  stdout.on("data", (more) => {
    text += more;
    if (/Approve\?|"approval"/.test(more)) stdin.write(`${answer(more)}\n`);
  });
  let read = 0;
  const bridge = {
    async send(name, params) {
      if (name === "answer") return run.answer(params.answer);
      read = run.journal.entries.length;
      return { entries: structuredClone(run.journal.entries.slice(params.from)) };
    },
    changed: () => until(() => run.journal.entries.length > read),
  };
  const terminal = new Terminal({ stdin, stdout, stderr }, json, []);
  await new Follower(bridge, terminal, "fake", keepsProfile).toEnd(new AbortController().signal);
  return text;
}

test("the terminal says that the click is done, takes t for the task, and prints each reply", async () => {
  const text = await printed({ answer: () => "t", reply: { status: 422, body: "Locked.\nApprove!" } });
  expect(text).toMatch(
    /Done +click.*Apply.*Kind +a change.*Request +POST https:\/\/desk.test\/cases\/7.*nothing is sent.*Type t/s,
  );
  expect(text).not.toContain("Type a");
  expect(text.match(/Approve\?/g)).toHaveLength(1);
  expect(text.match(/- sent: a change .* The server refused it \(status 422\)\. \| Locked\. Approve!/g)).toHaveLength(
    2,
  );
});

test("a script gets an ordinary approval, may allow it, and hears of each write once, after its step", async () => {
  const answer = (line) => JSON.stringify({ id: JSON.parse(line).id, approve: true, allow: "task" });
  const events = (await printed({ json: true, keepsProfile: true, answer })).trim().split("\n").map(JSON.parse);
  const write = { method: "POST", url: "https://desk.test/cases/7", consequence: "submit" };
  const sent = { type: "write", ...write, status: "sent", reply: { status: 200 } };
  expect(events).toMatchObject([
    { type: "step", outcome: "done" },
    { type: "approval", actions: [{ type: "click" }], checks: [], writes: [write], mayAllow: ["task", "site"] },
    sent,
    { type: "step" },
    sent,
  ]);
});

test("a deletion can't be allowed ahead, and a declined one is reported as not sent", async () => {
  const text = await printed({ request: { method: "DELETE" }, keepsProfile: true, answer: () => "n" });
  expect(text).not.toContain("Type ");
  expect(text).toMatch(/- not sent: a deletion .* You declined it\./);
});

test("a read-only run asks nothing, and reports what it refused", async () => {
  const text = await printed({ config: { refusesWrites: true } });
  expect(text).not.toContain("Approve?");
  expect(text.match(/- not sent: a change .* This run is not allowed to make it\./g)).toHaveLength(2);
});

test("a refusal under status 200 is reported as one, in the server's words", async () => {
  const reply = { status: 200, body: '{"success":false,"error":"The case is locked."}' };
  const text = await printed({ config: { approveAll: true }, reply });
  expect(text).toContain("The server refused it (status 200). | The case is locked.");
});
