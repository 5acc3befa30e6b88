import { ArrowDown, ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ColumnChoice, NamedColumn, Recipe } from "../../src/schema/table.ts";
import { defaultChoice, placeOfColumn } from "../../src/tables/columns.ts";
import { t } from "../text/t.ts";
import { oneLine } from "../text/untrusted.ts";
import { IconButton } from "../ui/button.tsx";
import { Choice } from "../ui/form.tsx";

const LONGEST_NAME = 200;

interface Line {
  from: string;
  name: string;
  kept: boolean;
}

interface Props {
  columns: NamedColumn[];
  /** The choice that it starts from. */
  choice?: ColumnChoice;
  onChange(choice: ColumnChoice): void;
}

/** Lets the user choose, rename and reorder a table's columns. The last one that is kept can't be left out. */
export function ColumnChooser({ columns, choice = defaultChoice(columns), onChange }: Props): VNode {
  const [lines, setLines] = useState(() => linesOf(columns, choice));
  // The browser takes the focus from a row that is moved in the document.
  const focused = useRef<Element | null>(null);
  useLayoutEffect(() => {
    (focused.current as HTMLElement | null)?.focus();
    focused.current = null;
  });

  function update(next: Line[]): void {
    const kept = next.filter((line) => line.kept);
    setLines(kept.length ? next : [...lines]);
    if (kept.length)
      onChange(kept.map(({ from, name }) => (name.trim() && name !== from ? { from, name: name.trim() } : { from })));
  }

  function move(at: number, by: number): void {
    focused.current = document.activeElement;
    update(lines.with(at, lines[at + by] as Line).with(at + by, lines[at] as Line));
  }

  return (
    <ul class="column-chooser" aria-label={t("columns_title")}>
      {lines.map((line, at) => {
        const name = oneLine(line.from, 60);
        return (
          <li key={line.from}>
            <input
              type="checkbox"
              aria-label={t("columns_keep", { name })}
              checked={line.kept}
              onChange={({ currentTarget }) => update(lines.with(at, { ...line, kept: currentTarget.checked }))}
            />
            <input
              dir="auto"
              aria-label={t("columns_name", { name })}
              title={name}
              placeholder={name}
              maxLength={LONGEST_NAME}
              spellcheck={false}
              value={line.name}
              onInput={({ currentTarget }) => update(lines.with(at, { ...line, name: currentTarget.value }))}
            />
            <IconButton
              icon={ArrowUp}
              label={t("columns_earlier", { name })}
              disabled={!at}
              onClick={() => move(at, -1)}
            />
            <IconButton
              icon={ArrowDown}
              label={t("columns_later", { name })}
              disabled={at === lines.length - 1}
              onClick={() => move(at, 1)}
            />
          </li>
        );
      })}
    </ul>
  );
}

/** The choice in a routine's step. Which columns it gives without one is known only on the page. */
export function ColumnFields({ list, onChange }: { list: Recipe; onChange(choice?: ColumnChoice): void }): VNode {
  const columns = list.headers.map((name) => ({ name, spare: false }));
  const choose = (chooses: boolean): void => onChange(chooses && columns.length ? defaultChoice(columns) : undefined);
  return (
    <>
      <Choice type="checkbox" label={t("columns_choose")} checked={!!list.columns} onChange={choose} />
      {list.columns && (
        <ColumnChooser key={list.headers.join()} columns={columns} choice={list.columns} onChange={onChange} />
      )}
    </>
  );
}

function linesOf(columns: NamedColumn[], choice: ColumnChoice): Line[] {
  const names = columns.map(({ name }) => name);
  const chosen = choice.map(({ from, name }) => {
    const own = names[placeOfColumn(names, from)] ?? from;
    return { from: own, name: name ?? own, kept: true };
  });
  const others = names.filter((name) => !chosen.some(({ from }) => from === name));
  return [...chosen, ...others.map((from) => ({ from, name: from, kept: false }))];
}
