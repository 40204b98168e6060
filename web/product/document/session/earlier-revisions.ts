import { ApiError } from '#core/api/errors.ts';
import { areSame } from '#core/edits/edits-between.ts';
import type { Remote, Version } from './ports.ts';

/** Undefined if the server has thinned that revision out, or never made it. */
export function loadIfKept(remote: Remote, revision: number): Promise<Version | undefined> {
  return remote.load(revision).catch((error: unknown) => {
    if (error instanceof ApiError && error.code === 'NOT_FOUND') return undefined;
    throw error;
  });
}

/** Whether a save that got no answer became the revision that it was meant to, all the same. */
export async function wasStored(remote: Remote, sent: Version, latest: Version): Promise<boolean> {
  const stored = latest.revision > sent.revision ? await loadIfKept(remote, sent.revision) : latest;
  return stored?.revision === sent.revision && areSame(stored.transcript, sent.transcript);
}
