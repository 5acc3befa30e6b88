import { Redactor } from "../gate/secrets/redactor.ts";
import type { NewServer } from "../schema/server.ts";

/** Servers repeat their token, their address or a part of it, in errors above all. */
export function redactorFor({ url, token }: NewServer): Redactor {
  const { pathname, searchParams } = new URL(url);
  const inAddress = [...pathname.split("/").filter((part) => /\d/.test(part)), ...searchParams.values()];
  return new Redactor(token ? [{ value: token }] : [], inAddress);
}
