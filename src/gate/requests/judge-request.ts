// The gate's second stage. A request counts as a write unless something excuses it.
import type { Consequence } from "../../schema/consequence.ts";
import type { SiteRequest } from "../../schema/site-request.ts";
import { consequenceOf } from "./consequence-of.ts";
import { type Evidence, evidenceOf, type RequestContext } from "./evidence.ts";
import { isId } from "./fields.ts";
import {
  answersCookieBanner,
  fillsCart,
  keepsHouse,
  reportsElsewhere,
  signsIn,
  storesLook,
  storesOwnState,
  switchesView,
} from "./housekeeping.ts";
import { getActs } from "./judge-get.ts";
import { kindOf } from "./kind.ts";
import { parseRequest } from "./parse-request.ts";
import { browses, drawsForm, hasReadingVerb, previews, queries } from "./reads.ts";
import { isViewField } from "./view-fields.ts";

export type { RequestContext };

const SAFE_METHOD = /^(HEAD|OPTIONS|PROPFIND|REPORT|SEARCH|QUERY)$/;
/** Pages do subscribe, send and upload for their own sake as they load, but they do none of these. */
const NEVER_ON_LOAD = /^(delete|pay|order|post|grant|security)$/;
const READS = [queries, hasReadingVerb, drawsForm, browses];
const HOUSEKEEPING = [
  signsIn,
  fillsCart,
  answersCookieBanner,
  keepsHouse,
  storesLook,
  storesOwnState,
  switchesView,
  reportsElsewhere,
];

/** What the request would commit the user to, or nothing if it only reads or keeps house. */
export function judgeRequest(request: SiteRequest, context: RequestContext): Consequence | undefined {
  if (SAFE_METHOD.test(request.method)) return undefined;
  const parsed = parseRequest(request);
  const writes =
    parsed.method === "GET" ? getActs(request, parsed) : !isExcused(evidenceOf(request, parsed, context), context);
  return writes ? consequenceOf(parsed) : undefined;
}

function isExcused(evidence: Evidence, { ambient }: RequestContext): boolean {
  if (previews(evidence)) return true;
  const writing = evidence.statements.filter(({ writes }) => writes);
  if (writing.some(({ language }) => language === "sql")) return false;
  if (!writing.length && READS.some((excuse) => excuse(evidence))) return true;
  return HOUSEKEEPING.some((excuse) => excuse(evidence)) || isAmbient(evidence, ambient);
}

/** The page sends it by itself. A save that merely comes late is not of this sort. */
function isAmbient(evidence: Evidence, ambient: RequestContext["ambient"]): boolean {
  const { request, method, typed, filled, hasWritingVerb, namesRecord, statements, button } = evidence;
  if (request.via === "form" || typed.length) return false;
  if (request.cause === "load")
    return method !== "DELETE" && !(hasWritingVerb && NEVER_ON_LOAD.test(consequenceOf(evidence)));
  if (method !== "POST" || hasWritingVerb || statements.some(({ writes }) => writes)) return false;
  const values = filled.filter((field) => !isId(field) && !isViewField(field));
  if (ambient.has(kindOf(request))) return !values.length || (!namesRecord && button !== "commits");
  return request.cause === "idle" && !values.length && !namesRecord;
}
