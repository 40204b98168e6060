import { readdir, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import type { ClassicLevel } from 'classic-level';
import { freeBytes } from './free-space.ts';

const SOONEST_MS = 15_000;
/** A large database is rewritten less often, so that it takes this share of the time at most. */
const SHARE_OF_TIME = 0.02;
const SPARE_BYTES = 64 * 1024 * 1024;

/** No key lies outside these. */
const [FIRST, LAST] = ['\0', '\u{10ffff}'];

type Compactable = Pick<ClassicLevel, 'location' | 'compactRange'> & {
  commit: (changes: { type: 'del'; key: string }[]) => Promise<void>;
};

async function bytesIn(folder: string): Promise<number> {
  const files = (await readdir(folder)).map((name) => stat(join(folder, name)));
  return (await Promise.all(files)).reduce((total, { size }) => total + size, 0);
}

/** LevelDB only marks what is deleted. This has it rewrite its files, so that it is really gone. */
export class Compactor {
  #isDue = false;
  #waitMs = SOONEST_MS;

  constructor(private readonly database: Compactable) {}

  afterDeleting(keys: readonly string[]): void {
    if (keys.some((key) => key !== FIRST && key !== LAST)) this.schedule();
  }

  schedule(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    // If this one fails, the next deletion brings another.
    setTimeout(() => void this.#compact().catch(() => undefined), this.#waitMs).unref();
  }

  async #compact(): Promise<void> {
    this.#isDue = false;
    const { location } = this.database;
    // A compaction that runs out of room leaves the database unable to write.
    if ((await freeBytes(location)) < (await bytesIn(location)) + SPARE_BYTES) return;

    const began = performance.now();
    await this.database.compactRange(FIRST, LAST);
    // That leaves the lowest level as it is, unless something above it spans its keys.
    await this.database.commit([FIRST, LAST].map((key) => ({ type: 'del', key })));
    await this.database.compactRange(FIRST, LAST);
    // LevelDB's notes for debugging name the keys at which each step of that began and ended.
    await truncate(join(location, 'LOG'));
    this.#waitMs = Math.max(SOONEST_MS, (performance.now() - began) / SHARE_OF_TIME);
  }
}
