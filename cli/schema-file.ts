import { readFileSync } from "node:fs";
import { InvalidArgumentError } from "commander";
import { messageOf } from "../src/base/async.ts";
import { type JsonSchema, readSchema } from "../src/base/json-schema.ts";

export function readSchemaFile(path: string): JsonSchema {
  try {
    return readSchema(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    throw new InvalidArgumentError(error instanceof TypeError ? "Save the file as UTF-8." : messageOf(error));
  }
}
