import { describe, expect, test } from 'vitest';
import { decodePeaks } from '#core/media/peaks.ts';
import { wavLengthMs } from '#engine/speech/channels/turns.ts';
import { make, makeWav, prepare, prepareForPlayback } from '#test/support/media.ts';
import { track } from '#test/support/media-samples.ts';
import {
  excerpt,
  hiss,
  joined,
  lengthMs,
  locate,
  louder,
  mixed,
  silence,
  tone,
} from '#test/support/media-sounds.ts';
import { ann, bob, conversation, TURNS, withTracks } from '#test/support/microphones.ts';

const WHOLE_MS = lengthMs(conversation);
const nothing = silence(WHOLE_MS);
const late = (sound, ms) => joined(silence(ms), sound);
const hearing = (own, other, db, delayMs = 10) =>
  mixed(own, louder(late(other, delayMs), db), hiss(WHOLE_MS, -60, -db));
const compressed = (sound) => sound.map((sample) => Math.tanh(8 * sample) / 2);
const all = (path) => prepare(path, { track: 'all' });

/** Expects `sound` to have, at `atMs`, what `source` has at `fromMs`. */
function expectAlike(sound, atMs, source, fromMs, { likeness = 0.9, withinMs = 1 } = {}) {
  const found = locate(sound, excerpt(source, fromMs, fromMs + 400), atMs, withinMs);
  expect(found.likeness).toBeGreaterThan(likeness);
}

describe('another track with speech', () => {
  test.each([
    ['another speaker', () => [ann, bob]],
    ['another speaker, with bleed', () => [hearing(ann, bob, -18), hearing(bob, ann, -18)]],
    ['a mix with someone else in it', () => [ann, conversation]],
    ['a commentary over the first', () => [conversation, excerpt(conversation, 7000)]],
  ])('is told of when it is %s', async (_, sounds) => {
    const { notices } = await prepare(withTracks(...sounds()));
    expect(notices).toHaveLength(1);
    expect(notices[0].message).toContain('Track 1 was used. Track 2 seems to have speech too.');
  });

  test.each([
    ['silent', () => [nothing]],
    ['a tone', () => [tone(WHOLE_MS, 1000, -20)]],
    ['a softer, later copy', () => [louder(late(conversation, 200), -15)]],
    ['compressed', () => [compressed(conversation)]],
    ['another balance', () => [mixed(ann, louder(bob, -8))]],
    ['what the first is mixed from', () => [ann, bob]],
  ])('is not told of when it is %s', async (_, others) => {
    const { notices } = await prepare(withTracks(conversation, ...others()));
    expect(notices).toMatchObject([{ message: expect.stringMatching(/Track 1 was used.$/) }]);
  });
});

describe('with all tracks, each turn is taken once, from its own microphone', () => {
  test.each([
    ['clean tracks', () => withTracks(ann, bob), [0, 1]],
    ['bleed', () => withTracks(hearing(ann, bob, -12), hearing(bob, ann, -12)), [0, 1]],
    [
      'bleed that is louder than the voice on its own track',
      () => withTracks(hearing(ann, bob, -15), louder(hearing(bob, ann, -15), -25)),
      [0, 1],
    ],
    ['a late echo from a loudspeaker', () => withTracks(hearing(ann, bob, -10, 300), bob), [0, 1]],
    ['a mix and a silent track', () => withTracks(conversation, ann, nothing, bob), [1, 3]],
    ['a compressed mix', () => withTracks(ann, bob, compressed(conversation)), [0, 1]],
    ['a mix that alone has one voice', () => withTracks(conversation, ann), [1, 0]],
    ["a desk's channels", () => makeWav(conversation, conversation, bob, ann, nothing), [3, 2]],
  ])('given %s', async (_, file, [annsPlace, bobsPlace]) => {
    const prepared = await all(file());
    const { microphones, turns, sound } = prepared;
    const places = turns.map(({ microphone }) => {
      const { track, channel } = microphones[microphone];
      return channel ?? track;
    });
    expect(places).toEqual(TURNS.map(({ speaker }) => (speaker === 's1' ? annsPlace : bobsPlace)));

    for (const [index, { startMs, endMs, wavStartMs }] of turns.entries()) {
      expect(Math.abs(startMs - TURNS[index].startMs)).toBeLessThan(400);
      expect(Math.abs(endMs - TURNS[index].endMs)).toBeLessThan(400);
      expectAlike(sound, wavStartMs + 300, conversation, startMs + 300);
    }
    expect(lengthMs(sound)).toBe(wavLengthMs(prepared));
  });

  test('given people who talk at once', async () => {
    const bobEarly = joined(excerpt(bob, 5000), silence(5000));
    const { turns, sound } = await all(withTracks(ann, bobEarly));
    for (const { microphone, startMs, wavStartMs } of turns) {
      expectAlike(sound, wavStartMs + 300, [ann, bobEarly][microphone], startMs + 300);
    }
    expect(turns).toHaveLength(TURNS.length);
  });

  test('given someone who speaks only once', async () => {
    const host = joined(...Array(6).fill(ann), silence(6000));
    const guest = joined(silence(6 * WHOLE_MS), excerpt(bob, 5400, 7400), silence(4000));
    const { turns } = await all(withTracks(host, mixed(guest, louder(host, -12))));
    expect(turns.filter(({ microphone }) => microphone === 1)).toEqual([turns.at(-1)]);
  });
});

test('the notice says which tracks became speakers', async () => {
  const { notices, track } = await all(withTracks(conversation, ann, bob, nothing));
  expect(track).toBe(1);
  expect(notices.map(({ message }) => message)).toEqual([
    'Tracks 2 and 3 were each taken as a speaker. Tracks 1 and 4 had no speech that the others lack.',
  ]);
});

test.each([
  ['one channel', () => makeWav(ann)],
  ['a copy', () => withTracks(ann, ann)],
  ['silence', () => withTracks(nothing, nothing)],
])('a file with only %s is read as usual', async (_, file) => {
  const { turns, codes, sound } = await all(file());
  expect([turns, codes.at(-1), lengthMs(sound)]).toEqual([undefined, 'tracks-alike', WHOLE_MS]);
});

test('the player and the waveform have everyone, though one leaves before another joins', async () => {
  const tracks = [
    track('flac', { channels: [excerpt(ann, 0, 5000)] }),
    track('flac', { channels: [excerpt(bob, 5000, 11_000)], startMs: 70_000 }),
  ];
  const picture = { codec: 'libx264', durationMs: 76_000, frameMs: 2000 };
  const file = make({ format: 'matroska', tracks, picture });
  const { prepared, copy, path } = await prepareForPlayback(file, { track: 'all' });
  const { sound } = await prepare(path);

  expect([copy.hasVideo, prepared.codes]).toEqual([true, ['tracks-as-speakers']]);
  expectAlike(sound, 1000, ann, 1000, { likeness: 0.8 });
  expectAlike(sound, 71_000, bob, 6000, { likeness: 0.8 });
  const { heights } = decodePeaks(prepared.peaks);
  const isHeard = (second) => Math.max(...heights.slice(100 * second, 100 * second + 100)) > 0.05;
  expect([1, 30, 71].map(isHeard)).toEqual([true, false, true]);
});

describe('all tracks are refused', () => {
  const short = excerpt(ann, 0, 1000);

  test('when there are too many', async () => {
    await expect(all(withTracks(...Array(17).fill(short)))).rejects.toThrow(
      'At most 16 tracks or channels can be taken as speakers.',
    );
  });

  test("over the plan's length", async () => {
    await expect(
      prepare(withTracks(ann, bob), { track: 'all', maxDurationMs: 10_000 }),
    ).rejects.toThrow('longer than the limit of 10 seconds');
  });

  test('when they last too long between them', async () => {
    const tracks = [0, 7 * 3_600_000].map((startMs) =>
      track('flac', { channels: [short], startMs }),
    );
    await expect(all(make({ format: 'matroska', tracks }))).rejects.toThrow(
      'may last 12 hours between them',
    );
  });
});
