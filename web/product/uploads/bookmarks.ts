import { z } from 'zod';
import { NewTranscription } from '#core/api/endpoints/functions.ts';
import { KEEP_STALLED_MINUTES } from '#core/files/upload-timing.ts';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';
import type { UploadRequest } from './uploader.ts';
import { type FileFacts, identityOf } from './file-identity.ts';

/** What a later page needs to know a queued file again, and to go on with it. */
const Bookmark = z.object({
  file: z.object({ name: z.string(), size: z.number(), lastModified: z.number() }),
  options: NewTranscription.omit({ fileName: true, fileExt: true, fileSize: true }),
  transcriptionId: z.string().optional(),
  keptBytes: z.number(),
  savedAtMs: z.number(),
});
export type Bookmark = z.infer<typeof Bookmark>;

function parse(text: string | undefined): Bookmark | undefined {
  try {
    return Bookmark.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

/** One user's unfinished uploads in this browser. Each has its own key, so tabs never collide. */
export class Bookmarks {
  readonly #prefix: string;

  constructor(userId: string) {
    this.#prefix = `upload-bookmark.${userId}.`;
  }

  save({ file, options, transcriptionId }: UploadRequest, keptBytes: number): void {
    const { name, size, lastModified } = file;
    const bookmark: z.input<typeof Bookmark> = {
      file: { name, size, lastModified },
      options,
      transcriptionId,
      keptBytes,
      savedAtMs: Date.now(),
    };
    deviceStorage.set(this.#prefix + identityOf(file), JSON.stringify(bookmark));
  }

  remove(file: FileFacts): void {
    deviceStorage.remove(this.#prefix + identityOf(file));
  }

  /** Forgets those that are older than the server keeps parts for. */
  all(): Bookmark[] {
    const oldestMs = Date.now() - KEEP_STALLED_MINUTES * 60_000;
    const bookmarks: Bookmark[] = [];
    for (const key of deviceStorage.keys().filter((each) => each.startsWith(this.#prefix))) {
      const bookmark = parse(deviceStorage.get(key));
      if (bookmark && bookmark.savedAtMs > oldestMs) bookmarks.push(bookmark);
      else deviceStorage.remove(key);
    }
    return bookmarks;
  }
}
