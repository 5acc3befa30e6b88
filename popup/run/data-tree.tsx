import type { VNode } from "preact";
import { Foreign } from "../ui/words.tsx";

type DataRecord = Record<string, unknown>;

const MOST_COLUMNS = 12;

const isRow = (value: unknown): value is DataRecord => !!value && typeof value === "object" && !Array.isArray(value);

/** An answer that matched a schema: a list of records is a table, and the rest a tree. */
export function DataTree({ data }: { data: unknown }): VNode {
  return <div class="markdown data">{view(data)}</div>;
}

function view(value: unknown): VNode {
  if (typeof value === "string") return <Foreign text={value} limit={400} multiline />;
  if (!value || typeof value !== "object" || !Object.keys(value).length) return <code>{JSON.stringify(value)}</code>;
  if (!Array.isArray(value)) return tree(value as DataRecord);
  const columns = value.every(isRow) ? [...new Set(value.flatMap(Object.keys))] : [];
  if (columns.length && columns.length <= MOST_COLUMNS) return table(value, columns);
  return (
    <ol>
      {value.map((item) => (
        <li>{view(item)}</li>
      ))}
    </ol>
  );
}

function tree(record: DataRecord): VNode {
  return (
    <dl>
      {Object.entries(record).map(([name, value]) => (
        <div key={name} class={value && typeof value === "object" ? "branch" : "leaf"}>
          <dt>
            <Foreign text={name} limit={80} />
          </dt>
          <dd>{view(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function table(rows: DataRecord[], columns: string[]): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, also by keyboard
    <div class="table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name} scope="col">
                <Foreign text={name} limit={80} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {columns.map((name) => (
                <td key={name}>{Object.hasOwn(row, name) && view(row[name])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
