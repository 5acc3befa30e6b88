import { Queue } from "../base/async.ts";
import { MessageError } from "../base/english.ts";
import { joined, msg, reasonOf } from "../base/message.ts";
import { HEAD_START_MS, type Picture } from "../ports/computer.ts";
import { answerIn, type Entry, type NewEntry, type RunSummary } from "../schema/log.ts";
import type { Replay } from "../schema/replay.ts";
import { apply, fold } from "../state/fold.ts";
import type { RunState } from "../state/state.ts";

/** Entries from index `from` on, with their screenshots. They are stored all together or not at all. */
export interface LogWrite {
  summary: RunSummary;
  from: number;
  entries: Entry[];
  pictures: Picture[];
  /** Attachments, and the rows of tables. */
  files?: [id: string, file: Blob][];
  /** Must reach the disk, not only the operating system. */
  durable: boolean;
}

export interface Store {
  append(batch: LogWrite): Promise<void>;
  image(runId: string, shotId: string): Promise<string | undefined>;
  file(runId: string, id: string): Promise<Blob | undefined>;
}

class StorageError extends MessageError {}

type Sizes = Pick<RunSummary, "logBytes" | "shotBytes">;

// Enough for the screenshots that a request holds.
const IMAGE_CACHE_CHARACTERS = 3_000_000;
// Long enough for the next action to be judged, or for a screenshot to be taken.
const LONGEST_RIDE_MS = 120;

/** A run's log and state. An entry counts at once and is stored in order; `saved` waits for that. */
export class Journal {
  readonly state: RunState;
  /** How many entries the store has. */
  stored: number;
  #sizes: Sizes;
  #pictures: Picture[] = [];
  #files = new Map<string, Blob>();
  #knownShots = new Set<string>();
  #images = new Map<string, string>();
  #writes = new Queue();
  #durable = false;
  #putOff?: { timer: ReturnType<typeof setTimeout>; forPicture: boolean };

  /** Without `sizes`, the entries are new and have yet to be stored. */
  constructor(
    readonly id: string,
    readonly entries: Entry[],
    private readonly store: Store,
    private readonly onStored: () => void,
    sizes?: Sizes,
  ) {
    this.state = fold(entries);
    this.stored = sizes ? entries.length : 0;
    this.#sizes = sizes ?? { logBytes: 0, shotBytes: 0 };
  }

  record(fresh: NewEntry, picture?: Picture): void {
    const entry = { ...fresh, at: Date.now() } as Entry;
    this.entries.push(entry);
    apply(this.state, entry);
    if (picture) this.#keep(picture);
    // Saving these is put off, so that they usually share the write of the next action. If a crash loses them first,
    // the screenshot is taken again, the turn is asked for again, and the action is reported as unknown.
    if (picture || /^(requested|turn|acted)$/.test(entry.type)) this.#saveLater(!!picture);
    else this.#save();
  }

  /** The one change that a stored entry can undergo: a replay's value has turned out to be a secret. */
  amendReplay(changes: Pick<Replay, "routine" | "values">): Promise<void> {
    const [started] = this.entries;
    if (started?.type === "started" && started.replay) started.replay = { ...started.replay, ...changes };
    return this.#writes.add(async () => {
      await this.#write();
      const entries = this.entries.slice(0, 1);
      await this.store.append({ summary: this.summary(), from: 0, entries, pictures: [], durable: true });
    });
  }

  /** The file is stored together with the next entry, which should name it. */
  keepFile(id: string, file: Blob): void {
    this.#files.set(id, file);
  }

  async file(id: string): Promise<Blob | undefined> {
    return this.#files.get(id) ?? this.store.file(this.id, id);
  }

  /** Rejects with a `StorageError`. */
  saved({ durable = false } = {}): Promise<void> {
    clearTimeout(this.#putOff?.timer);
    this.#putOff = undefined;
    this.#durable ||= durable;
    return this.#writes.add(() => this.#write());
  }

  async image(shotId: string): Promise<string | undefined> {
    const image = this.#images.get(shotId) ?? (await this.store.image(this.id, shotId));
    if (image) this.#cache(shotId, image);
    return image;
  }

  summary(sizes: Sizes = this.#sizes): RunSummary {
    const { task, url, status, ending, startedAt, updatedAt, place, config } = this.state;
    const { logBytes, shotBytes } = sizes;
    const resumable = !!ending?.resumable;
    const answer = answerIn(ending);
    const facts = { task, answer, url, status, resumable, startedAt, updatedAt, place, client: config.client?.name };
    return { id: this.id, ...facts, logBytes, shotBytes };
  }

  /** A failed write is tried again with the next one, and `saved` reports it. */
  #save(): void {
    this.saved().catch(() => {});
  }

  /**
   * Puts the write off. The first screenshot sets the timer anew, so that its request leaves before the write begins.
   */
  #saveLater(forPicture: boolean): void {
    if (this.#putOff && (this.#putOff.forPicture || !forPicture)) return;
    clearTimeout(this.#putOff?.timer);
    this.#putOff = { timer: setTimeout(() => this.#save(), forPicture ? HEAD_START_MS : LONGEST_RIDE_MS), forPicture };
  }

  async #write(): Promise<void> {
    const entries = this.entries.slice(this.stored);
    if (!entries.length) return;
    const pictures = [...this.#pictures];
    const files = [...this.#files];
    const sizes = {
      logBytes: files.reduce((sum, [, { size }]) => sum + size, this.#sizes.logBytes + JSON.stringify(entries).length),
      shotBytes: pictures.reduce((sum, { shot }) => sum + shot.bytes, this.#sizes.shotBytes),
    };
    const batch = { summary: this.summary(sizes), from: this.stored, entries, pictures, files, durable: this.#durable };
    this.#durable = false;
    await this.store.append(batch).catch((cause: unknown) => {
      this.#durable ||= batch.durable;
      const advice = msg("diskFull");
      throw new StorageError(joined(msg("notSaved", { text: reasonOf(cause) }), advice), { cause });
    });
    this.stored += entries.length;
    this.#pictures.splice(0, pictures.length);
    for (const [id] of files) this.#files.delete(id);
    this.#sizes = sizes;
    this.onStored();
  }

  #keep(picture: Picture): void {
    this.#cache(picture.shot.id, picture.dataUrl);
    if (!this.#knownShots.has(picture.shot.id)) this.#pictures.push(picture);
    this.#knownShots.add(picture.shot.id);
  }

  #cache(shotId: string, image: string): void {
    this.#images.delete(shotId);
    this.#images.set(shotId, image);
    let size = [...this.#images.values()].reduce((sum, { length }) => sum + length, 0);
    for (const [id, { length }] of this.#images) {
      if (size <= IMAGE_CACHE_CHARACTERS || id === shotId) break;
      this.#images.delete(id);
      size -= length;
    }
  }
}
