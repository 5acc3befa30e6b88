import { sleep } from "../base/async.ts";
import { msg } from "../base/message.ts";
import { consequenceOfText } from "../gate/judge.ts";
import { judgeAddress } from "../gate/requests/judge-address.ts";
import { PlannerError } from "../ports/planner.ts";
import type { Briefing, Turn } from "../schema/turn.ts";
import type { RunContext } from "./context.ts";
import { logCopiedValues } from "./copied-values.ts";
import { observe } from "./disclose.ts";
import type { Driver } from "./driver.ts";
import { finish } from "./finish.ts";
import { instructionsFor } from "./instructions.ts";
import { holdAtLimit } from "./limits.ts";
import { freshLines } from "./recorder.ts";
import { withRetries } from "./retries.ts";
import { summarize } from "./summary.ts";
import { hasFailed } from "./write-news.ts";

const REQUEST_SENT_MS = 100;
const ANSWER_AGAIN = "Your answer was not passed on. Take this into account, and answer again.";
const MOST_IDLE_TURNS = 3;
// A server writes its tools' specs, and may quote a secret in them. Their other keys hold names and types.
const PROSE_OF_SPECS = new Set(["description", "title", "default", "examples", "enum", "const", "pattern", "$comment"]);

type OnAnswer = (run: RunContext, text: string) => void;

/** A model decides from screenshots. Its final answer ends the run, unless `onAnswer` does something else with it. */
export function modelDriver(onAnswer: OnAnswer = finish): Driver {
  return {
    async decide(run) {
      if (run.state.stale) await observe(run, (observation) => ({ type: "observed", observation }));
      else if (!holdAtLimit(run)) await plan(run, onAnswer);
    },
  };
}

/** Gets the model's next turn, and records it. */
async function plan(run: RunContext, onAnswer: OnAnswer): Promise<void> {
  const { state, journal } = run;
  const request = { briefing: brief(run), conversation: state.conversation, image: (id: string) => journal.image(id) };
  if (!state.spent.turns && !state.config.readOnly) setTimeout(rehearseGate, REQUEST_SENT_MS);
  // The user may go on using a page that is only asked about.
  if (state.config.readOnly) run.computer.detach();
  const answering = withRetries(run, request);
  // Reading the page at once would compete with the request's upload.
  const reading = Promise.race([answering, sleep(REQUEST_SENT_MS, run.signal)]).then(
    () => freshLines(run),
    () => undefined,
  );
  let turn: Turn;
  try {
    turn = await answering;
  } catch (error) {
    if (!(error instanceof PlannerError)) throw error;
    const canShrink = error.fault === "overflow" && state.conversation.some(({ kind }) => kind === "turn");
    if (canShrink) return run.record({ type: "restarted", summary: summarize(journal) });
    return run.fail(error.coded, error.fault !== "final");
  }
  run.record({ type: "turn", turn, fresh: await reading });
  // A write may have failed while the model was answering, and the answer must not overlook it.
  const news = turn.final ? run.guard.takeNews(hasFailed) : [];
  if (turn.final && !news.length) await logCopiedValues(run);
  if (news.length) run.record({ type: "noticed", text: `${news.join(" ")} ${ANSWER_AGAIN}` });
  else if (turn.final) onAnswer(run, turn.text);
  else if (!turn.calls.length) prompt(run);
}

/** The gate builds its index of words and its patterns at first use, which is best done while the model thinks. */
function rehearseGate(): void {
  consequenceOfText("a");
  for (const query of ["page=2", "action=view&id=1", "action=delete&id=1"]) judgeAddress(`https://a.test/a/1?${query}`);
}

function brief(run: RunContext): Briefing {
  const briefing = {
    instructions: instructionsFor(run.environment, run.state.config, new Date(), run.redactor),
    tools: run.environment
      .tools(run.state)
      .map(({ spec }) => run.redactor.data(spec, (key) => (PROSE_OF_SPECS.has(key) ? "text" : "spare"))),
  };
  if (JSON.stringify(briefing) !== JSON.stringify(run.state.briefing)) run.record({ type: "briefed", briefing });
  return briefing;
}

/** Urges on a model whose turn held neither a call nor an answer, and fails the run if that keeps happening. */
function prompt(run: RunContext): void {
  const turns = run.state.conversation.filter((message) => message.kind === "turn").slice(-MOST_IDLE_TURNS);
  if (turns.length === MOST_IDLE_TURNS && turns.every(({ turn }) => !turn.calls.length && !turn.final)) {
    run.fail(msg("idle"));
  } else {
    run.record({ type: "noticed", text: "Nothing was done. Go on with the task, or give your final answer." });
  }
}
