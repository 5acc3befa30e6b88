import type { PlanRequest } from "../../ports/planner.ts";
import type { RunConfig } from "../../schema/log.ts";
import type { ToolSpec } from "../../schema/turn.ts";
import type { ConversationItem } from "../../state/state.ts";
import { functionsFor } from "../shared/actions-function.ts";
import { answerWasSentBack, latestShot, withTaskRepeated } from "../shared/conversation.ts";
import { dialectOf } from "./dialect.ts";
import { chains, historyOf } from "./history.ts";
import { hostedToolsOf } from "./hosted-tools.ts";
import { type ImageSource, inputItems } from "./input.ts";
import type { WireItem } from "./output.ts";
import { isStrict } from "./strict.ts";

// Past 272,000 tokens OpenAI charges double for the whole request.
const COMPACT_AT_TOKENS = 200_000;

export interface RequestBody {
  model: string;
  instructions: string;
  input: WireItem[];
  previous_response_id?: string;
  [setting: string]: unknown;
}

export async function bodyOf(config: RunConfig, request: PlanRequest, images: ImageSource): Promise<RequestBody> {
  const dialect = dialectOf(config);
  const hosted = hostedToolsOf(config);
  const { previous, messages } = historyOf(config, request);
  const { instructions, tools } = request.briefing;
  const input = await inputItems(messages, dialect, images);
  const common = { model: config.model, instructions, input, store: chains(config), stream: true };
  if (dialect === "function") return { ...common, ...compatibleSettings(config, request) };

  const computer = dialect === "preview" ? previewTool(request.conversation) : { type: "computer" };
  const functions = tools.map((tool) => functionOf(tool, isStrict(tool.parameters)));
  return {
    ...common,
    ...(previous ? { previous_response_id: previous } : {}),
    tools: [...(config.readOnly ? [] : [computer]), ...hosted.tools, ...functions],
    include: ["reasoning.encrypted_content", ...hosted.include],
    ...(dialect === "preview" ? { truncation: "auto" } : currentSettings(config)),
  };
}

const functionOf = ({ name, description, parameters }: ToolSpec, strict: boolean): WireItem => ({
  type: "function",
  name,
  description,
  parameters,
  strict,
});

function previewTool(conversation: readonly ConversationItem[]): WireItem {
  const { width, height } = latestShot(conversation) ?? {};
  return { type: "computer_use_preview", display_width: width, display_height: height, environment: "browser" };
}

function currentSettings({ schema }: RunConfig): object {
  const format = { type: "json_schema", name: "answer", schema, strict: isStrict(schema) };
  return {
    context_management: [{ type: "compaction", compact_threshold: COMPACT_AT_TOKENS }],
    // The Responses API accepts an answer schema only if its root is an object.
    ...(schema?.type === "object" ? { text: { format } } : {}),
  };
}

function compatibleSettings(config: RunConfig, { briefing, conversation }: PlanRequest): object {
  const { schema } = config;
  const instructions = withTaskRepeated(briefing.instructions, conversation);
  if (schema && answerWasSentBack(conversation)) {
    // Local servers call no tool when given a schema. Ollama reads it from `text`, and llama.cpp from
    // `response_format`.
    const named = { name: "answer", schema };
    const text = { format: { type: "json_schema", ...named } };
    return { instructions, text, response_format: { type: "json_schema", json_schema: named } };
  }
  return { instructions, tools: functionsFor(config, briefing).map((tool) => functionOf(tool, false)) };
}
