import { isActive, type Transcription } from '#core/records/transcription.ts';
import { createStore } from '#web/shared/lib/store.ts';

/** By id, the newest copy of each transcription that the page has seen, or null once deleted. */
export type KnownTranscriptions = ReadonlyMap<string, Transcription | null>;

export interface TrackerEvents {
  /** Work that was under way has completed or failed. */
  onFinal: (transcription: Transcription) => void;
  /** A transcription came, went or was filed anew, so lists and totals are out of date. */
  onListsOutdated: () => void;
}

/** Everything that decides which lists a transcription is in. */
function filingOf({
  workspace_id,
  folder_id,
  original_filename,
  tags,
  reviewed_at,
}: Transcription): string {
  return JSON.stringify([workspace_id, folder_id, original_filename, tags, reviewed_at]);
}

/**
 * Answers and pushes arrive in any order. They all pass through here, so that every screen shows
 * the copy with the highest version and each ending is announced once.
 */
export class TranscriptionTracker {
  readonly known = createStore<KnownTranscriptions>(new Map());

  constructor(private readonly events: TrackerEvents) {}

  /** Takes in copies that were asked for. */
  learn(copies: readonly Transcription[]): void {
    const known = new Map(this.known.get());
    const ended: Transcription[] = [];
    for (const copy of copies) {
      const before = known.get(copy.id);
      if (before === null || (before && before.version >= copy.version)) continue;
      known.set(copy.id, copy);
      const isFinal = copy.status === 'completed' || copy.status === 'failed';
      if (before && isActive(before.status) && isFinal) ended.push(copy);
    }
    this.known.set(known);
    for (const transcription of ended) this.events.onFinal(transcription);
    // Its words may be what an open search is looking for.
    if (ended.some(({ status }) => status === 'completed')) this.events.onListsOutdated();
  }

  /** Takes in a copy that the lists may not know of yet. */
  announce(copy: Transcription): void {
    const before = this.known.get().get(copy.id);
    this.learn([copy]);
    if (before === null) return;
    if (!before || filingOf(before) !== filingOf(copy)) this.events.onListsOutdated();
  }

  forget(...ids: string[]): void {
    const known = new Map(this.known.get());
    if (ids.every((id) => known.get(id) === null)) return;
    for (const id of ids) known.set(id, null);
    this.known.set(known);
    this.events.onListsOutdated();
  }

  activeIds(): string[] {
    return [...this.known.get().values()].flatMap((copy) =>
      copy && isActive(copy.status) ? [copy.id] : [],
    );
  }
}
