import type { CaptionTrack, Transcript } from '../transcript/model.ts';
import { sharedEnds } from '../transcript/shared-ends.ts';
import type { Edit, Splice } from './edit.ts';

const DETAILS = ['language', 'durationMs', 'speakers', 'notices', 'review'] as const;

/** The edits that turn one transcript into another. None means that the two say the same. */
export function editsBetween(before: Transcript, after: Transcript): Edit[] {
  const edits: Edit[] = [];

  for (const detail of DETAILS) {
    if (!isSame(before[detail], after[detail])) {
      edits.push({ type: 'details', [detail]: after[detail] });
    }
  }

  for (const detail of ['frames', 'source'] as const) {
    if (!isSame(before[detail], after[detail])) {
      edits.push({ type: 'details', [detail]: after[detail] ?? null });
    }
  }

  const { unwritten = [] } = after;
  if (!isSame(before.unwritten ?? [], unwritten)) edits.push({ type: 'details', unwritten });

  const wordSplices = splicesBetween(before.words, after.words, (word) => word.id);
  if (wordSplices.length > 0) edits.push({ type: 'words', splices: wordSplices });

  const tracks = after.tracks.map(withoutCues);
  if (!isSame(before.tracks.map(withoutCues), tracks)) edits.push({ type: 'tracks', tracks });

  for (const { id, cues } of after.tracks) {
    const earlier = before.tracks.find((track) => track.id === id)?.cues ?? [];
    const splices = splicesBetween(earlier, cues, (cue) => cue.firstWord);
    if (splices.length > 0) edits.push({ type: 'cues', trackId: id, splices });
  }
  return edits;
}

export function areSame(a: Transcript, b: Transcript): boolean {
  return editsBetween(a, b).length === 0;
}

function withoutCues({ cues, ...track }: CaptionTrack): Omit<CaptionTrack, 'cues'> {
  return track;
}

/** Equality of JSON values, where a field that is undefined is the same as none. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!isSame(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && a[key] === undefined) return false;
  return true;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Items have keys of their own, so this takes linear time where a general diff would not. */
function splicesBetween<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => number,
): Splice<Item>[] {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  let { head, tail } = sharedEnds(before, after);
  while (head + tail < shorter && isSame(before[head], after[head])) head++;
  while (head + tail < shorter && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;

  const old = before.slice(head, before.length - tail);
  const fresh = after.slice(head, after.length - tail);
  const places = new Map(fresh.map((item, place) => [keyOf(item), place]));

  const splices: Splice<Item>[] = [];
  let oldDone = 0;
  let freshDone = 0;
  function spliceUpTo(oldPlace: number, freshPlace: number): void {
    if (oldPlace > oldDone || freshPlace > freshDone) {
      const insert = fresh.slice(freshDone, freshPlace);
      splices.push({ at: head + oldDone, remove: oldPlace - oldDone, insert });
    }
    oldDone = oldPlace + 1;
    freshDone = freshPlace + 1;
  }

  old.forEach((item, oldPlace) => {
    const place = places.get(keyOf(item)) ?? -1;
    if (place >= freshDone && isSame(item, fresh[place])) spliceUpTo(oldPlace, place);
  });
  spliceUpTo(old.length, fresh.length);
  return splices;
}
