import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { wordErrors } from '#test/bench/speech/score.ts';
import { fixture } from '#test/support/fixture.ts';
import { FAULTS, audio, track } from '#test/support/media-samples.ts';
import * as sounds from '#test/support/media-sounds.ts';
import { SPEECH_MS, make, makeWav, speech } from '#test/support/media.ts';
import { music, soundOf } from '#test/support/speech-sounds.ts';
import { bare, openListener } from '#test/support/speech.ts';

const { excerpt, hiss, joined, lengthMs, mixed, peakingAt, silence, tone } = sounds;
const hear = await openListener();
const SAID = bare(readFileSync(fixture('speech.txt'), 'utf8'));

describe.skipIf(!hear)('recognition of any file', () => {
  let clean;
  beforeAll(async () => void (clean = await hear(speech)));

  /** The fixture's words, each as late as the speech was made. */
  function expectSpeechAt(words, lateMs: number) {
    expect(bare(words)).toEqual(SAID);
    for (const [index, { startMs, text }] of words.entries()) {
      expect(Math.abs(startMs - lateMs - clean.words[index].startMs), text).toBeLessThan(250);
    }
  }

  it('writes clean speech, with nothing to review', () => {
    expect(bare(clean.words)).toEqual(SAID);
    expect(clean).toMatchObject({ language: 'en', notices: [], review: [] });
  });

  const none = silence(SPEECH_MS);
  it.each([
    ['opposite phase', FAULTS.oppositePhase],
    ['one side of stereo', () => makeWav(none, speech)],
    ['the centre of 5.1', () => makeWav(none, none, speech, none, none, none)],
    ['the second track', FAULTS.silentFirstTrack],
    ['a transport stream with a late clock', FAULTS.lateClock],
    ['peaks at -45 dBFS', () => peakingAt(speech, -45)],
    [
      '8 kHz telephone audio',
      () => make({ format: 'wav', tracks: [track('pcm_mulaw', { rate: 8000 })] }),
    ],
    ['a 16 kbit/s stream', () => make(audio('opus', 'libopus', { rate: 48_000, bitRate: 16_000 }))],
    ['a hum', () => mixed(speech, tone(SPEECH_MS, 50, -15))],
  ])('hears the same words at the same times from %s', async (_, input) => {
    expectSpeechAt((await hear(input())).words, 0);
  });

  it("follows the player's clock when the sound starts 4 s after the picture", async () => {
    expectSpeechAt((await hear(FAULTS.lateSound())).words, 4000);
  });

  it('has later words on time after lost packets', async () => {
    const last = (await hear(FAULTS.lostPackets())).words.at(-1);
    expect(bare([last])).toEqual(SAID.slice(-1));
    expect(Math.abs(last.startMs - clean.words.at(-1).startMs)).toBeLessThan(250);
  });

  const swelling = hiss(20_000, -15).map((sample, index) => sample * Math.sin(index / 4000) ** 2);
  it.each([
    ['silence', silence(20_000)],
    ['hiss', hiss(20_000, -20)],
    ['noise that comes and goes', swelling],
    ['a beep', joined(silence(2000), tone(500, 1000, -10), silence(2000))],
    ['music', music(45_000)],
    ['a click', joined(silence(300), hiss(20, -5), silence(300))],
  ])('invents no words for %s, even with a vocabulary', async (_, sound) => {
    for (const vocabulary of [[], ['Okonkwo', 'Saoirse']]) {
      const { text, notices, review } = await hear(sound, { vocabulary, speakers: 'auto' });
      expect(text).toBe('');
      expect(notices).toContainEqual({ code: 'no-speech', message: 'No speech found' });
      expect(review).toEqual([]);
    }
  });

  it.each([
    ['silence', silence(60_000)],
    ['music', music(60_000)],
  ])('keeps words and cues out of a minute of %s', async (_, pause) => {
    const { words, tracks, review } = await hear(joined(speech, pause, speech));

    expectSpeechAt(words.slice(0, SAID.length), 0);
    expectSpeechAt(words.slice(SAID.length), SPEECH_MS + 60_000);
    const inPause = ({ startMs, endMs }) =>
      endMs > SPEECH_MS + 2000 && startMs < SPEECH_MS + 59_000;
    expect(tracks[0].cues.filter(inPause)).toEqual([]);
    expect(review).toEqual([]);
  });

  it('starts the first word after an opening tune, not with it', async () => {
    expectSpeechAt((await hear(joined(music(18_000), speech))).words, 18_000);
  });

  it('has a quiet reply at its own time, and not in the loud turn after it', async () => {
    const conversation = await soundOf(fixture('conversation.mp3'));
    const [before, after] = JSON.parse(readFileSync(fixture('conversation.json'), 'utf8')).map(
      ({ startMs, endMs }) => excerpt(conversation, startMs, endMs + 300),
    );
    const { words } = await hear(joined(before, sounds.louder(speech, -35), after));
    const reply = words.filter(({ startMs }) => startMs >= lengthMs(before));
    expectSpeechAt(reply.slice(0, SAID.length), lengthMs(before));
  });

  it('writes a sentence as often as it is really said', async () => {
    const sentence = excerpt(
      speech,
      0,
      clean.words.find(({ text }) => text.endsWith('.')).endMs + 300,
    );
    const once = bare((await hear(sentence)).words);
    const { words, review } = await hear(joined(...Array(6).fill(sentence)));

    expect(bare(words)).toEqual(Array(6).fill(once).flat());
    expect(review.map(({ kind }) => kind)).toEqual(['repeated-phrase']);
  });

  it('neither doubles nor loses a word, nor drifts, over the joins of five minutes', async () => {
    const ROUNDS = 7;
    const round = joined(await soundOf(fixture('conversation.mp3')), speech);
    const turns = JSON.parse(readFileSync(fixture('conversation.json'), 'utf8'));
    const said = [...turns.map(({ text }) => text), ...SAID].join(' ');
    const { words, chunks } = await hear(joined(...Array(ROUNDS).fill(round)));

    expect(chunks).toHaveLength(2);
    expect(words).toHaveLength(ROUNDS * bare(said).length);
    expect(wordErrors(`${said} `.repeat(ROUNDS), words).wrong).toBeLessThan(words.length / 50);
    expectSpeechAt(words.slice(-SAID.length), ROUNDS * lengthMs(round) - SPEECH_MS);
  });
});
