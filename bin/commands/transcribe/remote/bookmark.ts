// Which transcription a file has become on a server, until its result has been fetched.
import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { userCache } from '#bin/model-cache.ts';
import { Id } from '#core/records/common.ts';

export class Bookmark {
  private readonly path: string;

  /** `facts` are all that would make it another transcription, if they changed. */
  constructor(facts: unknown[]) {
    const name = createHash('sha256').update(JSON.stringify(facts)).digest('hex');
    this.path = join(userCache('uploads'), name);
  }

  async read(): Promise<string | undefined> {
    return Id.safeParse(await readFile(this.path, 'utf8').catch(() => '')).data;
  }

  /** Where there is no cache to write to, an upload just can't be resumed. */
  async write(id: string): Promise<void> {
    await mkdir(dirname(this.path), { recursive: true })
      .then(() => writeFile(this.path, id))
      .catch(() => undefined);
  }

  async remove(): Promise<void> {
    await rm(this.path, { force: true }).catch(() => undefined);
  }
}
