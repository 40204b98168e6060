import { ApiError } from '#core/api/errors.ts';
import type { Clip } from '#core/clips/clip.ts';
import { mergeClips } from '#core/clips/merge-clips.ts';
import { isSame } from '#core/edits/edits-between.ts';
import { createStore, type Store } from '#web/shared/lib/store.ts';

export interface ClipStorage {
  /** Throws `WRONG_STATE` if the stored clip has another version. */
  save: (clip: Clip) => Promise<Clip>;
  load: (id: string) => Promise<Clip | undefined>;
}

export interface DraftState {
  clip: Clip;
  status: 'saved' | 'saving' | 'failed';
  error?: unknown;
}

const SAVE_AFTER_MS = 600;
const RETRY_AFTER_MS = 5000;

/** A clip as it is being changed, which saves itself. Changes from another tab are merged in. */
export class ClipDraft {
  readonly state: Store<DraftState>;
  #stored: Clip;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  /** @param stored One of version 0 is not stored yet, and won't be until it has to. */
  constructor(
    stored: Clip,
    private readonly storage: ClipStorage,
  ) {
    this.#stored = stored;
    this.state = createStore<DraftState>({ clip: stored, status: 'saved' });
  }

  get clip(): Clip {
    return this.state.get().clip;
  }

  change(part: Partial<Clip>): void {
    this.state.set({ clip: { ...this.clip, ...part }, status: 'saving' });
    this.#saveAfter(SAVE_AFTER_MS);
  }

  /** Takes in a clip that was read from the server, if that is newer. */
  learn(theirs: Clip): void {
    if (theirs.version <= this.#stored.version || this.state.get().status !== 'saved') return;
    this.#rebaseOn(theirs);
  }

  /** Settles once the server has the clip as it now is. */
  save(): Promise<void> {
    clearTimeout(this.#timer);
    const saving = this.#turn.then(() => this.#send());
    this.#turn = saving.catch((error: unknown) => {
      this.state.set({ clip: this.clip, status: 'failed', error });
      const isLasting = error instanceof ApiError && error.status < 500;
      if (!isLasting) this.#saveAfter(RETRY_AFTER_MS);
    });
    return saving;
  }

  /** Before it is deleted, so that no late save brings it back. */
  async abandon(): Promise<void> {
    await this.#turn;
    clearTimeout(this.#timer);
    this.state.set({ clip: this.#stored, status: 'saved' });
  }

  #saveAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save().catch(() => undefined), ms);
  }

  async #send(): Promise<void> {
    while (this.#stored.version === 0 || !isSame(this.clip, this.#stored)) {
      const sent = this.clip;
      try {
        this.#stored = await this.storage.save(sent);
        this.#show(mergeClips(sent, this.clip, this.#stored));
      } catch (error) {
        if (!(error instanceof ApiError && error.code === 'WRONG_STATE')) throw error;
        // One that was deleted meanwhile is stored again, since it is being worked on.
        const theirs = (await this.storage.load(sent.id)) ?? { ...this.#stored, version: 0 };
        if (theirs.version === sent.version) throw error;
        this.#rebaseOn(theirs);
      }
    }
    this.state.set({ clip: this.clip, status: 'saved' });
  }

  #rebaseOn(theirs: Clip): void {
    const merged = mergeClips(this.#stored, this.clip, theirs);
    this.#stored = theirs;
    this.#show(merged);
  }

  #show(clip: Clip): void {
    this.state.set({ ...this.state.get(), clip });
  }
}
