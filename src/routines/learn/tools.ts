import { readWebAddress } from "../../gate/sites.ts";
import { describeStep } from "../../run/describe.ts";
import type { Recipe } from "../../schema/table.ts";
import type { Drafter } from "./drafter.ts";
import { draftUpload } from "./file-steps.ts";
import type { Interaction } from "./interactions.ts";

/** Drafts the step for a tool call. Tools that only read never become interactions. */
export function interpretTool(
  drafter: Drafter,
  interaction: Interaction,
  { name, args }: { name: string; args: unknown },
  previous?: Interaction,
): void {
  const { url = "", tab = 1 } = (args ?? {}) as { url?: string; tab?: number };
  const address = readWebAddress(String(url))?.href;
  drafter.list = undefined;
  if (address && (name === "navigate" || name === "open_tab")) {
    drafter.add(interaction, { do: "open", url: address, newTab: name === "open_tab" || undefined });
  } else if (name === "go_back" || name === "go_forward") {
    drafter.add(interaction, { do: "go", to: name === "go_back" ? "back" : "forward" });
  } else if (name === "switch_tab" || name === "close_tab") {
    drafter.add(interaction, { do: name === "switch_tab" ? "switch" : "close", tab });
  } else if (name === "extract_table") {
    const { recipe, append } = args as { recipe: Recipe; append: boolean };
    drafter.add(interaction, { do: "extract", table: recipe, append: append || undefined });
  } else if (name === "accept_dialog") {
    // The press that was answered with a dialog is made again next.
    if (/^(click|press)$/.test(drafter.drafts.at(-1)?.step.do ?? "")) drafter.drafts.pop();
  } else if (name === "attach_files" && previous?.mark) {
    draftUpload(drafter, interaction, previous);
  } else if (interaction.consequence || name === "attach_files")
    drafter.add(interaction, { do: "improvise", instruction: describeStep(interaction.step) });
}
