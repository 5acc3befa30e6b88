import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../support/index.ts";
import { collect, routineOf } from "./show.ts";

test("the command's trial sends nothing even under --yes, and marks nothing as done", async ({
  command,
  site,
  folder,
}) => {
  const [file, out] = [join(folder, "routine.json"), join(folder, "results.json")];
  const sent = collect(site, "/notes", () => "Saved");
  // The page tries a failed request again, as many do.
  const start = site.page(`<label>Note <input id="note"></label> <button onclick="save()">Apply</button><script>
    const save = () => fetch("/notes", { method: "POST", body: new URLSearchParams({ note: note.value }) }).catch(() => setTimeout(save, 50));
  </script>`);
  const steps = [
    { do: "fill", target: { role: "textbox", name: "Note" }, value: "{note}" },
    { do: "click", target: { role: "button", name: "Apply" } },
  ];
  writeFileSync(file, JSON.stringify(routineOf(start, steps, [{ name: "Note", kind: "text", example: "" }])));

  const flags = ["--trial", "--yes", "--json", "--set", "Note=Call back", "--out", out];
  const trial = command(["replay", file, ...flags], { OPENAI_API_KEY: "" });
  expect(await trial.exited, trial.stdout).toBe(0);
  const { step, values, writes } = await trial.event("trial");
  expect([step, values[0].value, writes[0]]).toEqual([2, "Call back", { method: "POST", url: `${site.origin}/notes` }]);
  expect(JSON.parse(readFileSync(out, "utf8"))).toMatchObject([{ Note: "Call back", status: "not started" }]);
  expect(sent).toEqual([]);
});
