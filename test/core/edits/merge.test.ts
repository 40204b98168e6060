import { describe, expect, it } from 'vitest';
import { presetFor } from '#core/captions/presets.ts';
import { deleteCues, retimeCue, splitCue } from '#core/edits/cues.ts';
import type { Change } from '#core/edits/edit.ts';
import { findMatches, replaceMatches } from '#core/edits/find.ts';
import { insertCue } from '#core/edits/insert-cue.ts';
import { mergeChanges } from '#core/edits/merge/merge.ts';
import { shiftCues } from '#core/edits/move.ts';
import { assignSpeaker, renameSpeaker } from '#core/edits/speakers.ts';
import { setCueText } from '#core/edits/text.ts';
import { addTrack } from '#core/edits/tracks.ts';
import { transcriptOf } from '../transcript/samples.ts';
import { cue, cues, prose, texts, times, wordOf } from './support.ts';

const base = transcriptOf(
  '[500] @ann The ferry leaves at noon. [3000] Have your ticket ready. [3000] @bo Thank you all.',
);
const retype =
  (text: string, by: string): Change =>
  (now) =>
    replaceMatches(now, findMatches(now.words, { text, matchCase: true, wholeWords: true }), by);
const inTurn =
  (...changes: Change[]): Change =>
  (start) =>
    changes.reduce((now, change) => change(now), start);
const merge = (mine: Change, theirs: Change, answers?) =>
  mergeChanges({ base, mine: mine(base), theirs: theirs(base) }, answers);
const shiftAll =
  (withWords: boolean, byMs = 400): Change =>
  (now) =>
    shiftCues(now, cues(0, now.tracks[0].cues.length), byMs, { withWords });

const seen = (transcript) => ({
  speakers: transcript.speakers,
  words: transcript.words.map(({ id, ...word }) => word),
  tracks: transcript.tracks.map((_, track) => [texts(transcript, track), times(transcript, track)]),
});

describe('changes that fit together', () => {
  const rename = (index: number, name: string) => (now) =>
    renameSpeaker(now, now.speakers[index].id, name);
  const newCue = inTurn(
    (now) => insertCue(now, cue(1), 3000),
    (now) => setCueText(now, cue(1), 'Mind the gap.'),
  );

  it.each<[string, Change, Change]>([
    ['two speakers renamed', rename(0, 'Ada'), rename(1, 'Bo')],
    ['neighbouring words', retype('ferry', 'boat'), retype('leaves', 'sails')],
    ['a word added, and every cue shifted', retype('ferry', 'last ferry'), shiftAll(false)],
    ['a first word added, and cues shifted', retype('Have', 'Do Have'), shiftAll(false)],
    ['a word added, and the words shifted', retype('ferry', 'last ferry'), shiftAll(true)],
    ['a cue split, and every cue shifted', (now) => splitCue(now, cue(0), 2), shiftAll(false)],
    ['a cue added, and every cue shifted', newCue, shiftAll(false)],
    [
      'a cue deleted, and a word changed',
      (now) => deleteCues(now, cues(1, 2)),
      retype('all', 'both'),
    ],
    [
      'the two ends of one cue',
      (now) => retimeCue(now, cue(1), { startMs: 4800 }),
      (now) => retimeCue(now, cue(1), { endMs: 8000 }),
    ],
    [
      'a word added, and its speaker changed',
      retype('your', 'your own'),
      (now) => assignSpeaker(now, { from: 5, to: now.words.length - 3 }, now.speakers[1].id),
    ],
  ])('%s: as if one came after the other', (_, first, second) => {
    for (const { transcript, clashes } of [merge(first, second), merge(second, first)]) {
      expect(clashes).toEqual([]);
      expect(seen(transcript)).toEqual(seen(second(first(base))));
    }
  });

  it('keeps apart the new words, speakers and tracks that got the same id', () => {
    const add = (text: string, at: number, track: string) =>
      inTurn(
        (now) => addTrack(now, track, presetFor('vertical', 'en')),
        (now) => assignSpeaker(now, { from: at, to: at + 1 }),
        retype(text, `${text} now`),
      );
    const { transcript, clashes } = merge(add('leaves', 0, 'Tall'), add('ticket', 5, 'Taller'));
    expect(clashes).toEqual([]);
    expect(prose(transcript)).toMatch(/leaves now at .* ticket now ready/);
    expect(wordOf(transcript, 'The').speaker).not.toBe(wordOf(transcript, 'Have').speaker);
    expect(transcript.tracks.map(({ name }) => name).slice(1)).toEqual(['Tall', 'Taller']);
  });
});

describe('changes that clash', () => {
  it('are asked about alone, with both texts', () => {
    const mine = inTurn(retype('noon', 'one'), retype('ticket', 'pass'));
    const theirs = inTurn(retype('at noon', 'by two'), retype('all', 'both'));
    const { transcript, clashes } = merge(mine, theirs);
    expect(clashes).toMatchObject([
      {
        subject: 'Text',
        mine: 'The ferry leaves at one. Have your pass',
        theirs: 'The ferry leaves by two. Have your ticket',
      },
    ]);
    const rest = 'Have your pass ready. Thank you both.';
    expect(prose(transcript)).toBe(`The ferry leaves at one. ${rest}`);
    expect(prose(merge(mine, theirs, { [clashes[0].key]: 'theirs' }).transcript)).toBe(
      `The ferry leaves by two. ${rest}`,
    );
  });

  it('keep a cue that was deleted on one side and corrected on the other, if that is chosen', () => {
    const { transcript, clashes } = merge(retype('ticket', 'pass'), (now) =>
      deleteCues(now, cues(1, 2)),
    );
    expect(clashes).toHaveLength(1);
    expect(texts(transcript)[1]).toBe('Have your pass ready.');
    expect(times(transcript)).toEqual(times(base));
  });

  it('are one cue, where one side retimed it and the other shifted all', () => {
    const retimed: Change = (now) => retimeCue(now, cue(1), { startMs: 4800 });
    const { transcript, clashes } = merge(retimed, shiftAll(false));
    expect(clashes).toMatchObject([{ mine: expect.stringMatching(/04\.800.*Have your ticket/) }]);
    expect(times(transcript)).toEqual(
      times(shiftAll(false)(base)).with(1, times(retimed(base))[1]),
    );
  });

  it('are one question, where both moved every word', () => {
    const sides = [shiftAll(true), shiftAll(true, -300)] as const;
    const { transcript, clashes } = merge(...sides, { 'word times': 'theirs' });
    expect(clashes).toMatchObject([{ mine: 'Moved 0.4 s later', theirs: 'Moved 0.3 s earlier' }]);
    expect(seen(transcript)).toEqual(seen(sides[1](base)));
  });

  it('are the whole transcript, where it was transcribed again', () => {
    const again = () =>
      transcriptOf('[900] Well the ferry leaves at noon so have your ticket ready');
    expect(merge(retype('all', 'both'), again).clashes).toMatchObject([{ key: 'whole' }]);
  });
});
