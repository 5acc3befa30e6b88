/** A request that a page in one of the run's tabs makes. The page controls all of it but `id`, `page`, `cause` and `waitsInPage`. */
export interface SiteRequest {
  id: string;
  /** In capitals. */
  method: string;
  url: string;
  /** A "form" is one that the browser itself submits, and a "navigation" is any other load of a document. */
  via: "form" | "navigation" | "script" | "beacon";
  /** The address of the document that sends it. */
  page: string;
  /**
   * "load": the tab has had no input from the run since its page loaded. "step": the run's latest input may have caused
   * it. "idle": the tab has had input, and the request came later or from work that was going on anyway.
   */
  cause: "load" | "step" | "idle";
  /** The fields of a body that is URL-encoded or multipart. A file stands there by its name. */
  fields?: [name: string, value: string][];
  /** The beginning of any other body, if it is text. */
  body?: string;
  /** The page cannot read the reply, as with a beacon or a `no-cors` request. */
  ignoresReply?: boolean;
  /** Its document holds it, and has not handed it to the browser. */
  waitsInPage?: boolean;
}
