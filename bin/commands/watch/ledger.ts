// What has become of each video, kept in the folder so that it outlasts a restart or a move.
import { readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { z } from 'zod';
import { writeDurably } from '#local/disk/durable.ts';

const FILE_NAME = '.cuewright-watch.json';

const Entry = z.object({
  /** Of the video. All else holds only for as long as this does. */
  edition: z.string(),
  /** How often work on it began and never ended, as when it kills the process. */
  starts: z.number().default(0),
  /** Why it needs nothing more. */
  outcome: z.string().optional(),
  /** The edition of the subtitles that were written for it, which shows if someone has edited them. */
  written: z.string().optional(),
});
export type Entry = z.infer<typeof Entry>;

const Stored = z.object({ format: z.literal(1), videos: z.record(z.string(), Entry) });

export class Ledger {
  private constructor(
    private readonly folder: string,
    private readonly entries: Map<string, Entry>,
  ) {}

  /** One that is missing or damaged costs only another look at the videos that it named. */
  static async open(folder: string): Promise<Ledger> {
    const videos = await readFile(join(folder, FILE_NAME), 'utf8')
      .then((text) => Stored.parse(JSON.parse(text)).videos)
      .catch(() => ({}));
    return new Ledger(folder, new Map(Object.entries<Entry>(videos)));
  }

  get(video: string): Entry | undefined {
    return this.entries.get(relative(this.folder, video));
  }

  /** It lasts once `save` has been called. */
  set(video: string, entry: Entry): void {
    this.entries.set(relative(this.folder, video), entry);
  }

  save(): Promise<void> {
    const stored = { format: 1, videos: Object.fromEntries(this.entries) };
    return writeDurably(join(this.folder, FILE_NAME), JSON.stringify(stored, null, 1));
  }
}
