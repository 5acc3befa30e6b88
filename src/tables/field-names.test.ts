import { expect, test } from "vitest";
import { nameFromClasses, nameFromText } from "./field-names.ts";

test.for([
  ["x-no-underline ticket-title", "Title"],
  ["card__price card__price--old", "Price"],
  ["Product_oldPrice__a1B2c", "Old price"],
  ["text-muted company-name", "Company name"],
  ["mt-2 isbn", "Isbn"],
  ["flex-item-body truncate", undefined],
  ["css-1x9k2 hover:underline BaseTypography-root sc-bdVaJa", undefined],
])("the classes %s name a field %s", ([classes, name]) => {
  expect(nameFromClasses(classes.split(" "))).toBe(name);
});

test("a field without a telling class is named by what it holds", () => {
  const texts = ["€ 12,50", "ana@example.test", "#26", "3 May 2031", "Kettle"];
  expect(texts.map(nameFromText)).toEqual(["Price", "Email", "Number", "Date", undefined]);
});
