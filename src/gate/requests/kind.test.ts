import { expect, test } from "vitest";
import { exampleOf } from "./examples/build.ts";
import { kindOf } from "./kind.ts";

const kind = (line) => kindOf(exampleOf(line).request);

test.each([
  ["POST /issues/1 _method=patch&a=1&b=2&token=x", "POST /issues/20 _method=patch&a=3&b=&c=4&token=y"],
  ["PUT /wiki/Home text=a", "PUT /wiki/Opening-hours text=b"],
  ["POST /issues/labels?issue_ids=2 action=attach&id=1", "POST /issues/labels?issue_ids=3,4 action=attach&id=9"],
  ["POST /?rest_route=/posts/4 title=a", "POST /?rest_route=/posts/5 title=b"],
  ["POST /sql sql=UPDATE a SET b = 1", "POST /sql sql=update a set b = 2"],
])("%s is of one kind with %s", (one, other) => {
  expect(kind(one)).toBe(kind(other));
});

test.each([
  ["POST /ajax action=rename&id=1", "POST /ajax action=close&id=1"],
  ["POST /issues/1 _method=patch", "POST /issues/1 _method=delete"],
  ["POST /?route=/table/replace", "POST /?route=/user/replace"],
  ["POST /issues/status id=1", "POST /issues/milestone id=1"],
  ["POST /sql sql=UPDATE a SET b = 1", "POST /sql sql=INSERT INTO a VALUES (1)"],
  ['POST /graphql {"query":"mutation M { star }"}', 'POST /graphql {"query":"mutation M { close }"}'],
  ['POST /rpc {"params":{"model":"note","method":"write"}}', 'POST /rpc {"params":{"model":"user","method":"write"}}'],
  ['PATCH /repos/4 {"title":"a"}', 'PATCH /repos/4 {"private":false}'],
  ["POST /list ids[]=1&a=1&b=1&save=Save", "POST /list ids[]=1&a=1&b=1&archive=Archive"],
])("%s is of another kind than %s", (one, other) => {
  expect(kind(one)).not.toBe(kind(other));
});

test("a kind holds no values, records or tokens", () => {
  const line =
    "POST /users/ann/keys/9f8e7d6c5b4a3f2e;jsessionid=abc?token=xyz action=rename&task=groceries&password=pw";
  expect(kind(line)).toBe("POST https://app.example/users/*/keys/* rename");
});
