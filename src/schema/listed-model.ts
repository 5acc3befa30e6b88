import type { Price } from "./settings.ts";

/** A model that a server offers, with whatever else that server tells of it. */
export interface ListedModel {
  id: string;
  name?: string;
  /** Whether it takes images. */
  sees?: boolean;
  price?: Price;
}
