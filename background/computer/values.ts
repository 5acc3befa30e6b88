import type { ShownValues } from "../../src/schema/place.ts";
import type { Page } from "../page/page.ts";
import { framesIn, inTime } from "./search.ts";

/** The values of the top page and its frames together. A document that may not be shown is never asked. */
export async function valuesIn(page: Page, mayShow: (url: string) => boolean, withinMs: number): Promise<ShownValues> {
  const top = await page.top();
  if (!mayShow(top.frame.address)) return { url: top.frame.url, values: [], rows: [] };
  const reading = top.frame.call("shownValues", { withinMs });
  const framing = framesIn(page, top, { maySearch: mayShow }).then((frames) =>
    Promise.all(frames.map(({ frame }) => inTime(frame.call("shownValues", { withinMs })))),
  );
  const [{ url, ...own }, framed] = await Promise.all([reading, framing.catch(() => [])]);
  const all: ShownValues = { url, values: [], rows: [] };
  for (const part of [own, ...framed]) {
    const { values = [], rows = [] } = part ?? {};
    const moved = values.map((each) => (each.row === undefined ? each : { ...each, row: each.row + all.rows.length }));
    Object.assign(all, { values: all.values.concat(moved), rows: all.rows.concat(rows) });
  }
  return all;
}
