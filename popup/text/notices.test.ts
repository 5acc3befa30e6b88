// The English of the background's notices is the key to their translations, so it must agree with the catalogue.
import { readdirSync, readFileSync } from "node:fs";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";
import english from "../../locales/en/notices.ts";
import { translator } from "./translator.ts";

const BLANK = "§";
/** What these say goes to a model, a page or the command, and is never shown in the interface. */
const UNSHOWN = [
  /\.test\.ts$/,
  /^src\/(policy\/(languages|examples)|voice|store\/archive)\//,
  /^src\/run\/(instructions|summary)\.ts/,
  /^src\/providers\/(report|responses\/(input|actions-function)|gemini\/(contents|planner))\.ts/,
  /^src\/tables\/(report|fold)\.ts/,
  /^content-scripts\/page-world\//,
  /^background\/(browser|in-page\/frame|voice\/tasks|computer\/picture)\.ts/,
];
/** Likewise, in files that say other things too. */
const FOR_THE_MODEL =
  /^(This is a connection test|The test page|Nothing was done\. Click|The server took|The model found|The model called no|Not done, because|The keys and the mouse|You have given|The run was interrupted during|This field is not valid|Use at least|Another frame|A saved routine is|It could not do this step|The control may have|Do it once only|Do not submit anything|Then answer in|The polls never end)/;
/** Put together from words, so the translator's own test has it whole. */
const PIECED = / typed: /;

/** Each string of a file, with a blank for whatever is put into it. A tool's description and its result are left out. */
function stringsIn(file) {
  const found = [];
  let taken = 0;
  const skip = ({ end }) => (taken = Math.max(taken, end));
  function textOf(node) {
    if (node.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked).join(BLANK);
    if (node.type === "BinaryExpression" && node.operator === "+") return textOf(node.left) + textOf(node.right);
    return typeof node.value === "string" ? node.value : BLANK;
  }
  function keep(node) {
    if (node.start < taken || /^§+$/.test(textOf(node))) return;
    found.push(textOf(node));
    if (node.type === "BinaryExpression") skip(node);
  }
  const forModel = (node) =>
    node.key?.name === "description" ||
    (node.key?.name === "note" && file.startsWith("src/tools/")) ||
    node.properties?.some(({ key, value }) => key?.name === "type" && /^(noticed|interrupted)$/.test(value.value));
  new Visitor({
    Literal: keep,
    TemplateLiteral: keep,
    BinaryExpression: keep,
    Property: (node) => (forModel(node) ? skip(node) : found.push(node.key.name ?? "")),
    ObjectExpression: (node) => forModel(node) && skip(node),
    CallExpression: (node) =>
      /^(describe|hostedTool|interrupt)$/.test((node.callee.property ?? node.callee).name) && skip(node),
  }).visit(parseSync(file, readFileSync(file, "utf8")).program);
  return found;
}

const strings = ["src", "background", "content-scripts"]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll("\\", "/")}`),
  )
  .filter((file) => file.endsWith(".ts") && !UNSHOWN.some((pattern) => pattern.test(file)))
  .flatMap((file) => stringsIn(file).map((text) => ({ file, text })));

const messages = Object.entries(english).map(([key, message]) => ({ key, message }));

/** Whether a string, whatever fills its blanks, can be a whole message. */
function spells(text, message) {
  const pieces = text.split(BLANK).map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
  return new RegExp(`^${pieces.join("(?:(?!\\. [A-Z]).)*")}$`).test(message);
}

test("every sentence that the background can show has a message", () => {
  const leftOver = translator(english, () => "");
  const isSentence = (text) => /^§? ?[A-Z§"].* [a-z].*([.?]|[.:)] ?§|[a-z]§)$/s.test(text);
  // A blank after a sentence, or before one, stands for another notice.
  const parts = (text) => text.replace(/(?<=\.) ?§(?= [A-Z§]|§|$)|^§ (?=[A-Z])/g, "\n").split("\n");
  const known = (part) =>
    PIECED.test(part) || !/[a-z]{2}/.test(leftOver(part)) || messages.some(({ message }) => spells(part, message));
  const missing = strings.filter(
    ({ text }) => isSentence(text) && !FOR_THE_MODEL.test(text) && !parts(text).every((part) => known(part.trim())),
  );
  expect(missing.map(({ file, text }) => `${file}: ${text}`)).toEqual([]);
});

test("the background still says what each message expects", () => {
  const source = strings.map(({ text }) => text).join("\n");
  const telling = strings.filter(({ text }) => text.includes(BLANK) && /[a-z]{3}.* .*[a-z]{3}/.test(text));
  const isSaid = (message) =>
    PIECED.test(message) ||
    message.split(/\{\w+\}/).every((piece) => source.includes(piece.replace(/^\W+|\W+$/g, ""))) ||
    telling.some(({ text }) => spells(text, message) || spells(text.replace(/(?<=\.) .*/, ""), message));
  expect(messages.filter(({ message }) => !isSaid(message)).map(({ key }) => key)).toEqual([]);
});
