import { describe, expect, it } from 'vitest';
import { joinWords } from '#core/transcript/text.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';
import { fixture } from '#test/support/fixture.ts';
import { testModel } from '#test/support/model.ts';
import { keysWith } from '#test/support/storage.ts';
import { eventually } from '#test/support/user.ts';
import { useApp } from './support/harness.ts';
import { longRecording, REPEATS } from './support/long-recording.ts';

const model = await testModel();
const app = await useApp();
const long = longRecording();

describe.skipIf(!model)('long work', () => {
  it('runs one job at a time, paid plans first, and stops one that is cancelled', async () => {
    const [free, paying] = await Promise.all([app.signUp(), app.signUp({ plan: 'pro' })]);
    const blocker = await free.upload(long);
    const early = await free.upload(fixture('speech.mp3'));
    const late = await paying.upload(fixture('speech.mp3'));
    await free.waitFor(blocker.id, ({ progress }) => progress?.stage === 'recognising');
    expect((await paying.api('getTranscription', late)).progress?.stage).toBe('queued');
    expect((await paying.api('getPlaceInLine', late)).place).toBe(1);

    await free.api('cancelTranscription', blocker);
    const [first, second] = await Promise.all([paying.finished(late), free.finished(early)]);
    expect([first.status, second.status]).toEqual(['completed', 'completed']);
    expect(Date.parse(first.completed_at ?? '')).toBeLessThan(
      Date.parse(second.completed_at ?? ''),
    );

    const cancelled = await free.api('getTranscription', blocker);
    expect(cancelled).toMatchObject({ status: 'failed', error_code: 'cancelled', revision: 0 });
    expect((await free.api('getUsage', {})).count).toBe(1);
    expect(await keysWith(app, blocker.id)).toEqual([blocker.file_url]);
  });

  it('goes on from the last finished chunk after a crash', async () => {
    const user = await app.signUp();
    const { id } = await user.upload(long);
    const firstChunk = async () =>
      (await getRecord(app.runtime, { user_id: user.id, id }))?.chunk_progress;
    const before = await eventually(async () => {
      const progress = await firstChunk();
      return progress?.[1] && progress[0];
    });
    expect((await user.api('getTranscription', { id })).progress?.seconds_left).not.toBeNull();

    await app.restart('SIGKILL');
    const after = await eventually(async () => {
      const progress = await firstChunk();
      return progress?.[2] && progress[0];
    });
    expect(after).toEqual(before);

    const record = await user.finished({ id });
    const text = joinWords((await user.transcriptOf(record)).words);
    expect(text.match(/morning train/gi)).toHaveLength(REPEATS);
    expect((await user.api('getUsage', {})).count).toBe(1);
  });
});
