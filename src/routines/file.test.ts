import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RoutineStep } from "../schema/routine.ts";
import { readRoutine, writeRoutine } from "./file.ts";
import { likeliestSuccessText, matches } from "./success-check.ts";
import { fillIn, valuesFor } from "./values.ts";

const DOCS = readFileSync("docs/reference/routine-file.md", "utf8");
const EXAMPLE = /```json\n(.*?)```/s.exec(DOCS)?.[1] as string;
const routine = readRoutine(EXAMPLE);

test("the documented file is read, also with a byte-order mark, and every kind of step is documented", () => {
  expect(readRoutine(`\ufeff${writeRoutine(routine)}`)).toEqual(JSON.parse(EXAMPLE));
  for (const { shape } of RoutineStep.options) expect(DOCS).toContain(`\`${shape.do.value}\``);
});

test.for([
  ["{", "not JSON"],
  ["[]", "not a Tabhand routine"],
  [EXAMPLE.replace('"version": 2', '"version": 3'), "newer Tabhand"],
  [EXAMPLE.replace("https://example.com", "javascript:alert(1)//"), "at start"],
  [EXAMPLE.replace('"id"', '"grants": [], "id"'), "grants"],
  [EXAMPLE.replace('"fill"', '"script"'), "steps[0].do"],
  [" ".repeat(2_000_001), "too large"],
])("a bad file is refused with its fault (%#)", ([text, fault]) => expect(() => readRoutine(text)).toThrow(fault));

test("values are matched by name in any case, checked, and never read as templates", () => {
  expect(valuesFor(routine, { "  COMPANY: ": "" })).toEqual({ Company: "" });
  expect(valuesFor(routine, {})).toEqual({ Company: "Example Bakery" });
  expect(() => valuesFor(routine, { company: "a", COMPANY: "b" })).toThrow("given twice");
  const dated = { ...routine, parameters: [{ name: "Day", kind: "date" as const }] };
  expect(() => valuesFor(dated, {})).toThrow("needs a value");
  expect(() => valuesFor(dated, { day: "3/4/2031" })).toThrow("written like 2031-03-15");
  expect(fillIn("{a} {b} {{a}} {constructor}", { a: "{b}$&", b: "2" })).toBe("{b}$& 2 {{a}} {constructor}");
});

test("a success check holds for other rows, and not for a failure", () => {
  const successText = likeliestSuccessText(
    [
      { tone: "heading", text: "Contacts" },
      { tone: "notice", text: "Saving…" },
      { tone: "text", text: "Contact Ada Lovelace (#41) was saved." },
    ],
    ["Ada", "Lovelace"],
  ) as string;
  expect(matches(successText, "Contact 李 (#1042) was saved.")).toBe(true);
  expect(matches(successText, "Contact 李 could not be saved.")).toBe(false);
});

test("a success check does not match its own denial", () => {
  expect(matches("* saved", "Ada was not saved")).toBe(false);
  expect(matches("Thank you, *", "Thank you, Ms Not")).toBe(true);
});

test.each([
  ["* saved", "Ada was not successfully saved", "Ms Not was saved"],
  ["* opgeslagen", "Ada kon niet worden opgeslagen", "Ada Niet-Bos is opgeslagen"],
  ["* gespeichert", "Ada wurde nicht gespeichert", "Ada wurde gespeichert"],
  ["* enregistré", "Ada n'a pas été enregistré", "Ada a été enregistré"],
  ["* guardado", "Ada no se ha guardado", "Bruno se ha guardado"],
  ["* salvo", "O contato não foi salvo", "O contato foi salvo"],
  ["* salvato", "Ada non è stato salvato", "Ada è stato salvato"],
  ["* сохранён", "Контакт не сохранён", "Контакт Рене сохранён"],
  ["*成功", "保存不成功", "保存成功"],
  ["登録*", "登録できませんでした", "登録しました"],
  ["저장*", "저장 실패", "저장 완료"],
])("%s does not match %s", (successText, denial, success) => {
  expect([matches(successText, denial), matches(successText, success)]).toEqual([false, true]);
});

test.each(["No confirmation is needed", "Está no registro", "N'hésitez pas à envoyer", "Vergeet niet te bevestigen"])(
  "%s denies no success",
  (words) => expect(matches("Ada*", `Ada. ${words}`)).toBe(true),
);
