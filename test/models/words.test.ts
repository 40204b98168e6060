import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Refusal } from '#engine/refusal.ts';
import { ChunkResult } from '#engine/speech/chunk-result.ts';
import { finishRecognition } from '#engine/speech/finish.ts';
import { countSpeakers, speakerErrors } from '#test/bench/speech/score.ts';
import { fixture } from '#test/support/fixture.ts';
import { excerpt, joined, lengthMs, silence } from '#test/support/media-sounds.ts';
import { speech } from '#test/support/media.ts';
import { soundOf } from '#test/support/speech-sounds.ts';
import { bare, openListener } from '#test/support/speech.ts';

const hear = await openListener();
const conversation = await soundOf(fixture('conversation.mp3'));
const TURNS = JSON.parse(readFileSync(fixture('conversation.json'), 'utf8'));

describe.skipIf(!hear)('words', () => {
  it('start and end with the sound of each turn', async () => {
    const { words } = await hear(conversation);
    for (const { startMs, endMs } of TURNS) {
      const own = words.filter((word) => word.endMs > startMs && word.startMs < endMs);
      expect(Math.abs(own[0].startMs - startMs)).toBeLessThanOrEqual(120);
      expect(Math.abs(own.at(-1).endMs - endMs)).toBeLessThanOrEqual(200);
    }
  });

  it('are in the chosen language, whatever its region', async () => {
    expect((await hear(speech, { language: 'en-GB' })).language).toBe('en');
    expect((await hear(speech, { language: 'de' })).language).toBe('de');
  });

  it("are refused in a language that the model doesn't know", async () => {
    await expect(hear(speech, { language: 'tlh' })).rejects.toThrow(Refusal);
  });

  it('stay as they are when English is translated', async () => {
    expect((await hear(speech, { translate: true })).text).toBe((await hear(speech)).text);
  });

  it('are all written, however long and odd the vocabulary', async () => {
    const names = Array.from({ length: 500 }, (_, index) => `Name${index}`);
    const vocabulary = ['<|endoftext|>', '', ' \n', 'x'.repeat(5000), '東京', ...names];
    const [primed, plain] = [await hear(speech, { vocabulary }), await hear(speech)];
    expect(bare(primed.words)).toEqual(bare(plain.words));
  });

  it('come with progress that only rises, to 1', async () => {
    const progress: number[] = [];
    await hear(conversation, { onProgress: (fraction) => progress.push(fraction) });
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(new Set(progress).size).toBeGreaterThan(3);
    expect(progress.at(-1)).toBe(1);
  });
});

describe.skipIf(!hear)('speakers', () => {
  it.each(['auto', 2] as const)('are told apart with a count of %s', async (speakers) => {
    const transcript = await hear(conversation, { speakers });
    expect(transcript.speakers.map(({ id }) => id)).toEqual(['s1', 's2']);
    expect(speakerErrors(TURNS, transcript.words).wrong).toBe(0);
  });

  it('are as many as given', async () => {
    const { results } = await hear(conversation, { speakers: 'auto' });
    const counts = [1, 2, 3].map((count) =>
      countSpeakers(finishRecognition(results, { from: 'voices', count }).recognition.words),
    );
    expect(counts).toEqual([1, 2, 3]);
  });

  it.each(['s1', 's2'])('are one where only %s reads', async (reader) => {
    const turns = TURNS.filter(({ speaker }) => speaker === reader);
    const sound = joined(
      ...turns.map(({ startMs, endMs }) => excerpt(conversation, startMs - 300, endMs + 300)),
    );
    expect((await hear(sound, { speakers: 'auto' })).speakers).toHaveLength(1);
  });

  it('are one where too little is said to tell', async () => {
    expect((await hear(excerpt(speech, 0, 1500), { speakers: 4 })).speakers).toHaveLength(1);
  });

  it('are left out unless asked for', async () => {
    const { speakers, results } = await hear(speech);
    expect(speakers).toEqual([]);
    expect(results[0].voices).toEqual([]);
  });

  it('keep their labels from one stored chunk to the next', async () => {
    const pause = silence(240_000);
    const secondTurnMs = TURNS[1].startMs - 300;
    const sound = joined(conversation, pause, excerpt(conversation, secondTurnMs));
    const { results } = await hear(sound, { speakers: 'auto' });
    const stored = results.map((result) => ChunkResult.parse(JSON.parse(JSON.stringify(result))));

    const lateMs = lengthMs(conversation) + lengthMs(pause) - secondTurnMs;
    const later = TURNS.slice(1).map((turn) => ({
      ...turn,
      startMs: turn.startMs + lateMs,
      endMs: turn.endMs + lateMs,
    }));
    const { words } = finishRecognition(stored.toReversed(), {
      from: 'voices',
      count: 'auto',
    }).recognition;
    expect(stored.map((result) => result.words.length > 0)).toEqual([true, true]);
    expect(countSpeakers(words)).toBe(2);
    expect(speakerErrors([...TURNS, ...later], words).wrong).toBe(0);
  });
});
