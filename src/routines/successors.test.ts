import { expect, test } from "vitest";
import { routineOf } from "../../tests/support/fake-ledger.ts";
import { movedValues, successorsIn, valuesToOffer } from "./successors.ts";

const form = (fields) => routineOf(Object.entries(fields));
const BEFORE = form({ Name: "{Name}", City: "{City}" });
const moved = (after, renamed?) =>
  movedValues({ name: "Ada", City: "Porto" }, successorsIn(BEFORE, form(after), renamed));

test("values follow the renames that the editor saw, also where names are swapped or the step changed too", () => {
  expect(moved({ "Full name": "{Member}", City: "{City}" }, { Name: "Member" })).toEqual({
    Member: "Ada",
    City: "Porto",
  });
  expect(moved({ Name: "{City}", City: "{Name}" }, { Name: "City", City: "Name" })).toEqual({
    City: "Ada",
    Name: "Porto",
  });
  expect(moved({ Name: "{City}" }, { Name: "City" })).toEqual({ City: "Ada" });
});

test("a rename in the file is known by its step, and a value whose step is gone goes to no other field", () => {
  expect(moved({ Name: "{Member}", City: "{City}" })).toEqual({ Member: "Ada", City: "Porto" });
  expect(moved({ Phone: "{Phone}", City: "{City}" })).toEqual({ City: "Porto" });
});

test("a past run's values are offered under today's names, without its secrets", () => {
  const replay = { routine: BEFORE, values: { Name: "Ada", City: "{{given_City}}" } };
  expect(valuesToOffer(replay, form({ Name: "{Member}", City: "{City}" }))).toEqual({ Member: "Ada", City: "" });
});
