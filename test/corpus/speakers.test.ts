import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { matchVoices, voicePrintOf } from '#engine/speech/speakers/voice-prints.ts';
import { PARAKEET_SPACE } from '#engine/speech/speakers/voices.ts';
import { Reader, spliceReaders } from '#test/bench/speech/conversations.ts';
import { turnsOf } from '#test/bench/speech/corpus.ts';
import { readersIn } from '#test/bench/speech/readers.ts';
import * as score from '#test/bench/speech/score.ts';
import { corpusFolder } from '#test/support/needs.ts';
import { openListener } from '#test/support/speech.ts';

const SPEECH = join(corpusFolder(), 'speech');
const hear = await openListener('parakeet');
const readers = await Promise.all(readersIn(SPEECH, 'heldOut').slice(0, 3).map(Reader.of));

async function listenTo(sound: string | Float32Array) {
  const { words, speakers, results } = await hear(sound, { speakers: 'auto' });
  const voices = { space: PARAKEET_SPACE, samples: results.flatMap((result) => result.voices) };
  const prints = speakers.map(({ id }) =>
    voicePrintOf(
      voices,
      words.filter(({ speaker }) => speaker === id),
    ),
  );
  return { words, speakers, prints };
}

describe.skipIf(!hear)("Parakeet's voices", () => {
  it('are two in half a minute of a telephone call', async () => {
    const file = join(SPEECH, 'speakers/pyannote-sample.flac');
    const { words, speakers } = await listenTo(file);
    expect(speakers).toHaveLength(2);
    expect(score.percentWrong([score.speakerErrors(turnsOf(file), words)])).toBeLessThan(4);
  });

  it('are one alone, three in a conversation, and known again there', async () => {
    const alone = await listenTo(readers[0].introduction);
    expect(alone.speakers).toHaveLength(1);

    const { sound, turns } = spliceReaders(readers, 3, 1);
    const { words, speakers, prints } = await listenTo(sound);
    expect(speakers).toHaveLength(3);
    expect(score.percentWrong([score.speakerErrors(turns, words)])).toBeLessThan(3);

    const inOrder = [...new Set(turns.map(({ speaker }) => speaker))];
    expect(matchVoices(prints, alone.prints)).toEqual(
      inOrder.map((reader) => (reader === '0' ? 0 : undefined)),
    );
  });
});
