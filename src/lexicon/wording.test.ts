import { describe, expect, test } from "vitest";
import { CLICK, inspectionOf } from "../gate/examples/build.ts";
import { LABELS } from "../gate/examples/labels.ts";
import { consequenceOfText, judge } from "../gate/judge.ts";
import { LANGUAGES } from "./languages/index.ts";
import { deedAskedIn } from "./wording.ts";

// "Upload" commits only once a file has been chosen.
const asks = (label: string) => judge(CLICK, inspectionOf(label, { fields: [{ kind: "file" }] })) !== undefined;
const split = (labels: string) => labels.split(/\|\s*/);

describe.each(Object.entries(LABELS))("a button in %s", (_, labels) => {
  test("asks if it commits", () => expect(split(labels.asks).filter((label) => !asks(label))).toEqual([]));
  test("doesn't ask otherwise", () => expect(split(labels.harmless).filter(asks)).toEqual([]));
});

test("every language has examples", () => {
  expect(Object.keys(LABELS).sort()).toEqual(Object.keys(LANGUAGES).sort());
});

test.each([
  ["Delete this file?", "delete"],
  ["This cannot be undone. Continue?", "delete"],
  ["Your card will be charged $20. Continue?", "pay"],
  ["Cancel your subscription?", "delete"],
  ["Place this order?", "order"],
  ["Send the message without a subject?", "send"],
  ["Make this repository public?", "share"],
  ["Turn off two-factor authentication?", "security"],
  ["Möchten Sie diesen Eintrag wirklich löschen?", "delete"],
  ["Voulez-vous vraiment supprimer ce fichier ?", "delete"],
  ["¿Seguro que quieres pagar ahora?", "pay"],
  ["Tem certeza de que quer remover este item?", "delete"],
  ["Вы уверены, что хотите удалить файл?", "delete"],
  ["本当に削除しますか？", "delete"],
  ["确定要付款吗？", "pay"],
  ["정말 삭제하시겠습니까?", "delete"],
  ["هل تريد حذف هذا الملف؟", "delete"],
  ["Remove all filters?", undefined],
  ["Reload the page?", undefined],
  ["", undefined],
])("a yes to %j commits to %s", (question, consequence) => {
  expect(consequenceOfText(question)).toBe(consequence);
});

test.each([
  ["Are you sure?", undefined],
  ["Really, this message?", undefined],
  ["Submit the form?", undefined],
  ["Also delete your account?", "delete"],
  ["Turn off two-factor authentication?", "security"],
  ["And the gold plan at $99 a month?", "pay"],
])("%j plainly asks about %s", (question, deed) => {
  expect(deedAskedIn(question)).toBe(deed);
});
