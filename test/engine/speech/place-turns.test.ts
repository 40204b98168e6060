import { expect, test } from 'vitest';
import { placeTurns } from '#engine/speech/channels/place-turns.ts';

const WORD_MS = 400;

/** Each turn is a microphone, a start, its words and how clear it is. */
function place(said: [number, number, string, number?][], durationMs = 60_000) {
  const turns = [];
  const words = [];
  let wavStartMs = 0;
  for (const [microphone, startMs, sentence, clarity = 1] of said) {
    const texts = sentence.split(' ');
    const lengthMs = texts.length * WORD_MS;
    turns.push({ microphone, startMs, endMs: startMs + lengthMs, wavStartMs, clarity });
    for (const [index, text] of texts.entries()) {
      const atMs = wavStartMs + index * WORD_MS;
      words.push({ text, startMs: atMs, endMs: atMs + WORD_MS });
    }
    wavStartMs += lengthMs + 300;
  }
  const speech = [{ startMs: 0, endMs: wavStartMs }];
  return placeTurns({ language: 'en', words, speech, notices: [] }, { turns, durationMs });
}

const script = ({ words }) =>
  words
    .map(({ speaker, text }, i) =>
      speaker === words[i - 1]?.speaker ? text : `[${speaker}] ${text}`,
    )
    .join(' ');

test("words and speech go back to the player's clock, with a speaker for each microphone", () => {
  const { words, speech } = place([
    [1, 5000, 'Hello there.'],
    [0, 20_000, 'Hi.'],
  ]);
  expect(words).toEqual([
    { text: 'Hello', startMs: 5000, endMs: 5400, speaker: 's1' },
    { text: 'there.', startMs: 5400, endMs: 5800, speaker: 's1' },
    { text: 'Hi.', startMs: 20_000, endMs: 20_400, speaker: 's2' },
  ]);
  expect(speech).toEqual([
    { startMs: 5000, endMs: 5800 },
    { startMs: 20_000, endMs: 20_400 },
  ]);
});

test('an interruption follows the sentence that it was said over, and times catch up', () => {
  const placed = place([
    [0, 0, 'We left at noon. It rained all day. Then it stopped.'],
    [1, 800, 'Really?'],
    [1, 9000, 'Good.'],
  ]);
  expect(script(placed)).toBe(
    '[s1] We left at noon. [s2] Really? [s1] It rained all day. Then it stopped. [s2] Good.',
  );
  expect([0, 3, 4, 12].map((index) => placed.words[index].startMs)).toEqual([0, 1200, 1600, 9000]);
});

test('three who talk at once to the very end keep every word, in order and near its time', () => {
  const talk = (name) => Array.from({ length: 150 }, (_, index) => `${name}${index}`).join(' ');
  const { words } = place([0, 1, 2].map((microphone) => [microphone, 0, talk('abc'[microphone])]));

  expect(words).toHaveLength(450);
  for (const [index, { text, startMs, endMs }] of words.entries()) {
    expect(startMs).toBeGreaterThanOrEqual(words[index - 1]?.endMs ?? 0);
    expect(endMs - startMs).toBeGreaterThan(30);
    expect(Math.abs(startMs - Number(text.slice(1)) * WORD_MS)).toBeLessThan(9000);
  }
  expect(words.at(-1).endMs).toBeLessThanOrEqual(60_000);
});

test('a phrase that two microphones heard is kept from the clearer, but a shared word from both', () => {
  const placed = place([
    [0, 1000, 'The rain is late.', 0.3],
    [1, 1100, 'The train is late.'],
    [0, 9000, 'Bye.'],
    [1, 9100, 'Bye.'],
  ]);
  expect(script(placed)).toBe('[s1] The train is late. [s2] Bye. [s1] Bye.');
});
