import type { StoredRevision } from '../../store/transcription-record.ts';

/** So many of the latest revisions always stay: a tab or a draft may still be based on one. */
const RECENT = 8;
/** Of older autosaves, the last in each such stretch of the clock stays. */
const SLOT_MS = 10 * 60_000;

const timeOf = (revision: StoredRevision): number => Date.parse(revision.created_at);
const slotOf = (revision: StoredRevision): number => Math.floor(timeOf(revision) / SLOT_MS);

/** What a recogniser or a translator made is kept for good. */
function isOriginal({ source }: StoredRevision): boolean {
  return source === 'recogniser' || source === 'translator';
}

/** The revisions worth keeping, oldest first: the originals, and at most `limit` others. */
export function thin(revisions: readonly StoredRevision[], limit: number): StoredRevision[] {
  const older = revisions.slice(0, -RECENT).flatMap((revision, index) => {
    const next = revisions[index + 1];
    if (!next || isOriginal(revision)) return [];
    // The work that a new recognition replaced is as much a landmark as what a restore replaced.
    const isLandmark = revision.is_landmark === true || next.source !== 'edit';
    const closesSlot = slotOf(revision) !== slotOf(next);
    return { revision, isLandmark, closesSlot, stoodMs: timeOf(next) - timeOf(revision) };
  });

  // A revision with a long gap after it ends a sitting, or is all that is left of its time.
  const spared = older
    .filter(({ isLandmark, closesSlot }) => isLandmark || closesSlot)
    .sort((a, b) => Number(b.isLandmark) - Number(a.isLandmark) || b.stoodMs - a.stoodMs)
    .slice(0, limit - RECENT);

  const dropped = older.filter((each) => !spared.includes(each)).map((each) => each.revision);
  return revisions.filter((revision) => !dropped.includes(revision));
}
