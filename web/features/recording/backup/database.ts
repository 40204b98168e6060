import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { SavedRecording } from './saved-recording.ts';

interface Schema extends DBSchema {
  recordings: { key: string; value: SavedRecording };
  /** Bytes, because Safari's private windows refuse to store a Blob. */
  chunks: { key: [recordingId: string, index: number]; value: ArrayBuffer };
}

const BOTH_STORES = ['recordings', 'chunks'] as const;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** A connection that fails, or that the browser closes, is opened again by the next call. */
function database(): Promise<IDBPDatabase<Schema>> {
  function forget(): void {
    opening = undefined;
  }
  if (!opening) {
    opening = openDB<Schema>('cuewright-recordings', 1, {
      upgrade(created) {
        created.createObjectStore('recordings', { keyPath: 'id' });
        created.createObjectStore('chunks');
      },
      terminated: forget,
    });
    opening.catch(forget);
  }
  return opening;
}

const chunksOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Of every user of this browser, oldest first. */
export async function allRecordings(): Promise<SavedRecording[]> {
  const stored = await (await database()).getAll('recordings');
  const recordings = stored.flatMap((item) => SavedRecording.safeParse(item).data ?? []);
  return recordings.sort((a, b) => a.createdAt - b.createdAt);
}

/** Writes a chunk and the recording that now includes it: both or neither, and through to the disk. */
export async function appendChunk(
  recording: SavedRecording,
  index: number,
  bytes: ArrayBuffer,
): Promise<void> {
  const write = (await database()).transaction(BOTH_STORES, 'readwrite', { durability: 'strict' });
  await Promise.all([
    write.objectStore('chunks').put(bytes, [recording.id, index]),
    write.objectStore('recordings').put(recording),
    write.done,
  ]);
}

/** Leaves alone one that another tab has deleted meanwhile. */
export async function updateRecording(recording: SavedRecording): Promise<void> {
  const { store, done } = (await database()).transaction('recordings', 'readwrite');
  const replace = async (): Promise<unknown> =>
    (await store.getKey(recording.id)) && store.put(recording);
  await Promise.all([replace(), done]);
}

export async function readSound({ id, mimeType }: SavedRecording): Promise<Blob> {
  const chunks = await (await database()).getAll('chunks', chunksOf(id));
  if (chunks.length === 0) throw new Error('It is no longer stored in this browser.');
  return new Blob(chunks, { type: mimeType });
}

export async function deleteRecording(id: string): Promise<void> {
  const write = (await database()).transaction(BOTH_STORES, 'readwrite');
  await Promise.all([
    write.objectStore('chunks').delete(chunksOf(id)),
    write.objectStore('recordings').delete(id),
    write.done,
  ]);
}

export async function deleteRecordingsOf(userId: string): Promise<void> {
  const own = (await allRecordings()).filter((recording) => recording.userId === userId);
  await Promise.all(own.map(({ id }) => deleteRecording(id)));
}
