import { describe, expect, it } from 'vitest';
import { importTranscript } from '#core/formats/import.ts';
import { joinWords } from '#core/transcript/text.ts';
import { fixture } from '#test/support/fixture.ts';
import { save, SPEECH_MS } from '#test/support/media.ts';
import { testModel } from '#test/support/model.ts';
import { listen } from '#test/support/sockets.ts';
import { keysWith } from '#test/support/storage.ts';
import { eventually } from '#test/support/user.ts';
import { download, expectRefusal, jobEnd, useApp } from './support/harness.ts';

const model = await testModel();
const app = await useApp();

describe.skipIf(!model)('real speech', () => {
  it.each(['speech.mp3', 'speech.mp4'])('turns %s into timed subtitles', async (name) => {
    const user = await app.signUp();
    const record = await user.transcribe(fixture(name));
    expect(record).toMatchObject({
      status: 'completed',
      original_filename: 'speech',
      file_url: `${user.id}/${record.id}-not_processed.${name.slice(-3)}`,
      detected_language: 'en',
      error_message: null,
      revision: 1,
    });
    expect(record.duration_seconds).toBeCloseTo(SPEECH_MS / 1000, 0);

    for (const format of ['srt', 'vtt'] as const) {
      const text = await download(await user.api('exportTranscript', { id: record.id, format }));
      const { words, tracks } = importTranscript(new TextEncoder().encode(text));
      expect(joinWords(words)).toMatch(/morning train.*ticket.*dinner together/is);
      expect(tracks[0]?.cues[0]?.startMs).toBeLessThan(1000);
      expect(tracks[0]?.cues.at(-1)?.endMs).toBeGreaterThan(SPEECH_MS - 1500);
    }
    expect(await user.api('getProfile', {})).toMatchObject({
      daily_limit: 1,
      total_transcriptions: 1,
      storage_used_bytes: record.file_size_bytes,
    });
    const { playback } = await user.api('getMedia', { id: record.id });
    expect(playback?.hasVideo).toBe(name.endsWith('mp4'));
  });

  it('pushes each status to its owner alone, and leaves no work behind', async () => {
    const [user, other] = await Promise.all([app.signUp(), app.signUp()]);
    const [heard, overheard] = await Promise.all([listen(app, user), listen(app, other)]);
    const { id } = await user.upload(fixture('speech.mp3'));

    const records = () =>
      heard.flatMap((push) => ('transcription' in push ? push.transcription : []));
    await eventually(() => records().at(-1)?.status === 'completed');
    expect([...new Set(records().map(({ status }) => status))]).toEqual([
      'uploading',
      'pending',
      'validated',
      'processing',
      'completed',
    ]);
    const percents = records().flatMap(({ progress }) => progress?.percent ?? []);
    expect(percents).toEqual(percents.toSorted((a, b) => a - b));
    expect(overheard).toEqual([]);
    expect(await keysWith(app, `work/${user.id}/${id}`)).toEqual([]);
  });

  it('transcribes again as a new revision, with no new upload', async () => {
    const user = await app.signUp();
    const { id, file_size_bytes } = await user.transcribe(fixture('conversation.mp3'));
    const again = await user.finished(await user.api('transcribeAgain', { id, speaker_count: 2 }));

    expect(again).toMatchObject({ status: 'completed', revision: 2, diarization_enabled: true });
    expect((await user.transcriptOf(again)).speakers).toHaveLength(2);
    expect((await user.transcriptOf(again, 1)).speakers).toEqual([]);
    expect(await user.api('getUsage', {})).toMatchObject({
      count: 2,
      storage_used_bytes: file_size_bytes,
    });
    await expectRefusal(user.api('transcribeAgain', { id, audio_track: 3 }), 'INVALID_REQUEST');

    const voices = async () => (await keysWith(app, id)).filter((key) => key.endsWith('/voices'));
    expect(await voices()).toEqual([`${user.id}/${id}/attempt-2/voices`]);
    await user.finished(await user.api('transcribeAgain', { id, diarize: false }));
    await expect.poll(voices).toEqual([]);
  });

  it('frees up space, and keeps the transcript and something to play', async () => {
    const user = await app.signUp();
    const { id, file_size_bytes } = await user.transcribe(fixture('speech.mp4'));
    const job = await jobEnd(user, await user.api('freeUpSpace', { id }));

    expect(job).toMatchObject({
      status: 'succeeded',
      output_data: { bytes_freed: file_size_bytes },
    });
    expect((await user.api('getUsage', {})).storage_used_bytes).toBe(0);
    expect(await keysWith(app, `${id}-not_processed`)).toEqual([]);
    expect((await user.transcriptOf({ id })).words.length).toBeGreaterThan(20);
    const { playback } = await user.api('getMedia', { id });
    expect(playback).toMatchObject({ contentType: 'audio/mp4', hasVideo: false });
    expect(await download({ url: playback?.url ?? '' })).toContain('ftyp');
    await expectRefusal(user.api('transcribeAgain', { id }), 'WRONG_STATE');
  });

  it('frees up space by itself in a workspace that is set to', async () => {
    const user = await app.signUp();
    const { id: workspaceId } = await user.api('createWorkspace', { name: 'Lean' });
    await user.api('updateWorkspace', { id: workspaceId, free_space_on_completion: true });
    const { id } = await user.transcribe(fixture('speech.mp3'), { workspaceId });

    expect((await user.waitFor(id, (record) => !record.has_original)).status).toBe('completed');
    await eventually(async () => (await user.api('getUsage', {})).storage_used_bytes === 0);
    const found = await user.api('searchSpeech', { workspaceId, query: 'warm coat' });
    expect(found.results.map(({ transcription }) => transcription.id)).toEqual([id]);
  });
});

it.each([
  ['a text file named .mp3', save('Milk, eggs and flour.\n'.repeat(40), 'list.mp3'), /not audio/],
  ['an empty file', save('', 'empty.mp3'), /is empty/],
  ['a video with no sound', fixture('no-sound.mp4'), /no sound/],
])('fails %s with a plain reason, at no cost', async (_what, path, reason) => {
  const user = await app.signUp();
  const record = await user.transcribe(path);
  expect(record).toMatchObject({ status: 'failed', error_message: expect.stringMatching(reason) });

  await eventually(async () => (await keysWith(app, user.id)).length === 0);
  expect(await user.api('getUsage', {})).toMatchObject({ count: 0, storage_used_bytes: 0 });
  await expectRefusal(
    user.api('exportTranscript', { id: record.id, format: 'srt' }),
    'WRONG_STATE',
  );
});
