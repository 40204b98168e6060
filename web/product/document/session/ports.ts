// What a session needs of the world outside, so that it knows nothing of HTTP or IndexedDB.
import { z } from 'zod';
import { type Edit, Edits } from '#core/edits/edit.ts';
import { Transcript } from '#core/transcript/model.ts';

export interface Version {
  revision: number;
  transcript: Transcript;
}

/** The server's copy of one document. A save or a restore gives the number of the new revision. */
export interface Remote {
  latestRevision: () => Promise<number>;
  /** By default, the latest. */
  load: (revision?: number) => Promise<Version>;
  save: (baseRevision: number, edits: Edit[], keepBase: boolean) => Promise<number>;
  restore: (baseRevision: number, revision: number) => Promise<number>;
}

/** Changes that the server may not have. */
export const Draft = z.object({
  format: z.literal(1),
  baseRevision: z.number(),
  edits: Edits,
  /** The edits of a save that got no answer, and so may have become the next revision. */
  sent: Edits.optional(),
  /** The server thins old revisions out. Only a draft from release 0.1.0 can lack this. */
  base: Transcript.optional(),
});
export type Draft = z.infer<typeof Draft>;

/** What a tab that was closed left behind. */
export interface AbandonedDraft {
  draft: Draft;
  /** Makes its place the slot's own, so that the next write replaces it. */
  takeOver: () => void;
}

/** A place on this device for one session's draft. */
export interface DraftSlot {
  /** Oldest first. */
  abandoned: AbandonedDraft[];
  /** Stores the draft or, given none, clears the slot. */
  write: (draft: Draft | undefined) => Promise<void>;
  release: () => void;
}
