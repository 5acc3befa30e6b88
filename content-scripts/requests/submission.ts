// A form's submission, kept as it was at its moment so that it can be sent later.
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#form-submission-algorithm

export interface Submission {
  method: "GET" | "POST";
  /** For a GET, this holds the entries too. */
  url: string;
  /** The name of the frame that loads the reply, or "" for the form's own. */
  frame: string;
  entries: FormData;
  holdsPassword: boolean;
  /** The form's further attributes that shape the request. */
  attributes: Record<string, string | null>;
}

/** Gives undefined for a form that sends nothing, or nothing to a web address. */
export function readSubmission(form: HTMLFormElement, submitter: HTMLElement | null): Submission | undefined {
  // A field named "action" or "target" hides the form's property of that name.
  const own = (name: string): string | null => Element.prototype.getAttribute.call(form, name);
  const setting = (name: string): string | null => submitter?.getAttribute(`form${name}`) ?? own(name);
  const method = setting("method")?.toLowerCase();
  const url = URL.parse(setting("action") || document.URL, document.baseURI);
  if (!url || !/^https?:$/.test(url.protocol) || method === "dialog") return undefined;
  const entries = new FormData(form, submitter);
  if (method !== "post") url.search = new URLSearchParams([...entries].map(asText)).toString();
  const target = setting("target") || document.querySelector("base[target]")?.getAttribute("target") || "";
  const isOwn =
    /^_self$/i.test(target) || target === window.name || (/^_(top|parent)$/i.test(target) && window === top);
  return {
    method: method === "post" ? "POST" : "GET",
    url: url.href,
    frame: isOwn ? "" : target,
    entries,
    holdsPassword: [...(Reflect.get(HTMLFormElement.prototype, "elements", form) as HTMLFormControlsCollection)].some(
      (field) => field.matches("input[type=password]") && !!(field as HTMLInputElement).value,
    ),
    attributes: { enctype: setting("enctype"), "accept-charset": own("accept-charset"), rel: own("rel") },
  };
}

/** Sends a copy of the form from a closed shadow root, so that the page's listeners don't run a second time. */
export function send({ method, url, frame, entries, holdsPassword, attributes }: Submission): void {
  const form = document.createElement("form");
  for (const [name, value] of Object.entries({ ...attributes, method, action: url, target: frame || "_self" }))
    if (value !== null) form.setAttribute(name, value);
  const host = document.createElement("div");
  host.hidden = true;
  host.attachShadow({ mode: "closed" }).append(form);
  for (const [name, value] of entries) Element.prototype.append.call(form, inputFor(name, value));
  // Chromium writes a form's body to the profile for restoring the session, unless the form has a filled password field.
  const sign = { type: "password", value: "-", disabled: true };
  if (holdsPassword) Element.prototype.append.call(form, Object.assign(document.createElement("input"), sign));
  document.documentElement.append(host);
  HTMLFormElement.prototype.submit.call(form);
  host.remove();
}

function inputFor(name: string, value: string | File): HTMLInputElement {
  const input = Object.assign(document.createElement("input"), { name });
  if (typeof value === "string") return Object.assign(input, { type: "hidden", value });
  const chosen = new DataTransfer();
  // A file field that was left empty stands in the entries as a file without a name.
  if (value.name) chosen.items.add(value);
  return Object.assign(input, { type: "file", files: chosen.files });
}

function asText([name, value]: [string, string | File]): [string, string] {
  return [name, typeof value === "string" ? value : value.name];
}
