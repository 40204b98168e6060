import { ApiError } from '#core/api/errors.ts';
import type { Change } from '#core/edits/edit.ts';
import { areSame, editsBetween } from '#core/edits/edits-between.ts';
import { type Gesture, History } from '#core/edits/history.ts';
import type { Answers } from '#core/edits/merge/merge.ts';
import type { Clash } from '#core/edits/merge/sides.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { createStore, type Store } from '#web/shared/lib/store.ts';
import { DraftKeeper } from './draft-keeper.ts';
import { wasStored } from './earlier-revisions.ts';
import { Fork } from './fork.ts';
import type { Draft, DraftSlot, Remote, Version } from './ports.ts';
import { SaveTimer } from './save-timer.ts';

export interface Conflict {
  status: 'conflict';
  clashes: Clash[];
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

/** The work in a draft. */
export interface Recovered {
  base: Version;
  mine: Transcript;
  /** A save that never arrived. */
  sent?: Transcript;
}

/**
 * One document, open for editing: its history, its autosave and its draft on this device.
 *
 * What is saved elsewhere is merged into each save at once, but shown only between gestures, so
 * that no text moves under the caret.
 */
export class DocumentSession {
  readonly state: Store<SessionState>;
  readonly draft: DraftKeeper;
  readonly #timer = new SaveTimer(() => void this.save().catch(() => undefined));
  #history: History;
  #saved: Version;
  #fork: Fork | undefined;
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

  /** Takes in what was saved elsewhere. While a save is due, that finds it instead. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const isDue = this.#status === 'saving' || this.#status === 'failed';
      if (isDue || (await this.remote.latestRevision()) === this.#saved.revision) return;
      this.#learn(await this.remote.load());
      this.#review();
    });
  }

  /** Makes an earlier revision the current one, as a step that can be undone. */
  restore({ revision, transcript }: Version): Promise<void> {
    return this.#inTurn(async () => {
      await this.#settle();
      const next = await this.remote.restore(this.#saved.revision, revision);
      this.#saved = { revision: next, transcript };
      this.perform('Restore', () => transcript);
    });
  }

  /** Has the server make the next revision, and takes that in as a step that can be undone. */
  performOnServer(label: string, revise: (baseRevision: number) => Promise<number>): Promise<void> {
    return this.#inTurn(async () => {
      await this.#settle();
      const revision = await revise(this.#saved.revision);
      if (revision === this.#saved.revision) return;

      // The user may have gone on editing meanwhile.
      const { transcript, clashes } = this.#learn(await this.remote.load(revision)).merge(
        this.transcript,
      );
      if (clashes.length === 0) {
        this.#fork = undefined;
        this.#history.perform(label, () => transcript);
      }
      this.#review();
    });
  }

  /** Ends a conflict. Mine is saved first, so that history keeps both sides, whichever is chosen. */
  resolve(answers: Answers): void {
    const fork = this.#fork;
    if (!fork) return;
    const allMine = fork.merge(this.transcript).transcript;
    const chosen = fork.answered(this.transcript, answers).transcript;
    this.#fork = undefined;
    this.#sent = allMine;
    this.#keepsBase = true;
    this.#history = new History(allMine);
    this.#history.perform('Settle the conflict', () => chosen);
    this.#review();
  }

  /** Calls back once everything is saved and no gesture is under way, which may be at once. */
  whenSettled(callback: () => void): void {
    const check = (): void => {
      if (this.#status !== 'saved' || this.#history.isInGesture) return;
      stop();
      callback();
    };
    const stop = this.state.subscribe(check);
    check();
  }

  /** Picks up a draft. The session must be settled. */
  recover({ base, mine, sent }: Recovered): void {
    this.#history = new History(base.transcript);
    this.#history.perform('Recovered changes', () => mine);
    if (
      base.revision === this.#saved.revision &&
      areSame(base.transcript, this.#saved.transcript)
    ) {
      this.#sent = sent;
    } else {
      this.#fork = new Fork(base, this.#saved.transcript);
    }
    this.#keepsBase = true;
    this.#review();
  }

  close(): void {
    this.#timer.stop();
    this.slot.release();
  }

  get #status(): Saving['status'] {
    return this.state.get().saving.status;
  }

  get #clashes(): Clash[] {
    return this.#fork?.merge(this.transcript).clashes ?? [];
  }

  /** What the server should have. */
  get #outgoing(): Transcript {
    return this.#fork?.merge(this.transcript).transcript ?? this.transcript;
  }

  #edit(action: (history: History) => void): void {
    const before = this.transcript;
    action(this.#history);

    const { saving } = this.state.get();
    if (this.#fork) {
      this.#review();
    } else if (this.transcript === before) {
      this.state.set(this.#stateWith(saving));
    } else {
      this.#publish(saving.status === 'failed' ? saving : { status: 'saving' });
      this.#timer.afterChange();
    }
  }

  /** Shows what was saved elsewhere if this is the moment, and works out what is left to save. */
  #review({ isAnswered = false } = {}): void {
    const clashes = this.#clashes;
    if (clashes.length > 0) return this.#publish({ status: 'conflict', clashes });

    if (this.#fork && !this.#history.isInGesture) {
      // Steps that were taken in another document can't be undone in this one, except all at once.
      const merged = this.#outgoing;
      this.#history = new History(this.#fork.theirs);
      this.#history.perform('My changes', () => merged);
      this.#fork = undefined;
    }
    const { saving } = this.state.get();
    if (!this.#sent && areSame(this.#saved.transcript, this.#outgoing)) {
      this.#publish({ status: 'saved' });
    } else {
      this.#publish(saving.status === 'failed' && !isAnswered ? saving : { status: 'saving' });
      this.#timer.afterChange();
    }
  }

  /** Notes a revision that was made elsewhere. */
  #learn(latest: Version): Fork {
    this.#fork =
      this.#fork?.upTo(this.#saved.transcript, latest.transcript) ??
      new Fork(this.#saved, latest.transcript);
    this.#saved = latest;
    return this.#fork;
  }

  /** Makes the screen and the server agree. */
  #settle(): Promise<void> {
    this.endGesture();
    return this.#saveAll();
  }

  async #saveAll(): Promise<void> {
    try {
      if (this.#sent) await this.#send(this.#sent);
      let isStored = false;
      while (!isStored && this.#clashes.length === 0) isStored = await this.#send(this.#outgoing);
    } catch (error) {
      this.#publish({ status: 'failed', error });
      this.#timer.afterFailure();
      throw error;
    }
    this.#keepsBase = false;
    this.#timer.afterSuccess();
    this.#review({ isAnswered: true });
    if (this.#status === 'conflict') throw new Error('Choose between the clashing changes first.');
  }

  /** Says whether it was stored. If not, something else was saved first. */
  async #send(transcript: Transcript): Promise<boolean> {
    const edits = editsBetween(this.#saved.transcript, transcript);
    let isStored = true;
    if (edits.length > 0) {
      this.#sent = transcript;
      this.draft.update();
      try {
        const revision = await this.remote.save(this.#saved.revision, edits, this.#keepsBase);
        this.#saved = { revision, transcript };
      } catch (error) {
        await this.#afterRefusal(error, transcript);
        isStored = false;
      }
    }
    this.#sent = undefined;
    return isStored;
  }

  async #afterRefusal(error: unknown, sent: Transcript): Promise<void> {
    if (!(error instanceof ApiError) || error.status >= 500) throw error;
    if (error.code !== 'WRONG_STATE') {
      this.#sent = undefined;
      throw error;
    }
    const { revision } = this.#saved;
    const latest = await this.remote.load();
    if (latest.revision === revision) throw error;
    // An earlier try may have been stored, although its answer never came.
    const meant = { revision: revision + 1, transcript: sent };
    if (await wasStored(this.remote, meant, latest)) this.#saved = meant;
    if (latest.revision > this.#saved.revision) this.#learn(latest);
  }

  #inTurn(exchange: () => Promise<void>): Promise<void> {
    const done = this.#exchanges.then(exchange);
    this.#exchanges = done.catch(() => undefined);
    return done;
  }

  #currentDraft(): Draft | undefined {
    if (this.#status === 'saved') return undefined;
    const { revision, transcript: base } = this.#fork?.base ?? this.#saved;
    const sent = this.#fork ? undefined : this.#sent;
    return {
      format: 1,
      baseRevision: revision,
      base,
      edits: editsBetween(base, this.transcript),
      sent: sent && editsBetween(base, sent),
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
