// What changed between two revisions, as a person would tell it.
import { diffArrays } from 'diff';
import type { Transcript, Word } from '../transcript/model.ts';
import { positionOf } from '../transcript/positions.ts';
import { lastOf, splitIntoRuns } from '../transcript/runs.ts';
import { joinWords } from '../transcript/text.ts';
import { isSame } from './edits-between.ts';

const CONTEXT_WORDS = 6;
/** Beyond this many words that differ, it is another text, and comparing would take minutes. */
const MOST_DIFFERENT = 3000;

export type Difference = { startMs: number } & (
  | { kind: 'text'; before: string; after: string }
  | { kind: 'speaker'; text: string; before: string | undefined; after: string | undefined }
);

export interface Differences {
  /** In the order of the text. */
  passages: Difference[];
  /** Whatever belongs to no passage, in a sentence each. */
  notes: string[];
}

function retyped(before: Word[], after: Word[]): Difference[] | undefined {
  const parts = diffArrays(before, after, {
    comparator: (a, b) => a.text === b.text,
    maxEditLength: MOST_DIFFERENT,
  });
  if (!parts) return undefined;

  const changes: { oldFrom: number; oldTo: number; from: number; to: number }[] = [];
  let [oldAt, at] = [0, 0];
  for (const { added, removed, count } of parts) {
    const [oldFrom, from] = [oldAt, at];
    if (!added) oldAt += count;
    if (!removed) at += count;
    if (added || removed) changes.push({ oldFrom, oldTo: oldAt, from, to: at });
  }
  const around = (words: Word[], from: number, to: number): string =>
    joinWords(words.slice(Math.max(0, from - CONTEXT_WORDS), to + CONTEXT_WORDS));
  return splitIntoRuns(
    changes,
    (previous, change) => change.from - previous.to > CONTEXT_WORDS,
  ).map((near) => ({
    kind: 'text',
    startMs: (after[near[0].from] ?? after.at(-1))?.startMs ?? 0,
    before: around(before, near[0].oldFrom, lastOf(near).oldTo),
    after: around(after, near[0].from, lastOf(near).to),
  }));
}

function reassigned(before: Transcript, after: Transcript): Difference[] {
  const nameIn = ({ speakers }: Transcript, { speaker }: Word): string | undefined =>
    speakers.find(({ id }) => id === speaker)?.name;
  const moved = after.words.flatMap((word, position) => {
    const old = before.words[positionOf(before.words, word.id)];
    return old?.text === word.text && old.speaker !== word.speaker ? { word, old, position } : [];
  });
  const runs = splitIntoRuns(
    moved,
    (a, b) =>
      b.position > a.position + 1 ||
      a.word.speaker !== b.word.speaker ||
      a.old.speaker !== b.old.speaker,
  );
  return runs.map((run) => ({
    kind: 'speaker',
    startMs: run[0].word.startMs,
    text: joinWords(run.map(({ word }) => word)),
    before: nameIn(before, run[0].old),
    after: nameIn(after, run[0].word),
  }));
}

export function differencesBetween(before: Transcript, after: Transcript): Differences {
  const text = retyped(before.words, after.words);
  if (!text) return { passages: [], notes: ['Too much of the text has changed to compare it.'] };

  const passages = [...text, ...reassigned(before, after)].sort((a, b) => a.startMs - b.startMs);
  const notes = after.speakers.flatMap(({ id, name }) => {
    const old = before.speakers.find((speaker) => speaker.id === id);
    return old && old.name !== name ? `${old.name} was renamed ${name}.` : [];
  });
  // Retyping changes cues too, which isn't worth telling.
  if (passages.length === 0 && !isSame(before.tracks, after.tracks))
    notes.push("The captions' times, lines or look changed.");
  else if (passages.length === 0 && !isSame(before.words, after.words))
    notes.push("Some words' styles or times changed.");
  return { passages, notes };
}
