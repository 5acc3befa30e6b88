import { HIDDEN } from "../../../src/gate/secrets/in-routines.ts";
import type { Row } from "../../../src/schema/batch.ts";
import type { SessionMemory } from "../../platform/session-memory.ts";

/** The passwords and card numbers of the batches' rows, which are kept in memory until the browser closes. */
export class RowSecrets {
  constructor(private readonly session: SessionMemory) {}

  /** Keeps each value that was given and is not stored. `from` is the index of the first of these rows. */
  async keep(
    batchId: string,
    from: number,
    given: Pick<Row, "values">[],
    stored: Pick<Row, "values">[],
  ): Promise<void> {
    const { rowSecrets } = this.session.contents;
    const columns = { ...rowSecrets[batchId] };
    let hasSecrets = false;
    for (const [offset, { values }] of given.entries()) {
      for (const [at, value] of values.entries()) {
        if (value === stored[offset]?.values[at]) continue;
        const column = columns[at] ?? [];
        while (column.length < from + offset) column.push("");
        column[from + offset] = value;
        columns[at] = column;
        hasSecrets = true;
      }
    }
    if (hasSecrets) await this.session.set({ rowSecrets: { ...rowSecrets, [batchId]: columns } });
  }

  /** Gives the row's values with its secrets, or nothing if the secrets were lost when the browser closed. */
  valuesOf({ batch, index, values }: Row): string[] | undefined {
    const columns = this.session.contents.rowSecrets[batch];
    const whole = values.map((value, at) => (value === HIDDEN ? columns?.[at]?.[index] || undefined : value));
    return whole.every((value) => value !== undefined) ? whole : undefined;
  }

  async forget(batchId: string): Promise<void> {
    const { [batchId]: known, ...rowSecrets } = this.session.contents.rowSecrets;
    if (known) await this.session.set({ rowSecrets });
  }
}
