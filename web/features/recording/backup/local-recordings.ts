import pLimit from 'p-limit';
import { createStore } from '#web/shared/lib/store.ts';
import { heldLocks } from '#web/shared/lib/tab-locks.ts';
import { allRecordings, deleteRecording, readSound, updateRecording } from './database.ts';
import { aged, type SavedRecording } from './saved-recording.ts';

/** A recording with its sound. */
export interface Take {
  recording: SavedRecording;
  sound: Blob;
}

/** Those that the browser had no room for. They outlive any one instance, but not the page. */
const inMemory = new Map<string, Take>();

/** One user's recordings that the server doesn't have. */
export class LocalRecordings {
  /** Newest first, without those that some tab is recording or uploading. */
  readonly offered = createStore<readonly SavedRecording[]>([]);
  readonly #inTurn = pLimit(1);

  constructor(readonly userId: string) {}

  /** Looks at what is stored, and clears out what is done with. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const inHand = await heldLocks();
      const stored = await ageStored(inHand).catch(() => []);
      const onlyHere = [...inMemory.values()].map(({ recording }) => recording);
      const byId = new Map([...stored, ...onlyHere].map((recording) => [recording.id, recording]));
      const offered = [...byId.values()]
        .filter(({ id, userId }) => userId === this.userId && !inHand.has(id))
        .sort((a, b) => b.createdAt - a.createdAt);
      this.offered.set(offered);
    });
  }

  keepInMemory(take: Take): void {
    inMemory.set(take.recording.id, take);
  }

  isOnlyInMemory(id: string): boolean {
    return inMemory.has(id);
  }

  hasUnsaved(): boolean {
    return inMemory.size > 0;
  }

  async takeOf(recording: SavedRecording): Promise<Take> {
    const sound = inMemory.get(recording.id)?.sound ?? (await readSound(recording));
    return { recording, sound };
  }

  /** A note that can't be stored is no reason to hold up an upload: the sound is still there. */
  async update(recording: SavedRecording): Promise<void> {
    const take = inMemory.get(recording.id);
    if (take && recording.status !== 'completed') {
      this.keepInMemory({ ...take, recording });
      return;
    }
    inMemory.delete(recording.id);
    await this.#inTurn(() => updateRecording(recording)).catch(() => undefined);
  }

  async discard(id: string): Promise<void> {
    const wasInMemory = inMemory.delete(id);
    await deleteRecording(id).catch((error: unknown) => {
      if (!wasInMemory) throw error;
    });
    await this.refresh();
  }
}

async function ageStored(inHand: Set<string>): Promise<SavedRecording[]> {
  const kept: SavedRecording[] = [];
  for (const stored of await allRecordings()) {
    const recording = inHand.has(stored.id) ? stored : aged(stored, Date.now());
    if (!recording) await deleteRecording(stored.id);
    else if (recording !== stored) await updateRecording(recording);
    if (recording) kept.push(recording);
  }
  return kept;
}
