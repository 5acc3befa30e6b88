// Turns one line of the tests' tables into a request and what the run did before it.
import type { Control, Inspection } from "../../../schema/inspection.ts";
import type { SiteRequest } from "../../../schema/site-request.ts";
import type { RequestContext } from "../evidence.ts";

const PAGE = "https://app.example/here";

/**
 * A line is "METHOD address body", after any of "form", "beacon", "load" and "idle". After " | " may come the control,
 * as "Save" for a button or as "item:Urgent", or else "typing". After another comes what the run typed.
 */
export function exampleOf(line: string): { request: SiteRequest; context: RequestContext } {
  const [sent = "", control = "", typed] = line.split(/ \|(?: |$|(?=\|))/).map((part) => part.trim());
  const [, flags = "", method = "", address = "", body = ""] = /^([a-z ]*)([A-Z]+) (\S+) ?(.*)$/s.exec(sent) ?? [];
  const request: SiteRequest = {
    id: "1",
    method,
    url: new URL(address, PAGE).href,
    page: PAGE,
    via: flags.includes("form") ? "form" : flags.includes("beacon") ? "beacon" : "script",
    cause: flags.includes("load") ? "load" : flags.includes("idle") ? "idle" : "step",
    ignoresReply: flags.includes("beacon"),
    ...(/^[[{<\d]/.test(body) ? { body } : { fields: [...new URLSearchParams(body)] }),
  };
  return { request, context: { input: inputOf(control, typed), typed: typed ? [typed] : [], ambient: new Set() } };
}

function inputOf(control: string, text = ""): RequestContext["input"] {
  if (!control || control === "-") return undefined;
  const [, kind = "button", name = ""] = /^(?:(item|link|choice|checkbox):)?(.*)$/.exec(control) ?? [];
  const inspection: Inspection = { handle: 1, target: { role: kind, name }, values: [] };
  if (control === "typing") return { action: { type: "type", text }, inspection };
  const signals = {
    gesture: "press",
    control: { kind: kind as Control["kind"], labels: [name], finishes: kind === "button" },
    place: { kind: "section", heading: "", text: "", buttons: [] as string[] },
    fields: [] as unknown[],
  } as Inspection["signals"];
  return {
    action: { type: "click", at: { x: 1, y: 1 }, button: "left", count: 1, modifiers: [] },
    inspection: { ...inspection, signals },
  };
}
