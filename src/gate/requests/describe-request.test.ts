import { expect, test } from "vitest";
import { DOTS, LONGEST_VALUE, MOST_VALUES } from "../../schema/shown.ts";
import { describeRequest } from "./describe-request.ts";
import { exampleOf } from "./examples/build.ts";

const described = (line, inspection?) => describeRequest(exampleOf(line).request, inspection);
const pairs = (line, inspection?) => described(line, inspection).values.map(({ label, value }) => `${label}: ${value}`);

test("shows the record, the query and the body, without plumbing", () => {
  const line = "POST /issues/7?notify=1&_wpnonce=ab utf8=✓&_method=put&authenticity_token=cd&issue[due_date]=Friday";
  expect(pairs(line)).toEqual(["Issues: 7", "Notify: 1", "Issue due date: Friday"]);
  expect(described(line).url).toBe("https://app.example/issues/7");
});

test("flattens JSON, and gives a statement in full", () => {
  const line = 'POST /run {"data":{"dueDate":"Friday","tags":["a","b"]},"sql":"UPDATE a SET b = 0"}';
  expect(pairs(line)).toEqual(["Due date: Friday", "Tags: a", "Tags: b", "Sql: UPDATE a SET b = 0"]);
});

test("takes labels and options' texts from the form, but never a value that the request doesn't carry", () => {
  const inspection = {
    values: [
      { label: "Subject", value: "Toner" },
      { label: "Priority", value: "High" },
      { label: "Owner", value: "Ann" },
    ],
    sentAs: [{ name: "s" }, { name: "p", options: ["3"] }, { name: "o", options: ["1"] }],
  };
  expect(pairs("POST /do o=2&s=Paper&p=3", inspection)).toEqual(["Subject: Paper", "Priority: High", "O: 2"]);
});

test("hides passwords, keys and card numbers", () => {
  const inspection = { values: [{ label: "Secret word", value: DOTS }], sentAs: [{ name: "w" }] };
  const line = "POST /do w=hush&user[password]=hush&pass1=hush&api_key=hush&note=Use 4242 4242 4242 4242";
  expect(pairs(line, inspection)).toEqual([
    `Secret word: ${DOTS}`,
    `User password: ${DOTS}`,
    `Pass1: ${DOTS}`,
    `Api key: ${DOTS}`,
    `Note: Use ${DOTS}`,
  ]);
  expect(pairs('POST /do {"password":"hush","text":"cut sh')).toEqual([`: {"password":"${DOTS}","text":"cut sh`]);
});

test("keeps a route in the address, and no token", () => {
  const { url } = described("POST /r/9f8e7d6c5b4a3f2e9f8e7d6c/index.php;jsessionid=1?route=/table/replace&token=ab");
  expect(url).toBe("https://app.example/r/…/index.php?route=/table/replace");
});

test("counts what lies past the limits", () => {
  const many = Array.from({ length: MOST_VALUES + 2 }, (_, index) => `n=${index}`).join("&");
  const { values, omitted } = described(`POST /do text=${"a".repeat(LONGEST_VALUE + 5)}&${many}`);
  expect([values.length, omitted, values[0].omitted]).toEqual([MOST_VALUES, 3, 5]);
});
