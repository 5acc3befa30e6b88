// The steps for the files that a run gave to a page, and for those that it downloaded.

import { splitExtension } from "../../base/file-names.ts";
import { freeName } from "../../base/free-name.ts";
import { bareLabel, hasWords } from "../../base/text.ts";
import type { ControlSnapshot } from "../../schema/recording.ts";
import { namesReadBy, type Parameter, type RoutineStep, type StepOf } from "../../schema/routine.ts";
import type { Draft } from "./draft.ts";
import type { Drafter } from "./drafter.ts";
import type { Interaction } from "./interactions.ts";

/** The upload takes the place of the click that opened the chooser, or of the move to the drop zone. */
export function draftUpload(drafter: Drafter, interaction: Interaction, opening: Interaction): void {
  const { files = [], drop } = ("tool" in interaction.step ? interaction.step.tool.args : {}) as {
    files?: string[];
    drop?: boolean;
  };
  const element = opening.mark as ControlSnapshot;
  if (drafter.drafts.at(-1)?.interaction === opening) drafter.drafts.pop();
  const step = { do: "upload", target: element.target, file: files.join("; "), drop: drop || undefined } as const;
  drafter.drafts.push({ step, interaction, element });
}

/** Adds a download after each step that brought a file, and lets each upload name that download or a new parameter. */
export function withFileSteps(
  steps: RoutineStep[],
  drafts: Draft[],
  interactions: Interaction[],
  parameters: Parameter[],
): RoutineStep[] {
  const taken = [...namesReadBy(steps), ...parameters.map(({ name }) => name)];
  const claim = (base: string): string => {
    const name = freeName(base, taken);
    taken.push(name);
    return name;
  };
  /** By a downloaded file's name, that of its step. */
  const downloaded = new Map<string, string>();

  function withSource(step: StepOf<"upload">, { element }: Draft): RoutineStep {
    const passedOn = downloaded.get(step.file);
    if (passedOn) return { ...step, file: `{${passedOn}}` };
    // A button's words, such as "Browse", are no name for a column. A file field's label is.
    const isField = !!element && "kind" in element && element.kind === "file";
    const label = bareLabel(((isField && step.target.name) || step.target.label || "").replace(/[{}=]/g, " ")).trim();
    const name = claim(label || "File");
    parameters.push({ name, kind: "text", example: step.file });
    return { ...step, file: `{${name}}` };
  }

  return steps.flatMap((step, index): RoutineStep[] => {
    const draft = drafts[index] as Draft;
    const own = step.do === "upload" ? withSource(step, draft) : step;
    const next = drafts.slice(index + 1).find(({ read }) => !read);
    const [file] = draft.read ? [] : filesAfter(draft, next, interactions);
    if (!file) return [own];
    const name = claim("Download");
    downloaded.set(file, name);
    return [own, { do: "download", name, saveAs: saveAsFor(file, steps.slice(0, index + 1), parameters) }];
  });
}

/** The names of the files that came from this draft's interaction on, up to that of the next. */
function filesAfter({ interaction }: Draft, next: Draft | undefined, interactions: Interaction[]): string[] {
  const end = next && interactions.indexOf(next.interaction);
  const downloads = interactions.slice(interactions.indexOf(interaction), end).flatMap((each) => each.downloads ?? []);
  return downloads.filter(({ state }) => state !== "interrupted").map(({ name }) => name);
}

/** Where the site's name for the file doesn't tell the row, the row's first value goes before it. */
function saveAsFor(file: string, steps: RoutineStep[], parameters: Parameter[]): string | undefined {
  const templates = JSON.stringify(steps.filter(({ optional }) => !optional));
  const used = parameters.filter(
    ({ name, kind, example }) => kind !== "checkbox" && example && templates.includes(`{${name}}`),
  );
  const words = splitExtension(file)[0].replace(/[-_]/g, " ");
  if (!used[0] || used.some(({ example = "" }) => hasWords(words, example.replace(/[-_]/g, " ")))) return undefined;
  return `{${used[0].name}} *`;
}
