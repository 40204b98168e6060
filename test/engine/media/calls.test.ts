import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { labelByChannel } from '#engine/speech/channels/label-by-channel.ts';
import { fixture } from '#test/support/fixture.ts';
import { make, makeWav, prepare } from '#test/support/media.ts';
import { audio } from '#test/support/media-samples.ts';
import {
  excerpt,
  hiss,
  joined,
  lengthMs,
  louder,
  mixed,
  onlyDuring,
  peakOf,
  silence,
} from '#test/support/media-sounds.ts';

const turns = JSON.parse(readFileSync(fixture('conversation.json'), 'utf8'));
const both = (await prepare(fixture('conversation.mp3'))).sound;
const [first, second] = ['s1', 's2'].map((id) =>
  onlyDuring(
    both,
    turns.filter(({ speaker }) => speaker === id),
  ),
);
const lineNoise = (seed) => hiss(lengthMs(both), -50, seed);

/** The conversation's words, spread evenly over their turns. */
const words = turns.flatMap(({ text, speaker, startMs, endMs }) =>
  text.split(' ').map((word, index, all) => {
    const timeOf = (n) => Math.round(startMs + (n * (endMs - startMs)) / all.length);
    return { text: word, startMs: timeOf(index), endMs: timeOf(index + 1), speaker };
  }),
);
const unlabelled = words.map(({ speaker, ...word }) => word);

describe('a call with a voice on each channel', () => {
  const bleeding = (db) => [
    mixed(first, louder(second, db), lineNoise(1)),
    mixed(second, louder(first, db), lineNoise(2)),
  ];
  const echo = louder(joined(silence(120), first), -25);

  test.each([
    ['clean', () => makeWav(first, second)],
    ['with the first speaker on the right', () => makeWav(second, first)],
    ['with bleed 12 dB down', () => makeWav(...bleeding(-12))],
    ['with an echo', () => makeWav(first, mixed(second, echo))],
    ['with one faint side', () => makeWav(first, louder(second, -25))],
    ['at 8 kHz', () => make(audio('wav', 'pcm_alaw', { rate: 8000, channels: bleeding(-25) }))],
    [
      'as MP3',
      () => make(audio('mp3', 'libmp3lame', { bitRate: 32_000, channels: [first, second] })),
    ],
  ])('gives every word its speaker: %s', async (_, file) => {
    const { channelVoices } = await prepare(file());
    expect(labelByChannel(unlabelled, channelVoices)).toEqual(words);
  });

  test('keeps a sentence with its speaker while the other talks over it', async () => {
    const interruption = joined(
      silence(14_000),
      excerpt(second, turns[1].startMs, turns[1].startMs + 900),
    );
    const { channelVoices } = await prepare(makeWav(first, mixed(second, interruption)));
    expect(labelByChannel(unlabelled, channelVoices)).toEqual(words);
  });

  test('has a faint side turned up to match the other', async () => {
    const { sound, codes } = await prepare(makeWav(first, louder(second, -25)));
    const [firstPeak, secondPeak] = turns.map(({ startMs, endMs }) =>
      peakOf(excerpt(sound, startMs, endMs)),
    );

    expect(Math.abs(20 * Math.log10(secondPeak / firstPeak))).toBeLessThan(5);
    expect(codes).toEqual(['uneven-sides']);
  });
});

test.each([
  ['mono', [both]],
  ['ordinary stereo', [mixed(both, lineNoise(1)), mixed(both, lineNoise(2))]],
  [
    'two people at one stereo microphone',
    [mixed(first, louder(second, -4)), mixed(second, louder(first, -4))],
  ],
  ['speech on one side', [both, lineNoise(1)]],
  ['speech on one side, leaking into the other', [both, mixed(louder(both, -15), lineNoise(1))]],
  [
    'speech on one side and a knock on the other',
    [both, mixed(lineNoise(1), joined(silence(100), hiss(200, -6)))],
  ],
  ['an interpreter over a speaker', [both, joined(excerpt(both, 2500), excerpt(both, 0, 2500))]],
])('%s is not taken for a call', async (_, channels) => {
  expect(await prepare(makeWav(...channels))).not.toHaveProperty('channelVoices');
});

describe('labelByChannel', () => {
  const span = (startMs, endMs) => ({ startMs, endMs });
  const speakersOf = (voices, ...heard) =>
    labelByChannel(
      heard.map(([text, ...times]) => ({ text, ...span(...times) })),
      voices,
    ).map(({ speaker }) => speaker);

  test('gives a word that falls in a pause to the nearer voice', () => {
    const voices = { left: [span(0, 1000)], right: [span(3000, 4000)] };
    const speakers = speakersOf(
      voices,
      ['one', 0, 900],
      ['two', 1100, 1300],
      ['three', 2700, 2900],
    );
    expect(speakers).toEqual(['s1', 's1', 's2']);
  });

  test('gives a sentence that opens while both talk to the one who goes on', () => {
    const voices = { left: [span(0, 1500)], right: [span(900, 3000)] };
    const speakers = speakersOf(
      voices,
      ['Done.', 0, 800],
      ['Well', 1000, 1400],
      ['then', 1600, 2000],
    );
    expect(speakers).toEqual(['s1', 's2', 's2']);
  });

  test('copes with a side that never speaks, and with no words', () => {
    const voices = { left: [], right: [span(0, 500)] };
    expect(speakersOf(voices, ['one', 0, 400], ['two', 9000, 9000])).toEqual(['s1', 's1']);
    expect(speakersOf(voices)).toEqual([]);
  });
});
