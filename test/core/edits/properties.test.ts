import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkCues } from '#core/captions/checks.ts';
import { presetFor } from '#core/captions/presets.ts';
import { applyEdits } from '#core/edits/apply-edits.ts';
import { requireConsistent } from '#core/edits/consistency.ts';
import { deleteCues, mergeCues, retimeCue, splitCue } from '#core/edits/cues.ts';
import { type Change, Edits } from '#core/edits/edit.ts';
import { editsBetween } from '#core/edits/edits-between.ts';
import { findMatches, replaceMatches } from '#core/edits/find.ts';
import { fixAll } from '#core/edits/fix-all.ts';
import { History } from '#core/edits/history.ts';
import { importCaptions } from '#core/edits/import-captions.ts';
import { insertCue } from '#core/edits/insert-cue.ts';
import { mergeChanges } from '#core/edits/merge/merge.ts';
import { shiftCues, stretchCues } from '#core/edits/move.ts';
import { EditRefused } from '#core/edits/refusal.ts';
import { assignSpeaker, mergeSpeakers } from '#core/edits/speakers.ts';
import { correctText, cueText, setCueText } from '#core/edits/text.ts';
import { addTrack, makeMainTrack, reflowTrack, removeTrack } from '#core/edits/tracks.ts';
import { Transcript } from '#core/transcript/model.ts';
import { wordsOf } from '#core/transcript/positions.ts';
import { joinWords } from '#core/transcript/text.ts';
import { transcriptOf } from '../transcript/samples.ts';
import { cue, problems, subtitles } from './support.ts';

const RUNS = { seed: 20_261_225, numRuns: 300 };

const VOCABULARY = ['the', 'ferry', 'Harbour', 'waited,', 'lighthouse.', '東京に', 'です。', '-'];
const token = fc.constantFrom(...VOCABULARY);
const phrase = (tokens: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(tokens, { maxLength, size: 'max' }).map((all) => all.join(' '));

const transcript = phrase(
  fc.oneof({ weight: 6, arbitrary: token }, fc.constantFrom('[400]', '[3000]', '@a', '@b')),
  60,
).map((script) => addTrack(transcriptOf(script), 'Vertical', presetFor('vertical', 'en')));

const typed = phrase(fc.oneof(token, fc.constant('\n'), fc.string({ unit: 'grapheme' })), 20);

/** Any operation, with its numbers brought into the range of whatever transcript it meets. */
const change: fc.Arbitrary<Change> = fc
  .record({ kind: fc.nat(15), a: fc.nat(999), b: fc.nat(999), text: typed, flag: fc.boolean() })
  .map(({ kind, a, b, text, flag }) => (now) => {
    const { id: trackId, cues } = now.tracks[b % now.tracks.length];
    const index = a % Math.max(1, cues.length);
    const ref = { trackId, index };
    const range = { trackId, from: index, to: Math.min(cues.length, index + 1 + (b % 3)) };
    const from = a % Math.max(1, now.words.length);
    const words = { from, to: Math.min(now.words.length, from + 1 + (b % 9)) };
    const startMs = Math.max(0, (cues[index]?.startMs ?? 0) + 3 * (b - 500));
    const span = { startMs, endMs: startMs + 9 * a };
    const preset = presetFor(flag ? 'vertical' : 'broadcast', 'en');
    const search = { text: VOCABULARY[a % 8].slice(0, 3), matchCase: flag, wholeWords: false };

    return [
      () => correctText(now, [{ ...words, text }]),
      () => setCueText(now, ref, text),
      () => replaceMatches(now, findMatches(now.words, search), text),
      () => assignSpeaker(now, words, flag ? 'a' : undefined),
      () => mergeSpeakers(now, 'a', 'b'),
      () => retimeCue(now, ref, span),
      () => splitCue(now, ref, b % 5),
      () => mergeCues(now, range),
      () => deleteCues(now, range),
      () => insertCue(now, { trackId, index: a % (cues.length + 1) }, startMs),
      () => shiftCues(now, range, 3 * (b - 500), { withWords: flag }),
      () => stretchCues(now, range, span, { withWords: flag }),
      () => reflowTrack(now, trackId, preset, { keepHandTimed: a % 4 > 0 }),
      () => fixAll(now, trackId),
      () => (flag ? makeMainTrack(now, trackId) : removeTrack(now, trackId)),
      () => importCaptions(now, trackId, subtitles([a / 99, 11, 'the ferry'], [b / 99, 12, 'the'])),
    ][kind]();
  });

const changes = fc.array(change, { maxLength: 15, size: 'max' });

function perform(start: Transcript, all: Change[]): History {
  const history = new History(start);
  for (const each of all) {
    try {
      history.perform('Change', each);
    } catch (error) {
      if (!(error instanceof EditRefused)) throw error;
    }
    requireConsistent(Transcript.parse(history.present));
  }
  return history;
}

it('keeps a transcript sound through any changes, and undoes and redoes them all', () => {
  const property = fc.property(transcript, changes, (start, all) => {
    const history = perform(start, all);
    const end = history.present;
    while (history.undoLabel) history.undo();
    expect(history.present).toEqual(start);
    while (history.redoLabel) history.redo();
    expect(history.present).toEqual(end);
  });
  fc.assert(property, RUNS);
});

it('gives the server the same transcript from edits sent as JSON', () => {
  const property = fc.property(transcript, changes, (start, all) => {
    const end = perform(start, all).present;
    const sent = Edits.parse(JSON.parse(JSON.stringify(editsBetween(start, end))));
    expect(applyEdits(start, sent)).toEqual(end);
  });
  fc.assert(property, RUNS);
});

it('merges any two sets of changes part by part, and soundly whatever is answered', () => {
  const few = fc.array(change, { maxLength: 3 });
  const property = fc.property(transcript, few, few, (base, ...sides) => {
    const [mine, theirs] = sides.map((all) => perform(base, all).present);
    const { transcript: merged, clashes } = mergeChanges({ base, mine, theirs });
    const answers = Object.fromEntries(clashes.map(({ key }) => [key, 'theirs' as const]));
    for (const each of [merged, mergeChanges({ base, mine, theirs }, answers).transcript]) {
      requireConsistent(Transcript.parse(each));
    }
  });
  fc.assert(property, RUNS);
});

it.each(['mine', 'theirs'])(
  'keeps all of %s when the other side changes only the language',
  (side) => {
    const property = fc.property(transcript, changes, (base, all) => {
      const changed = perform(base, all).present;
      const other = { ...base, language: 'de' };
      const merge = mergeChanges({ base, mine: other, theirs: other, [side]: changed });
      fc.pre(merge.clashes[0]?.key !== 'whole');
      expect(merge).toEqual({ transcript: { ...changed, language: 'de' }, clashes: [] });
    });
    fc.assert(property, RUNS);
  },
);

it('checks cues after each change as if it had never seen them', () => {
  const checksOf = (now: Transcript) => now.tracks.map((track) => checkCues(now, track));
  const property = fc.property(transcript, changes, (start, all) => {
    all.reduce((before, each) => {
      const after = perform(before, [each]).present;
      expect(checksOf(after)).toEqual(checksOf(structuredClone(after)));
      return after;
    }, start);
  });
  fc.assert(property, RUNS);
});

it('leaves no fault of shape, overlap or gap after fix all', () => {
  const property = fc.property(transcript, changes, (start, all) => {
    const before = perform(start, all).present;
    const fixed = fixAll(before, before.tracks[0].id);
    const left = problems(fixed).flat();
    expect(left.filter((problem) => ['overlap', 'gap', 'long'].includes(problem))).toEqual([]);
    expect(fixed.words).toBe(before.words);
  });
  fc.assert(property, RUNS);
});

it('shows a cue as it was typed, and keeps every word outside it', () => {
  const lines = fc.array(phrase(token, 6).filter(Boolean), { minLength: 1, maxLength: 3 });
  const spoken = transcript.filter(({ words }) => words.length > 0);
  const property = fc.property(spoken, lines, (start, [...rows]) => {
    const after = setCueText(start, cue(0), rows.join('\n'));
    const [edited] = after.tracks[0].cues;
    const words = wordsOf(after.words, edited);
    expect(cueText(words, edited)).toBe(rows.join('\n'));

    const oldCount = wordsOf(start.words, start.tracks[0].cues[0]).length;
    expect(after.words.slice(words.length)).toEqual(start.words.slice(oldCount));
  });
  fc.assert(property, RUNS);
});

it('changes nothing when a text is typed as it was', () => {
  const property = fc.property(transcript, (start) => {
    const same = { from: 0, to: start.words.length, text: joinWords(start.words) };
    expect(correctText(start, [same])).toBe(start);
  });
  fc.assert(property, RUNS);
});

it.each([
  [{ type: 'words', splices: [{ at: 9, remove: 1, insert: [] }] }, 'do not fit'],
  [{ type: 'words', splices: [{ at: 0, remove: 1, insert: [] }] }, 'Cue 1 of the track "Main"'],
  [{ type: 'cues', trackId: 'main', splices: [{ at: 0, remove: 1, insert: [] }] }, 'leaves out'],
  [{ type: 'cues', trackId: 'other', splices: [] }, 'no such caption track'],
  [{ type: 'tracks', tracks: [] }, 'needs a caption track'],
  [{ type: 'details', speakers: [] }, 'Word 1 names a speaker'],
  [{ type: 'details', language: 'not a code' }, 'language'],
])('refuses the edit %j', (edit, reason) => {
  const start = transcriptOf('@a Hello there.');
  expect(() => requireConsistent(applyEdits(start, Edits.parse([edit])))).toThrow(reason);
});
