import { elementRef } from "../base/element-ref.ts";
import { Refusal } from "../base/errors.ts";
import { joined, msg } from "../base/message.ts";
import { accessTo } from "../gate/decide.ts";
import { judge } from "../gate/judge.ts";
import { judgeAddress, judgeDestination } from "../gate/requests/judge-address.ts";
import { siteOf } from "../gate/sites.ts";
import type { Aim } from "../ports/computer.ts";
import type { Action, InputAction } from "../schema/actions.ts";
import type { FieldValue, Inspection } from "../schema/inspection.ts";
import { isInput } from "../schema/is-input.ts";
import type { Proposal } from "../schema/pending.ts";
import { pointsOf, toPage } from "../schema/points.ts";
import { hasFiles } from "../state/files.ts";
import type { OpenCall } from "../state/state.ts";
import type { RunContext } from "./context.ts";
import { prepareTool } from "./find-tool.ts";
import { aimAsSeen } from "./seen.ts";
import { subjectOf } from "./subject.ts";
import { withHeld } from "./with-held.ts";

/** The call's next input in CSS pixels, and what it would hit. */
export interface Aimed {
  action: InputAction;
  aim: Aim;
}

/** Looks at what the rest of a call would do next, without touching the page. */
export async function proposeActions(run: RunContext, open: OpenCall): Promise<{ proposal: Proposal; aimed?: Aimed }> {
  const actions = open.call.kind === "actions" ? open.call.actions.slice(open.done) : [];
  const next = actions.find(isInput);
  if (!next) return { proposal: { ...emptyProposal(run), actions } };
  if (open.space === "page") {
    const aimed = { action: next, aim: await run.computer.aim(next, undefined, undefined, open.inner) };
    return { proposal: describeAim(run, actions, aimed), aimed };
  }
  const { shot, viewport } = run.state.seen ?? {};
  if (!shot || !viewport) throw new Refusal(msg("noPageSeen"));
  const outside = actions.flatMap(pointsOf).find(({ x, y }) => x < 0 || y < 0 || x >= shot.width || y >= shot.height);
  if (outside) {
    const size = `${shot.width}x${shot.height}`;
    throw new Refusal(msg("outsideScreenshot", { x: outside.x, y: outside.y, size }));
  }
  const whole = withHeld(next, run.state.held, shot) as InputAction;
  actions[actions.indexOf(next)] = whole;
  const action = toPage(whole, viewport.width / shot.width);
  const aimed = { action, aim: await aimAsSeen(run, open, action, viewport) };
  return { proposal: describeAim(run, actions, aimed), aimed };
}

export function describeAim(run: RunContext, actions: Action[], { action, aim }: Aimed): Proposal {
  const { documents, inspection } = aim;
  const sites = documents.map(({ origin, url }) => siteOf(origin) ?? siteOf(url));
  // A sandboxed document without an address of its own belongs to the one around it.
  const site = sites.findLast(Boolean);
  if (!site || !sites[0]) throw new Refusal(joined(msg("notWebPage"), msg("openOne")));
  // Pointing and scrolling over an embedded frame is part of reading the page around it.
  const passing = action.type === "move" || action.type === "scroll";
  const touched = passing ? [sites[0]] : [sites[0], site, siteOf(inspection.destination ?? "")];
  const clean = (text: string): string => run.redactor.excerpt(text);
  const { role, name, context } = inspection.target;
  // A click on a file field is not asked about. The user is asked at the next step, which can name the files.
  const opensChooser = hasFiles(run.state) && inspection.signals?.control.kind === "file";
  const frames = documents.slice(1).map(({ url }) => clean(url));
  const byWords = opensChooser ? undefined : judge(action, inspection);
  const acting = judgeDestination(inspection, documents.at(-1)?.url ?? "");
  const consequence = acting && (acting.consequence !== "submit" || !byWords) ? acting.consequence : byWords;
  const destination = acting?.destination ?? shownDestinationOf(inspection);
  return {
    ...emptyProposal(run),
    ...subjectOf(inspection, consequence, clean),
    actions,
    site: passing ? sites[0] : site,
    target: { role: clean(role), name: clean(name), context: context && clean(context), frames },
    element: elementRef(documents.at(-1)?.id ?? "", inspection.handle),
    values: cleanValues(run, (acting ?? inspection).values),
    destination: destination && clean(destination),
    consequence,
    newSites: sitesToGrant(run, touched),
  };
}

export async function proposeTool(run: RunContext, { name, args }: { name: string; args: unknown }): Promise<Proposal> {
  const { risk, propose } = prepareTool(run, name, args);
  if (propose) return { ...(await propose(run)), tool: { name, args } };
  const { destination, consequence, server } = risk ?? {};
  if (server) {
    const values = Object.entries(args as object).map(([label, value]) => ({
      label,
      value: typeof value === "string" ? value : JSON.stringify(value),
    }));
    // The trailing slash keeps this from matching a site rule, so trusting a site's pages never trusts its MCP server.
    return { ...emptyProposal(run), tool: { name, args }, site: `${server}/`, values, consequence };
  }
  const current = (await run.computer.tabs()).find((tab) => tab.current);
  const site = siteOf(destination ?? current?.url ?? "") ?? "";
  const newSites = sitesToGrant(run, [siteOf(destination ?? "")]);
  const proposal = { ...emptyProposal(run), tool: { name, args }, site, destination, consequence, newSites };
  const acting = destination && !consequence && judgeAddress(destination);
  return acting ? { ...proposal, ...acting, values: cleanValues(run, acting.values) } : proposal;
}

/** The query of a form only repeats its values, among its tokens. */
function shownDestinationOf({ destination, signals }: Inspection): string | undefined {
  return /^(get|script)$/.test(signals?.control.method ?? "") ? destination?.split("?")[0] : destination;
}

function cleanValues({ redactor }: RunContext, values: FieldValue[]): FieldValue[] {
  return values.map((each) => ({ ...each, label: redactor.excerpt(each.label), value: redactor.excerpt(each.value) }));
}

export function emptyProposal({ state }: RunContext): Proposal {
  return {
    actions: [],
    shot: state.seen?.shot?.id,
    site: siteOf(state.latest?.url ?? "") ?? "",
    values: [],
    newSites: [],
  };
}

function sitesToGrant(run: RunContext, touched: (string | undefined)[]): string[] {
  const sites = [...new Set(touched)].filter((site) => site !== undefined);
  const blocked = sites.find((site) => accessTo(site, run.permissions) === "blocked");
  if (blocked) throw new Refusal(msg("siteBlocked", { site: blocked }));
  return sites.filter((site) => accessTo(site, run.permissions) === "new");
}
