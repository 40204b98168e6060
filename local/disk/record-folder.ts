import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { z } from 'zod';
import {
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  syncFolder,
  UNFINISHED_SUFFIX,
  writeDurably,
} from './durable.ts';

/**
 * Small records, each in `ID.json` and all in memory. A change shows only once it is on disk.
 * Ids must be safe as file names, and callers make one change to a record at a time.
 */
export class RecordFolder<Value> {
  private readonly records = new Map<string, Value>();

  constructor(
    private readonly folder: string,
    schema: z.ZodType<Value>,
  ) {
    mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      if (name.endsWith(UNFINISHED_SUFFIX)) rmSync(path);
      // A copy made on macOS may add `._NAME.json` beside each file.
      else if (name.endsWith('.json') && !name.startsWith('.')) {
        this.records.set(basename(name, '.json'), readRecord(path, schema));
      }
    }
  }

  get(id: string): Value | undefined {
    return this.records.get(id);
  }

  all(): Value[] {
    return [...this.records.values()];
  }

  async put(id: string, value: Value): Promise<void> {
    await writeDurably(this.pathOf(id), JSON.stringify(value));
    this.records.set(id, value);
  }

  async delete(id: string): Promise<void> {
    await rm(this.pathOf(id), { force: true });
    await syncFolder(this.folder);
    this.records.delete(id);
  }

  /** Writes the records as they are at the moment of the call. */
  async copyTo(folder: string): Promise<void> {
    const records = [...this.records];
    await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
    for (const [id, value] of records) {
      await writeFile(join(folder, `${id}.json`), JSON.stringify(value), { mode: PRIVATE_FILE });
    }
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}

function readRecord<Value>(path: string, schema: z.ZodType<Value>): Value {
  const text = readFileSync(path, 'utf8');
  try {
    return schema.parse(JSON.parse(text));
  } catch (cause) {
    throw new Error(`${path} is damaged. Restore it from a backup, or move it away.`, { cause });
  }
}
