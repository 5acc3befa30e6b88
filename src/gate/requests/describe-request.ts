import type { FieldValue, Inspection } from "../../schema/inspection.ts";
import { MOST_VALUES } from "../../schema/shown.ts";
import type { SiteRequest } from "../../schema/site-request.ts";

export interface RequestDescription {
  /** The address, without tokens. */
  url: string;
  values: FieldValue[];
  /** How many more values there are. */
  omitted: number;
}

/** A request as a person should see it. `inspection` describes the control that caused it, and that control's form. */
export function describeRequest({ url }: SiteRequest, inspection?: Inspection): RequestDescription {
  const { origin, pathname } = new URL(url);
  const values = inspection?.values.slice(0, MOST_VALUES) ?? [];
  return { url: origin + pathname, values, omitted: inspection?.omittedValues ?? 0 };
}
