import { expect, test } from "vitest";
import { elementRef, handleIn } from "./element-ref.ts";

test("a reference keeps its stored form, and resolves in its own document only", () => {
  expect(elementRef("12-34", 7)).toBe("12-34/7");
  expect(handleIn("12-34", "12-34/7")).toBe(7);
  for (const other of ["12-3/7", "12-345/7", "99-99/7", "12-34/", "12-34/7/8"]) {
    expect(handleIn("12-34", other)).toBeUndefined();
  }
});
