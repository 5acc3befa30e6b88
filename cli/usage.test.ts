import { expect, test } from "vitest";
import { parseUsage } from "./usage.ts";

const parse = (line, env = {}) => parseUsage(Array.isArray(line) ? line : line.split(" ").filter(Boolean), env);

test("with no command, it opens a browser", () => {
  expect(parse("")).toEqual({ command: "open" });
  expect(parse("--browser firefox")).toEqual({ command: "open", browser: "firefox" });
});

test("run takes every flag", () => {
  const line = `run shop --url https://shop.test/ --browser chrome --headless --viewport 900x700 --scale 1.5 --profile p
    --provider openai --model m --base-url http://127.0.0.1:1/v1 --ask every --yes --read-only --secret PIN=MY_PIN --max-steps 7 --json`;
  expect(parse(line.split(/\s+/), { MY_PIN: "4711" })).toEqual({
    command: "run",
    task: "shop",
    url: "https://shop.test/",
    browser: "chrome",
    headless: true,
    viewport: { width: 900, height: 700 },
    scale: 1.5,
    profile: "p",
    provider: "openai",
    model: "m",
    baseUrl: "http://127.0.0.1:1/v1",
    ask: "every",
    yes: true,
    readOnly: true,
    secrets: [{ name: "PIN", value: "4711" }],
    maxSteps: 7,
    json: true,
  });
});

test.each([
  ["run", "missing required argument 'task'"],
  [["run", " "], "Type something first."],
  ["run a b", "too many arguments"],
  ["resume a", "too many arguments"],
  ["record --url https://shop.test/", "required option '--save <file>'"],
  ["record --save job.json", "required option '--url <url>'"],
  ["run a --nope", "unknown option '--nope'"],
  ["run a --url file:///etc/hosts", "must start with http:// or https://"],
  ["run a --base-url localhost", "must start with http:// or https://"],
  ["run a --browser safari", "Allowed choices are chrome, firefox"],
  ["run a --provider other", "Allowed choices are openai"],
  ["run a --ask never", "Allowed choices are every, risky"],
  ["run a --viewport 800", "such as 1280x800"],
  ["run a --viewport 10x10", "from 200 to 3840"],
  ["run a --scale big", "from 0.5 to 4"],
  ["run a --max-steps 0", "from 1 to 1000000"],
  ["run a --max-steps 1.5", "whole number"],
  ["run a --tool browse", "The tools are search"],
  ["run a --schema answer.json", "no such file"],
  ["repeat routine.json", "unknown command 'repeat'"],
  ["replay package.json", "not a Tabhand routine"],
  ["run a --save no/such/folder.json", "no such file"],
  ["run a --read-only --attach package.json", "'--read-only' cannot be used with option '--attach"],
  ["check --yes", "unknown option '--yes'"],
  ["rnu a --headless", "unknown command 'rnu'"],
  ["run a --secret PIN=MY_PIN", "--secret needs --url"],
  ["run a --url http://a.test --secret PIN", "takes NAME=VARIABLE"],
  ["run a --secret PIN=MY_PIN@", "After the @, write a site"],
  ["resume --files no/such/folder", "no such file"],
  ["run a --url http://a.test --secret 1=MY_PIN", "letters, digits and underscores"],
])("%s is wrong usage", (line, words) => {
  expect(parse(line, { MY_PIN: "4711" })).toEqual({
    command: "print",
    wrong: true,
    text: expect.stringContaining(words),
  });
});

test("a secret may name its sites, and then goes before one of that name for the start page", () => {
  const line = "run a --url http://a.test --secret PIN=A --secret PIN=B@crm.example.com,localhost:81";
  expect(parse(line, { A: "1111", B: "2222" }).secrets).toEqual([
    { name: "PIN", value: "2222", site: "https://crm.example.com" },
    { name: "PIN", value: "2222", site: "http://localhost:81" },
    { name: "PIN", value: "1111" },
  ]);
  expect(parse("run a --secret PIN=B@example.com", { B: "2222" }).command).toBe("run");
});

test("a secret's value, given by mistake in place of its variable, is not printed", () => {
  const { text } = parse("run a --url http://a.test --secret PIN=hunter2");
  expect(text).toContain("is not set");
  expect(text).not.toContain("hunter2");
});

test.each(["--help", "help", "help run", "run --help", "--version"])("%s is no error", (line) => {
  expect(parse(line)).toEqual({ command: "print", wrong: false, text: expect.stringMatching(/Usage: tabhand|^\d/) });
});
