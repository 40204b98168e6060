import { expect, it } from 'vitest';
import { requireConsistent } from '#core/edits/consistency.ts';
import { relabelSpeakers } from '#core/edits/relabel-speakers.ts';
import { renameSpeaker } from '#core/edits/speakers.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { transcriptOf } from '#test/core/transcript/samples.ts';

const TALK = transcriptOf('@s1 One two three. [2500] Four five. [2500] @s2 Six seven.');

/** `labels` has a letter for each word. */
function relabelled(transcript: Transcript, labels: string) {
  const result = relabelSpeakers(transcript, labels.split(''));
  requireConsistent(result);
  return result;
}
const namesOf = ({ speakers }: Transcript) => speakers.map(({ name }) => name);

it('changes nothing when the voices are the same under other labels', () => {
  const named = renameSpeaker(TALK, 's2', 'Ada');
  expect(relabelled(named, 'xxxxxyy')).toEqual(named);
});

it('leaves a name with most of its words when a speaker is divided', () => {
  const named = renameSpeaker(renameSpeaker(TALK, 's1', 'Ada'), 's2', 'Bo');
  expect(namesOf(relabelled(named, 'aaabbcc'))).toEqual(['Ada', 'Speaker 2', 'Bo']);
  expect(namesOf(relabelled(named, 'abbbbcc'))).toEqual(['Speaker 1', 'Ada', 'Bo']);
});

it('keeps a name when speakers become one, and of two names the one that said more', () => {
  const oneNamed = renameSpeaker(TALK, 's2', 'Bo');
  expect(namesOf(relabelled(oneNamed, 'aaaaaaa'))).toEqual(['Bo']);
  expect(namesOf(relabelled(renameSpeaker(oneNamed, 's1', 'Ada'), 'aaaaaaa'))).toEqual(['Ada']);
});

it('numbers speakers with no name in the order in which they first speak', () => {
  expect(namesOf(relabelled(TALK, 'aaabbcc'))).toEqual(['Speaker 1', 'Speaker 2', 'Speaker 3']);
});

it('keeps text, times and cues, and gives a new turn within a cue its own line', () => {
  const before = structuredClone(TALK);
  Object.assign(before.tracks[0].cues[0], { endMs: 2222, handTimed: true });
  before.tracks[0].cues[1].breaks = [4];
  const after = relabelled(before, 'aabccdd');

  const unlabelled = ({ words }: Transcript) => words.map(({ speaker, ...word }) => word);
  expect(unlabelled(after)).toEqual(unlabelled(before));
  const [first, ...others] = before.tracks[0].cues;
  expect(after.tracks[0].cues).toEqual([{ ...first, breaks: [2] }, ...others]);
});
