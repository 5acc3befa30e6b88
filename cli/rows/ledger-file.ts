// A throw-away profile takes its ledger with it, so the command keeps one of its own for each routine. The file only
// grows, by one line of JSON for each change, and a row's claim is flushed before the browser may send that row.

import { createHash } from "node:crypto";
import { type FileHandle, open, truncate } from "node:fs/promises";
import { join } from "node:path";
import { z } from "../../src/base/zod.ts";
import type { Send } from "../../src/batch/prepare.ts";
import { LedgerEntry, type Row } from "../../src/schema/batch.ts";
import { KeyScheme } from "../../src/schema/key-scheme.ts";
import { Pass } from "../../src/schema/pass.ts";
import { withPass } from "../../src/state/passes.ts";
import { lock } from "./lock.ts";

const ENTRIES_AT_ONCE = 2000;

const Line = z.union([
  z.object({ key: z.string(), entry: LedgerEntry }),
  /** The claim on the line before is taken back, because its row did not arrive. */
  z.object({ withdrawn: z.string() }),
  z.object({ key: z.string(), pass: Pass, at: z.number() }),
  z.object({ scheme: KeyScheme }),
]);
type Line = z.infer<typeof Line>;

const partial = (at: number): LedgerEntry => ({ state: "partial", stamp: crypto.randomUUID(), at });

export class LedgerFile {
  readonly #schemeIds = new Set<string>();
  /** The key of the row that is claimed and not yet settled. */
  #claimed?: string;
  /** The last line that this command wrote for each pass, so that only changes are written. */
  readonly #passes = new Map<string, string>();

  private constructor(
    private readonly routineId: string,
    private readonly path: string,
    private readonly file: FileHandle,
    private readonly release: () => void,
  ) {}

  /** Waits for any other command that has this routine's ledger open. */
  static async open(
    dataFolder: string,
    routineId: string,
    signal: AbortSignal,
    onWait: (holder: string) => void,
  ): Promise<LedgerFile> {
    // The hash tells apart ids that differ only in case, which some file systems do not.
    const hash = createHash("sha256").update(routineId).digest("hex").slice(0, 8);
    const folder = join(dataFolder, "ledgers", `${routineId}-${hash}`);
    const release = await lock(folder, signal, onWait);
    const path = join(folder, "ledger.jsonl");
    try {
      return new LedgerFile(routineId, path, await open(path, "a+", 0o600), release);
    } catch (error) {
      release();
      throw error;
    }
  }

  /** Fills the browser's empty ledger from the file. */
  async load(send: Send): Promise<void> {
    const { routineId } = this;
    const { schemes, entries } = await this.#read();
    for (const { id } of schemes) this.#schemeIds.add(id);
    await send("addToLedger", { routineId, schemes, entries: [] });
    for (let at = 0; at < entries.length; at += ENTRIES_AT_ONCE) {
      await send("addToLedger", { routineId, schemes: [], entries: entries.slice(at, at + ENTRIES_AT_ONCE) });
    }
  }

  /** Keeps the schemes that a new batch added, without which its keys could not be made again. */
  async keepSchemes(send: Send): Promise<void> {
    const { schemes } = await send("ledgerOutline", { routineId: this.routineId });
    for (const scheme of schemes) if (!this.#schemeIds.has(scheme.id)) await this.#append({ scheme });
  }

  async claim({ key }: Row): Promise<void> {
    if (this.#claimed === key) return;
    await this.#append({ key, entry: { state: "sent", stamp: crypto.randomUUID(), at: Date.now() } });
    await this.file.sync();
    this.#claimed = key;
  }

  async claimPass(row: Row, pass: Pass): Promise<void> {
    await this.keepPasses(row, [pass]);
    await this.file.sync();
  }

  async keepPasses({ key }: Row, passes: Pass[]): Promise<void> {
    for (const pass of passes) {
      const [name, state] = [JSON.stringify([key, pass.loop, pass.record]), `${pass.status} ${!!pass.sent}`];
      if (this.#passes.get(name) === state) continue;
      await this.#append({ key, pass, at: Date.now() });
      this.#passes.set(name, state);
    }
  }

  /** Records how the claimed row ended. A row that was never claimed sent nothing, and leaves no trace. */
  async settle({ key, status, extracted, reason }: Row): Promise<void> {
    if (this.#claimed !== key) return;
    this.#claimed = undefined;
    if (status === "failed" || status === "not started") await this.#append({ withdrawn: key });
    const entry = { stamp: crypto.randomUUID(), at: Date.now() };
    if (status === "unknown") await this.#append({ key, entry: { ...entry, state: "sent", reason } });
    if (status === "done") await this.#append({ key, entry: { ...entry, state: "done", extracted } });
  }

  async close(): Promise<void> {
    await this.file.close().finally(this.release);
  }

  #append(line: Line): Promise<void> {
    return this.file.appendFile(`${JSON.stringify(line)}\n`);
  }

  async #read(): Promise<{ schemes: KeyScheme[]; entries: [string, LedgerEntry][] }> {
    const bytes = await this.file.readFile();
    // A line that a crash cut short was never flushed, so no row was sent on its word.
    const end = bytes.lastIndexOf("\n") + 1;
    if (end < bytes.length) await truncate(this.path, end);
    const [schemes, entries] = [[] as KeyScheme[], new Map<string, LedgerEntry>()];
    let replaced: LedgerEntry | undefined;
    for (let at = 0, number = 1; at < end; number++) {
      const next = bytes.indexOf("\n", at) + 1;
      const line = this.#parse(bytes.toString("utf8", at, next), number);
      at = next;
      if ("scheme" in line) schemes.push(line.scheme);
      else if ("pass" in line) {
        const entry = entries.get(line.key);
        // A row that was done is being sent again, and its passes begin anew.
        const open = entry && entry.state !== "done" ? entry : partial(line.at);
        entries.set(line.key, { ...open, passes: withPass(open.passes ?? [], line.pass) });
      } else if ("key" in line) {
        replaced = entries.get(line.key);
        entries.set(line.key, { ...line.entry, passes: line.entry.state === "done" ? undefined : replaced?.passes });
      } else {
        const { at = 0, passes } = entries.get(line.withdrawn) ?? {};
        const left = passes ? { ...partial(at), passes } : replaced;
        if (left) entries.set(line.withdrawn, left);
        else entries.delete(line.withdrawn);
      }
    }
    return { schemes, entries: [...entries] };
  }

  #parse(text: string, number: number): Line {
    try {
      return Line.parse(JSON.parse(text));
    } catch (cause) {
      const advice = "Mend that line, or delete the file to forget which rows this routine has sent.";
      throw new Error(`Line ${number} of the ledger ${this.path} is damaged. ${advice}`, { cause });
    }
  }
}
