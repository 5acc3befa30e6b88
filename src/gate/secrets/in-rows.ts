// A batch's stored rows, and so its results, hold no password or card number.

import { sensitiveKindNamedBy } from "../../lexicon/topics/sensitive-fields.ts";
import type { NewBatch, Row } from "../../schema/batch.ts";
import { keyOf } from "../../schema/routine.ts";
import { SHORTEST_SOUGHT } from "./given-secrets.ts";
import { HIDDEN, isConcealed, secretTestFor } from "./in-routines.ts";
import { Redactor } from "./redactor.ts";

const CARDS = new Redactor().withCards();

type Contents = Pick<Row, "cells" | "values" | "reason" | "extracted">;

/** Gives the function that puts `HIDDEN` in place of a row's secrets. A row keeps its key, by which the ledger knows it. */
export function concealerFor({
  routine,
  headers,
}: Pick<NewBatch, "routine" | "headers">): <Kept extends Contents>(row: Kept) => Kept {
  const isSecret = secretTestFor(routine);
  const names = routine.parameters.filter((each) => isConcealed(routine, each)).map(({ name }) => keyOf(name));
  // A column of passwords is hidden also where one value for all rows is entered in its place.
  const isUnread = (header: string): boolean => !routine.parameters.some(({ name }) => keyOf(name) === keyOf(header));
  const secretColumns = headers.map(
    (header) =>
      names.includes(keyOf(header)) || (isUnread(header) && !!sensitiveKindNamedBy(header)?.endsWith("password")),
  );
  return (row) => {
    const secrets = row.values.filter(isSecret).filter((value) => value !== HIDDEN);
    const cells = row.cells.map((cell, column) => {
      // A column that fills a plain parameter may equal a short secret by chance, as a quantity does a card's month.
      const isOwn = secrets.some(
        (value) => value.trim() === cell.trim() && (value.length >= SHORTEST_SOUGHT || isUnread(headers[column] ?? "")),
      );
      return cell && (secretColumns[column] || isOwn) ? HIDDEN : CARDS.text(cell);
    });
    const values = row.values.map((value, index) => (isSecret(value, index) ? HIDDEN : value));
    if (!row.reason && !row.extracted) return { ...row, cells, values };
    const sought = secrets.filter(({ length }) => length >= SHORTEST_SOUGHT);
    const redactor = new Redactor(sought.map((value) => ({ name: "hidden", value })));
    return {
      ...row,
      cells,
      values,
      reason: row.reason && redactor.message(row.reason),
      extracted: redactor.data(row.extracted),
    };
  };
}
