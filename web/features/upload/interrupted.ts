// Files that a closed tab or a lost session left unfinished, or still waiting for their turn.
import { compareNames } from '#core/records/name-order.ts';
import type { Transcription } from '#core/records/transcription.ts';
import type { Bookmark, Bookmarks } from '#web/product/uploads/bookmarks.ts';
import { identityOf } from '#web/product/uploads/file-identity.ts';
import { api, isRefusal } from '#web/shared/api/client.ts';
import { heldLocks } from '#web/shared/lib/tab-locks.ts';

export const INTERRUPTED_KEY = ['interrupted-uploads'];

export interface Interrupted extends Bookmark {
  /** Missing if it never had one, or the server couldn't be asked. */
  record?: Transcription;
}

/** Nothing, if its upload has been finished or ended since. */
async function checked(bookmark: Bookmark): Promise<Interrupted | undefined> {
  const id = bookmark.transcriptionId;
  if (!id) return bookmark;
  try {
    const record = await api('getTranscription', { id });
    return record.status === 'uploading' ? { ...bookmark, record } : undefined;
  } catch (error) {
    if (!isRefusal(error, 'NOT_FOUND')) return bookmark;
    // The sweep deletes a record that holds nothing. Any other was deleted by its owner.
    return bookmark.keptBytes === 0 ? { ...bookmark, transcriptionId: undefined } : undefined;
  }
}

/** Those that got furthest come first, then the others by name. */
export async function findInterrupted(bookmarks: Bookmarks): Promise<Interrupted[]> {
  const inHand = await heldLocks();
  const found: Interrupted[] = [];
  for (const bookmark of bookmarks.all()) {
    if (inHand.has(identityOf(bookmark.file))) continue;
    const interrupted = await checked(bookmark);
    if (interrupted) found.push(interrupted);
    else bookmarks.remove(bookmark.file);
  }
  return found.sort((a, b) => b.keptBytes - a.keptBytes || compareNames(a.file.name, b.file.name));
}

export async function discardInterrupted(
  { file, transcriptionId }: Interrupted,
  bookmarks: Bookmarks,
): Promise<void> {
  try {
    if (transcriptionId) await api('deleteTranscription', { transcriptionId });
  } catch (error) {
    if (!isRefusal(error, 'NOT_FOUND')) throw error;
  }
  bookmarks.remove(file);
}
