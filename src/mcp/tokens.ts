import { Redactor } from "../gate/secrets/redactor.ts";
import type { NewServer } from "../schema/server.ts";

/** A server may repeat its token or a part of its address, above all in an error, so those must be hidden. */
export function redactorFor({ url, token }: NewServer): Redactor {
  const { pathname, searchParams } = new URL(url);
  const inAddress = [...pathname.split("/").filter((part) => /\d/.test(part)), ...searchParams.values()];
  return new Redactor(token ? [{ value: token }] : [], inAddress);
}
