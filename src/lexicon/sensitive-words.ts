export * from "./topics/sensitive-fields.ts";
