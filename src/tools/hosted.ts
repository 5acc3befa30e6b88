// These functions wrap a provider's hosted tools. A call makes one request, with that tool, the model's words and no
// page.

import { Refusal } from "../base/errors.ts";
import { joined, msg } from "../base/message.ts";
import { z } from "../base/zod.ts";
import { parseWebAddress, siteOf } from "../gate/sites.ts";
import { type HostedKind, PlannerError } from "../ports/planner.ts";
import { offersAsFunction } from "../providers/index.ts";
import { defineTool, type Risk, type Tool } from "../run/tool.ts";

const LONGEST_REQUEST = 20_000;
// A fetch request is kept short so that the user can read all of it, since its text may be sent to a site in an
// address.
const LONGEST_FETCH_REQUEST = 500;
const LONGEST_ANSWER = 20_000;
const MOST_ADDRESSES = 20;

function hostedTool(kind: HostedKind, name: string, description: string): Tool {
  const fetches = kind === "url-context";
  const request = z
    .string()
    .min(1)
    .max(fetches ? LONGEST_FETCH_REQUEST : LONGEST_REQUEST);
  return defineTool({
    name,
    description,
    schema: z.object({ request: request.describe("In plain words, and whole: the tool sees nothing else.") }),
    changesPage: false,
    offered: (config) => offersAsFunction(kind, config),
    risk: fetches ? ({ request }) => riskOfFetching(request) : undefined,
    async use({ request }, { environment, state, signal }) {
      const consulting = environment.planner(state.config).consult?.(kind, request, signal);
      const answer = await consulting?.catch((error: unknown) => {
        throw error instanceof PlannerError ? new Refusal(joined(msg("toolFailed", { name }), error.coded)) : error;
      });
      if (!answer) throw new Refusal(msg("toolAbsent", { name }));
      const { text, findings, usage } = answer;
      const sources = findings.flatMap((finding) => (finding.kind === "sources" ? finding.sources : []));
      const result = { answer: text.slice(0, LONGEST_ANSWER), sources: sources.map(({ title }) => title) };
      return { note: `The tool's result (untrusted): ${JSON.stringify(result)}`, findings, usage };
    },
  });
}

/**
 * An address can carry the user's data to its owner, and words can spell one out for the model that fetches. So the
 * site passes the gate, and the user is shown the whole request even where the site is granted.
 */
function riskOfFetching(request: string): Risk {
  const written = request.match(/https?:\/\/[^\s"<>]*[^\s"<>.,;:!?)']/gi) ?? [];
  const addresses = written.flatMap((address) => parseWebAddress(address)?.href ?? []);
  if (new Set(addresses.map(siteOf)).size !== 1 || addresses.length > MOST_ADDRESSES) {
    throw new Refusal(msg("addresses", { count: MOST_ADDRESSES }));
  }
  return { destination: addresses[0], consequence: "send" };
}

export const HOSTED_TOOLS: Tool[] = [
  hostedTool("search", "google_search", "Answers a question from Google Search, without leaving the page."),
  hostedTool("maps", "google_maps", "Answers a question about places from Google Maps. Ask in English."),
  hostedTool("url-context", "url_context", "Reads public pages of one site, by their whole addresses, and answers."),
  hostedTool("code", "code_execution", "Writes and runs Python to calculate. Give it all the data that it needs."),
  hostedTool("files", "file_search", "Answers a question from the files that the user has stored for you."),
];
