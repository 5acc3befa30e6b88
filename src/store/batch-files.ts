import { type Database, keysOfRun } from "./database.ts";

/** The files that the user gave for a batch's rows to upload. They are deleted with the batch, and never exported. */
export class BatchFiles {
  constructor(private readonly database: Database) {}

  async put(batchId: string, path: string, file: File): Promise<void> {
    await this.database.put("files", file, [batchId, path]);
  }

  async paths(batchId: string): Promise<string[]> {
    return (await this.database.getAllKeys("files", keysOfRun(batchId))).map(([, path]) => path);
  }

  get(batchId: string, path: string): Promise<File | undefined> {
    return this.database.get("files", [batchId, path]) as Promise<File | undefined>;
  }
}
