// A run as one HTML file. It is built as a document and then serialised, so no text can become markup, and its own
// policy lets it load and run nothing.

import { render, type VNode } from "preact";
import type { Settings } from "../../src/schema/settings.ts";
import { costOf } from "../../src/state/cost.ts";
import { fold } from "../../src/state/fold.ts";
import type { ArchivedRun } from "../../src/store/archive/format.ts";
import { MarkedImage } from "../run/screenshot.tsx";
import { timelineOf } from "../run/timeline.ts";
import styles from "../styles/report.css?inline";
import { formatDate, formatDollars, formatDuration } from "../text/format.ts";
import { t } from "../text/t.ts";
import { oneLine, shownAddress } from "../text/untrusted.ts";
import { InStaticReport } from "../ui/words.tsx";
import { FrameItems } from "./frame-items.tsx";
import { framesOf } from "./frames.ts";
import { ReportTables } from "./report-tables.tsx";

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** Lazy components must be loaded before this is called, because it renders only once. */
export function reportOf(run: ArchivedRun, prices: Settings["prices"]): Blob {
  // Screenshots are nearly all of the file, and slow to pass through a document. So a random placeholder stands in for
  // them until the document is serialised.
  const mark = `data:,${crypto.randomUUID()}`;
  const images = Object.values(run.shots);
  const shots = Object.fromEntries(Object.keys(run.shots).map((id, index) => [id, `${mark}${index}`]));
  const root = document.implementation.createHTMLDocument().createElement("html");
  root.lang = t("app_language");
  render(
    <InStaticReport value>
      <Report run={{ ...run, shots }} prices={prices} />
    </InStaticReport>,
    root,
  );
  for (const control of root.querySelectorAll("button, iframe")) control.remove();
  const html = `<!doctype html>\n${root.outerHTML}\n`;
  render(null, root);
  const pieces = html.split(new RegExp(`${mark}(\\d+)`));
  return new Blob(
    pieces.map((piece, index) => (index % 2 ? (images[Number(piece)] as string) : piece)),
    { type: "text/html" },
  );
}

function Report({
  run: { entries, shots, parts = {} },
  prices,
}: {
  run: ArchivedRun;
  prices: Settings["prices"];
}): VNode {
  const { task, url, status, startedAt, spent, config, tables } = fold(entries);
  const items = timelineOf(entries);
  // The report begins with the run's ending, and the sources that follow an answer.
  const last = items.findLastIndex(({ kind }) => kind !== "findings");
  const outcome = items[last]?.kind === "ending" ? items.splice(last) : [];
  const { opening, frames } = framesOf(items);
  const untitled = oneLine(task, 200) === task ? opening.slice(1) : opening;
  const cost = costOf(spent.usage, prices);
  const facts = [
    [t("report_started"), formatDate(startedAt)],
    [t("report_page"), oneLine(shownAddress(url), 300)],
    [t("model_name"), oneLine(config.model, 200)],
    ...(config.refusesWrites ? [[t("report_mode"), t("look_name")]] : []),
    [t("report_time"), formatDuration(spent.ms)],
    [t("report_cost"), cost === undefined ? t("run_costUnknown") : formatDollars(cost)],
  ];
  return (
    <>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{oneLine(task, 100)}</title>
        <style>{styles}</style>
      </head>
      <body>
        <header>
          <span class={`status ${status}`}>{t(`status_${status}`)}</span>
          <h1 dir="auto">{oneLine(task, 200)}</h1>
          <dl>
            {facts.map(([name, value]) => (
              <div>
                <dt>{name}</dt>
                <dd>{value || "–"}</dd>
              </div>
            ))}
          </dl>
        </header>
        <main>
          <FrameItems items={[...untitled, ...outcome]} />
          <ReportTables tables={tables} parts={parts} />
          {frames.map((frame, index) => (
            <section>
              <h2>{t("film_position", { number: index + 1, count: frames.length })}</h2>
              <MarkedImage {...frame} source={Object.hasOwn(shots, frame.shot.id) ? shots[frame.shot.id] : null} />
              <FrameItems {...frame} />
            </section>
          ))}
        </main>
        <footer class="hint">{t("report_footer")}</footer>
      </body>
    </>
  );
}
