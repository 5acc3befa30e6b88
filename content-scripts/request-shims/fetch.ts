import { patch } from "../page-world/patch.ts";
import { copyBody, readBody, readBodyOf } from "./bodies.ts";
import { isReadable } from "./replies.ts";
import { type Held, hold, type Target, targetToHold } from "./verdicts.ts";

type Call = (...args: unknown[]) => unknown;

export function holdFetch(signal: AbortSignal): void {
  patch(window, "fetch", signal, (call, args) => {
    const [input, options] = args as [unknown, RequestInit | undefined];
    const request = input instanceof Request ? input : undefined;
    const target = targetToHold(String(options?.method ?? request?.method ?? "GET"), request?.url ?? String(input));
    return target ? fetchAfterVerdict(call, target, request ?? String(input), options) : call(...args);
  });
}

/** The call keeps the shape that the page gave it, because the page's own wrapper of `fetch` may be next in line. */
async function fetchAfterVerdict(
  call: Call,
  target: Target,
  input: Request | string,
  options?: RequestInit,
): Promise<Response> {
  const request = typeof input === "string" ? undefined : input;
  const signal = options?.signal ?? request?.signal;
  signal?.throwIfAborted();
  const copy = copyOptions(options);
  const original = request && !copy?.body ? request.clone() : request;
  const source = copy instanceof Request ? copy : copy?.body ? undefined : original;
  const ignoresReply = (options?.mode ?? request?.mode) === "no-cors";
  const held = hold({ ...target, via: "script", ignoresReply }, source ? readBodyOf(source) : readBody(copy?.body));
  signal?.addEventListener("abort", held.withdraw);
  const verdict = await held.verdict;
  signal?.removeEventListener("abort", held.withdraw);
  if (verdict === "refused") throw signal?.aborted ? signal.reason : new TypeError("Failed to fetch");
  try {
    const response = (await call(original ?? stillLeadingTo(target, input as string), copy)) as Response;
    report(held, response, verdict === "write");
    return response;
  } catch (error) {
    held.report();
    throw error;
  }
}

function copyOptions(options?: RequestInit): RequestInit | undefined {
  if (!options || options instanceof Request) return options;
  const copy = Object.assign(Object.create(Object.getPrototypeOf(options)), options) as RequestInit;
  const { body, headers } = options;
  if (body) copy.body = copyBody(body) as BodyInit;
  if (headers instanceof Headers) copy.headers = new Headers(headers);
  else if (headers) copy.headers = Symbol.iterator in headers ? [...(headers as [string, string][])] : { ...headers };
  return copy;
}

/** A relative address leads elsewhere if the page has changed its own meanwhile. */
function stillLeadingTo({ url }: Target, address: string): string {
  return URL.parse(address, document.baseURI)?.href === url ? address : url;
}

function report(held: Held, response: Response, withBody: boolean): void {
  const done = (text?: string): void => held.report(response.status, text);
  if (!withBody || response.bodyUsed || !isReadable(response.headers.get("content-type"))) done();
  else
    response
      .clone()
      .text()
      .then(done, () => done());
}

export function holdBeacons(signal: AbortSignal): void {
  patch(Navigator.prototype, "sendBeacon", signal, (call, args) => {
    const target = args.length ? targetToHold("POST", String(args[0])) : undefined;
    if (!target) return call(...args);
    const body = copyBody(args[1]);
    const { verdict } = hold({ ...target, via: "beacon", ignoresReply: true }, readBody(body));
    void verdict.then((given) => given === "refused" || call(target.url, body));
    return true;
  });
}
