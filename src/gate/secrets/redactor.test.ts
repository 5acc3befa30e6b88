import fc from "fast-check";
import { expect, test } from "vitest";
import { Redactor } from "./redactor.ts";

const knowing = (value) => new Redactor([{ name: "S", value }]);
const json = (text) => JSON.stringify(text).slice(1, -1);
const html = (text) => text.replace(/[&"<>']/g, (c) => ({ "&": "&amp;", '"': "&quot;" })[c] ?? `&#${c.charCodeAt(0)};`);
const ascii = (text) => json(text).replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
const form = (text) => String(new URLSearchParams({ q: text })).slice(2);

test("a secret is redacted as written, and as an address, JSON or HTML escapes it, once or twice", () => {
  const unit = fc.oneof(
    fc.constantFrom(...'"\\%&+/ -n2;'),
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }),
  );
  const values = fc.string({ unit, minLength: 3 }).filter((text) => text.trim() === text && !/[{}«»]/.test(text));
  const property = fc.property(values, (value) => {
    const once = [json, html, ascii, form, encodeURIComponent].map((spell) => spell(value));
    const twice = [json(json(value)), html(html(value)), form(json(value)), encodeURIComponent(form(value))];
    const redactor = knowing(value);
    for (const text of [value, ...once, ...twice]) expect(redactor.text(`«${text}»`)).toBe("«{{S}}»");
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a secret is found however it is grouped, unless it is very short", () => {
  expect(knowing("ABCD1234EFGH").text("abcd 1234 efgh or ABCD-1234-EFGH")).toBe("{{S}} or {{S}}");
  expect(knowing("ABCD 1234-EFGH").text("ABCD1234EFGH")).toBe("{{S}}");
  expect(knowing("4711").text("47 11, 4711")).toBe("47 11, {{S}}");
});

test("secrets that hold or overlap each other leave nothing", () => {
  const values = ["open", "open sesame", "sesame seed"];
  const redactor = new Redactor(values.map((value, index) => ({ name: "ABC"[index], value })));
  expect(redactor.text("OPEN SESAME, open sesame seed")).toBe("{{B}}, {{B}}");
});

test("a placeholder is not redacted again", () => {
  const redactor = new Redactor([{ name: "PASSWORD", value: "password" }]);
  expect(redactor.text("{{PASSWORD}} password {{PASSWORD}}")).toBe("{{PASSWORD}} {{PASSWORD}} {{PASSWORD}}");
});

test("text that was cut in the middle of a secret keeps none of it", () => {
  expect(knowing("open sesame").excerpt("Your key is open ses…")).toBe("Your key is {{S}}");
  expect(knowing('k3"Zj-g4WpK9y').excerpt('It is k3\\"Zj-g…')).toBe("It is {{S}}");
});

test("a secret of the greatest length is redacted", () => {
  const value = Array.from({ length: 1024 }, (_, index) => index.toString(36).padStart(4, "x")).join("");
  expect(knowing(value).text(`a ${value} b ${value.slice(0, 8)}`)).toBe(`a {{S}} b ${value.slice(0, 8)}`);
});

test("a key is redacted, but neither a made-up word nor the beginning that all keys share", () => {
  const redactor = new Redactor([], ["sk-proj-0123456789/abcdef", "ollama", undefined]);
  expect(redactor.excerpt("ollama ?key=sk-proj-0123456789%2Fabcdef sk-proj")).toBe("ollama ?key=[key] sk-proj");
});
