import { ApiError } from '#core/api/errors.ts';
import { applyEdits } from '#core/edits/apply-edits.ts';
import type { Change } from '#core/edits/edit.ts';
import { editsBetween } from '#core/edits/edits-between.ts';
import { type Gesture, History } from '#core/edits/history.ts';
import { mergeChanges } from '#core/edits/merge.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { createStore, type Store } from '#web/shared/lib/store.ts';
import { DraftKeeper } from './draft-keeper.ts';
import type { Draft, DraftSlot, Remote, Version } from './ports.ts';
import { SaveTimer } from './save-timer.ts';

export interface Conflict {
  status: 'conflict';
  theirs: Version;
  /** Both sides' changes together, where they don't touch the same part. */
  merged: Transcript | undefined;
}

export type Saving =
  { status: 'saved' | 'saving' } | { status: 'failed'; error: unknown } | Conflict;

export interface SessionState {
  transcript: Transcript;
  /** The last revision that the server is known to have. */
  revision: number;
  undoLabel: string | undefined;
  redoLabel: string | undefined;
  saving: Saving;
}

const areSame = (a: Transcript, b: Transcript): boolean => editsBetween(a, b).length === 0;

/** One document, open for editing: its history, its autosave and its draft on this device. */
export class DocumentSession {
  readonly state: Store<SessionState>;
  readonly draft: DraftKeeper;
  readonly #timer = new SaveTimer(() => void this.save().catch(() => undefined));
  #history: History;
  #saved: Version;
  /** What a save was last tried with. It is tried as it is until the server has answered. */
  #sent: Transcript | undefined;
  #keepsBase = false;
  /** Exchanges with the server run one after another. */
  #exchanges: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly remote: Remote,
    private readonly slot: DraftSlot,
    version: Version,
  ) {
    this.#saved = version;
    this.#history = new History(version.transcript);
    this.draft = new DraftKeeper(slot, () => this.#currentDraft());
    this.state = createStore(this.#stateWith({ status: 'saved' }));
  }

  get transcript(): Transcript {
    return this.#history.present;
  }

  /** `keepBase` is for a change so sweeping that history should keep what came before it. */
  perform(label: string, change: Change, { keepBase = false } = {}): void {
    this.#edit((history) => history.perform(label, change));
    this.#keepsBase ||= keepBase;
  }

  update(gesture: Gesture, change: Change): void {
    this.#edit((history) => history.update(gesture, change));
  }

  endGesture(): void {
    this.#edit((history) => history.end());
  }

  cancelGesture(): void {
    this.#edit((history) => history.cancel());
  }

  undo(): void {
    this.#edit((history) => history.undo());
  }

  redo(): void {
    this.#edit((history) => history.redo());
  }

  /** Resolves once the server has every change made so far, and rejects if it can't have them. */
  save(): Promise<void> {
    this.#timer.stop();
    return this.#inTurn(() => this.#saveAll());
  }

  /** Takes in what was saved elsewhere. With changes of its own, it finds out when it saves. */
  refresh(): Promise<void> {
    const isIdle = (): boolean => this.state.get().saving.status === 'saved';
    return this.#inTurn(async () => {
      if (!isIdle() || (await this.remote.latestRevision()) === this.#saved.revision) return;
      const latest = await this.remote.load();
      if (isIdle()) this.#startOver(latest);
    });
  }

  /** Makes an earlier revision the current one, as a step that can be undone. */
  restore({ revision, transcript }: Version): Promise<void> {
    return this.#inTurn(async () => {
      await this.#saveAll();
      const next = await this.remote.restore(this.#saved.revision, revision);
      this.#saved = { revision: next, transcript };
      this.perform('Restore', () => transcript);
    });
  }

  /** Has the server make the next revision, and takes that in as a step that can be undone. */
  performOnServer(label: string, revise: (baseRevision: number) => Promise<number>): Promise<void> {
    return this.#inTurn(async () => {
      await this.#saveAll();
      const base = this.#saved;
      const revision = await revise(base.revision);
      if (revision === base.revision) return;

      const made = await this.remote.load(revision);
      // The user may have gone on editing meanwhile.
      const conflict = this.#conflictWith(made);
      const next = areSame(base.transcript, this.transcript) ? made.transcript : conflict.merged;
      if (next) {
        this.#saved = made;
        this.perform(label, () => next);
      } else {
        this.#publish(conflict);
      }
    });
  }

  /** Ends a conflict. What is given up stays within reach: theirs in history, and mine by undo. */
  resolve({ theirs }: Conflict, chosen: Transcript): void {
    this.#saved = theirs;
    this.#history.perform('Settle the conflict', () => chosen);
    this.#keepsBase = true;
    this.#publish({ status: 'saving' });
    this.#timer.afterChange();
  }

  /** Picks up a draft that was made from the revision that this session opened with. */
  recover({ edits, sent }: Draft): void {
    const { transcript } = this.#saved;
    this.#sent = sent && applyEdits(transcript, sent);
    this.perform('Recovered changes', () => applyEdits(transcript, edits));
    this.draft.update();
  }

  close(): void {
    this.#timer.stop();
    this.slot.release();
  }

  #edit(action: (history: History) => void): void {
    const before = this.transcript;
    action(this.#history);

    const { saving } = this.state.get();
    if (this.transcript === before) {
      this.state.set(this.#stateWith(saving));
    } else if (saving.status === 'conflict') {
      this.#publish(this.#conflictWith(saving.theirs));
    } else {
      this.#publish(saving.status === 'failed' ? saving : { status: 'saving' });
      this.#timer.afterChange();
    }
  }

  async #saveAll(): Promise<void> {
    if (!this.#isInConflict()) {
      try {
        if (this.#sent) await this.#send(this.#sent);
        if (!this.#isInConflict()) await this.#send(this.transcript);
      } catch (error) {
        this.#publish({ status: 'failed', error });
        this.#timer.afterFailure();
        throw error;
      }
    }
    if (this.#isInConflict()) throw new Error('The transcript has been changed somewhere else.');

    this.#timer.afterSuccess();
    this.#publish({
      status: areSame(this.#saved.transcript, this.transcript) ? 'saved' : 'saving',
    });
  }

  async #send(transcript: Transcript): Promise<void> {
    const edits = editsBetween(this.#saved.transcript, transcript);
    if (edits.length > 0) {
      this.#sent = transcript;
      this.draft.update();
      try {
        const revision = await this.remote.save(this.#saved.revision, edits, this.#keepsBase);
        this.#saved = { revision, transcript };
        this.#keepsBase = false;
      } catch (error) {
        await this.#afterRefusal(error, transcript);
      }
    }
    this.#sent = undefined;
  }

  async #afterRefusal(error: unknown, sent: Transcript): Promise<void> {
    if (!(error instanceof ApiError) || error.status >= 500) throw error;
    if (error.code !== 'WRONG_STATE') {
      this.#sent = undefined;
      throw error;
    }
    const theirs = await this.remote.load();
    // An earlier try may have been stored, although its answer never came.
    if (areSame(theirs.transcript, sent)) this.#saved = theirs;
    else this.#publish(this.#conflictWith(theirs));
  }

  #conflictWith(theirs: Version): Conflict {
    const merged = mergeChanges(this.#saved.transcript, this.transcript, theirs.transcript);
    return { status: 'conflict', theirs, merged };
  }

  #isInConflict(): boolean {
    return this.state.get().saving.status === 'conflict';
  }

  /** Steps that were taken in another document can't be undone in this one. */
  #startOver(version: Version): void {
    this.#saved = version;
    this.#history = new History(version.transcript);
    this.#publish({ status: 'saved' });
  }

  #inTurn(exchange: () => Promise<void>): Promise<void> {
    const done = this.#exchanges.then(exchange);
    this.#exchanges = done.catch(() => undefined);
    return done;
  }

  #currentDraft(): Draft | undefined {
    const { revision, transcript: base } = this.#saved;
    const edits = editsBetween(base, this.transcript);
    if (edits.length === 0 && !this.#sent) return undefined;
    return {
      format: 1,
      baseRevision: revision,
      edits,
      sent: this.#sent && editsBetween(base, this.#sent),
      base: this.#isInConflict() ? base : undefined,
    };
  }

  #publish(saving: Saving): void {
    this.state.set(this.#stateWith(saving));
    this.draft.update();
  }

  #stateWith(saving: Saving): SessionState {
    const { present: transcript, undoLabel, redoLabel } = this.#history;
    return { transcript, revision: this.#saved.revision, undoLabel, redoLabel, saving };
  }
}
