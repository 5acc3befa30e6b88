// The fields that choose which records are shown, and in what order.
import { keyOf, type RequestField } from "./fields.ts";
import { phraseOf } from "./names.ts";

const PAGING =
  /^(page|paged|p|pos|page (no|num|number|index|size|token)|(rows |items |hits )?per page|limit|offset|skip|take|cursor|draw|max (rows|results)|(start|end) (row|index)|since|last event id)$|\b(pagination|paging|sorting|filtering)$/;
const SORTING = /^(sort|sorts|order ?by|group by|sort (by|field|column|key|dir|direction|order))\b/;
const SEARCHING = /^(q|s|query|term|keywords?|prefix|facets?|criteria|filters?)\b|\bsearch\b|\bfilters?$/;

export const isPagingField = (field: RequestField): boolean =>
  PAGING.test(phraseOf(keyOf(field))) && /^(\d*|true|[\w=+/-]{12,})$/.test(field.value);

/** A number under such a name is a record's own position, which is a value like any other. */
const isSortingField = (field: RequestField): boolean =>
  /^(asc|desc)(ending)?$/i.test(field.value) ||
  (SORTING.test(phraseOf(field.keys[0] ?? "")) && !/^[\d,]+$/.test(field.value));

export const isSearchField = ({ keys }: RequestField): boolean =>
  keys.slice(0, 3).some((key) => SEARCHING.test(phraseOf(key)));

export const isViewField = (field: RequestField): boolean =>
  isPagingField(field) || isSortingField(field) || isSearchField(field);
