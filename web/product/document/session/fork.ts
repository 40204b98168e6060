import { type Answers, type Merge, mergeChanges } from '#core/edits/merge/merge.ts';
import type { Transcript } from '#core/transcript/model.ts';
import type { Version } from './ports.ts';

/** Changes that were saved elsewhere, and that the transcript on screen doesn't have yet. */
export class Fork {
  #latest: { mine: Transcript; merge: Merge } | undefined;

  constructor(
    /** What the transcript on screen was made from. */
    readonly base: Version,
    readonly theirs: Transcript,
  ) {}

  merge(mine: Transcript): Merge {
    if (this.#latest?.mine !== mine) this.#latest = { mine, merge: this.answered(mine, {}) };
    return this.#latest.merge;
  }

  answered(mine: Transcript, answers: Answers): Merge {
    return mergeChanges({ base: this.base.transcript, mine, theirs: this.theirs }, answers);
  }

  /** Adds what has changed since `saved`, which may hold changes of mine as well as theirs. */
  upTo(saved: Transcript, latest: Transcript): Fork {
    const { transcript, clashes } = mergeChanges({
      base: saved,
      mine: this.theirs,
      theirs: latest,
    });
    return new Fork(this.base, clashes.length === 0 ? transcript : latest);
  }
}
