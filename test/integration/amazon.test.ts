// The whole state machine with the engine that AWS uses by default.
import { afterAll, beforeEach, expect, it } from 'vitest';
import { joinWords } from '#core/transcript/text.ts';
import { fixture } from '#test/support/fixture.ts';
import { startModel } from '#test/support/loopback-model.ts';
import { joined, silence } from '#test/support/media-sounds.ts';
import { ann, bob, withTracks } from '#test/support/microphones.ts';
import { eventually } from '#test/support/user.ts';
import { expectRefusal, useApp } from './support/harness.ts';
import { outputSaying, startTranscribe } from './support/loopback-transcribe.ts';

const transcribe = await startTranscribe(() => app.runtime);
const model = await startModel();
afterAll(() => model.stop());
const app = await useApp({
  env: {
    ...model.env,
    CUEWRIGHT_FIRST_ADMIN: '*',
    CUEWRIGHT_SPEECH_ENGINE: 'amazon',
    CUEWRIGHT_AWS_ENDPOINT_URL_TRANSCRIBE: transcribe.endpoint,
  },
});
const user = await app.signUp({ plan: 'pro' });
const usedToday = async () => (await user.api('getUsage', {})).count;

beforeEach(() => {
  transcribe.fates.length = 0;
  transcribe.started.length = 0;
});

it('sends mono WAV, waits out throttling, and labels speakers and names', async () => {
  const { id: workspaceId } = await user.api('createWorkspace', { name: 'Names' });
  await user.api('setVocabulary', { id: workspaceId, terms: ['Cuewright'] });
  const throttled = Array.from({ length: 4 }, () => ({ refusal: 'LimitExceededException' }));
  transcribe.fates.push(...throttled, { output: outputSaying('Welcome to Cuewrite | Thank you') });

  const record = await user.transcribe(fixture('speech.mp4'), { workspaceId, diarize: true });
  const { words, speakers } = await user.transcriptOf(record);
  expect(joinWords(words)).toBe('Welcome to Cuewright Thank you');
  expect(speakers).toHaveLength(2);

  expect(transcribe.started).toMatchObject([{ IdentifyLanguage: true }]);
  const header = Buffer.from(transcribe.started[0]?.sound ?? []);
  expect([header.readUInt16LE(22), header.readUInt32LE(24)]).toEqual([1, 16_000]);
});

it('sends all tracks as one WAV of turns, and takes speakers and times from those', async () => {
  transcribe.fates.push({ output: outputSaying(Array(24).fill('word').join(' ')) });
  const file = withTracks(joined(silence(20_000), bob), ann.subarray(0, 5 * 16_000));
  const record = await user.transcribe(file, { all_tracks: true, diarize: true });
  const { words } = await user.transcriptOf(record);

  // The first five seconds of the WAV are the second track's, and the rest are from much later.
  expect(words[0].speaker).toBe('s1');
  expect(words.at(-1)).toMatchObject({ speaker: 's2', startMs: expect.closeTo(27_000, -3.3) });
  const [{ sound, Settings }] = transcribe.started;
  expect(Settings).toBeUndefined();
  expect(sound.length / 32).toBeLessThan(20_000);
  expect(record).toMatchObject({ all_tracks: true, audio_track: 0, duration_seconds: 42.5 });

  const both = user.api('transcribeAgain', { id: record.id, all_tracks: true, audio_track: 1 });
  await expectRefusal(both, 'INVALID_REQUEST');
  transcribe.fates.push({ output: outputSaying('Alone') });
  const again = await user.api('transcribeAgain', { id: record.id, audio_track: 1 });
  expect(await user.finished(again)).toMatchObject({ all_tracks: false, audio_track: 1 });
});

it('tries English, and says so, when there is too little speech to tell the language', async () => {
  transcribe.fates.push(
    { failure: 'Your audio file must have a speech segment long enough in duration.' },
    { output: outputSaying('Hi') },
  );
  const { notices } = await user.transcriptOf(await user.transcribe(fixture('speech.mp3')));
  expect(transcribe.started.map(({ LanguageCode }) => LanguageCode)).toEqual([undefined, 'en-US']);
  expect(notices).toMatchObject([{ code: 'language-assumed' }]);
});

it('keeps the transcript as it was spoken when it cannot be translated', async () => {
  transcribe.fates.push({ output: outputSaying('Guten Morgen', 'de-DE') });
  const record = await user.transcribe(fixture('speech.mp3'), { mode: 'translation' });
  expect(await user.transcriptOf(record)).toMatchObject({
    language: 'de',
    notices: [{ code: 'not-translated' }],
  });
});

it('fails with a plain reason and a refund, and can be retried without an upload', async () => {
  const before = await usedToday();
  transcribe.fates.push({ refusal: 'SubscriptionRequiredException' });
  const record = await user.transcribe(fixture('speech.mp3'));
  expect(record).toMatchObject({
    status: 'failed',
    error_message: expect.stringMatching(/Paid plan/),
  });
  await eventually(async () => (await usedToday()) === before);

  transcribe.fates.push({ output: outputSaying('Bonjour', 'fr-FR') });
  const retried = await user.api('transcribeAgain', { id: record.id, language: 'fr' });
  expect(await user.finished(retried)).toMatchObject({ status: 'completed', error_message: null });
  expect(transcribe.started).toMatchObject([{ LanguageCode: 'fr-FR' }]);
});

it('is really called by the self-check, as the language model is', async () => {
  const states = async () =>
    (await user.api('runChecks', {})).checks
      .filter(({ name }) => ['Recogniser', 'Language model'].includes(name))
      .map(({ state, detail }) => `${state}: ${detail}`);
  expect(await states()).toEqual(['ok: Amazon Transcribe answers.', 'ok: stand-in answers.']);

  transcribe.fates.push({ refusal: 'SubscriptionRequiredException' });
  model.reply = () => ({ status: 401, message: 'No key' });
  expect(await states()).toEqual([
    expect.stringMatching(/^broken: .*Paid plan/),
    expect.stringMatching(/^broken: .*credentials/),
  ]);
});
