import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { Clip } from '#core/clips/clip.ts';
import { correctText } from '#core/edits/text.ts';
import { BUILT_IN_LOOKS } from '#core/looks/built-in-looks.ts';
import { DEFAULT_LIMITS } from '#core/plans/limits.ts';
import { isOver } from '#core/records/automation-run.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { updateJob } from '#lambdas/domain/work/jobs.ts';
import { takeRenderStep } from '#lambdas/jobs/renders/render.ts';
import { getJob } from '#lambdas/store/jobs.ts';
import { slotHolders } from '#lambdas/store/queue.ts';
import { putItem } from '#lambdas/store/table.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import { transcriptOf } from '#test/core/transcript/samples.ts';
import { video } from '#test/engine/render/support.ts';
import { ALLOW_LOOPBACK, startReceiver } from '#test/support/automation-receiver.ts';
import { colourAt, decode, findPixels, isYellow } from '#test/support/decoded.ts';
import { exportText, saveChange } from '#test/support/editing.ts';
import { fixture } from '#test/support/fixture.ts';
import { expectSpeech, prepare, save, speech } from '#test/support/media.ts';
import { testModel } from '#test/support/model.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { keysWith, minutesFromNow, sweepAfter } from '#test/support/storage.ts';
import { eventually, type User } from '#test/support/user.ts';
import {
  blockLane,
  download,
  expectRefusal,
  jobEnd,
  outcomesOf,
  useApp,
} from './support/harness.ts';

const app = await useApp({ env: { ...ALLOW_LOOPBACK, CUEWRIGHT_FIRST_ADMIN: '*' } });
const admin = await app.signUp({ plan: 'pro' });

const TEXT = transcriptOf('[500] One two three. [1000] Four five six. [1000] Seven eight.');
const SECOND_SENTENCE = { startMs: TEXT.words[3].startMs, endMs: TEXT.words[5].endMs };
const FILM = video({ durationMs: 9000, size: [320, 180] }, 'mp4', speech);

/** A real recording, with a known text. */
async function transcribed(user: User, path = FILM) {
  const { id } = await user.transcribe(path, { language: 'en' });
  await saveChange(user, { id }, ({ durationMs }) => ({ ...TEXT, durationMs }));
  return { id };
}

function ended(user: User, { id: renderId, transcription_id: id }) {
  return eventually(async () => {
    const render = await user.api('getRender', { id, renderId });
    return isJobOver(render) && render;
  });
}
const fetched = async ({ url }) => save(Buffer.from(await (await fetch(url)).arrayBuffer()));
const keysOf = (render) => keysWith(app, `renders/${render.id}`);
const laneIsFree = () =>
  eventually(async () => (await slotHolders(app.runtime, 'renders')).length === 0);

/** Renders wait for as long as `work` takes. */
async function whileBlocked<Result>(work: () => Promise<Result>) {
  await laneIsFree();
  await blockLane(app, 'renders');
  return work().finally(() => sweepAfter(app, 0));
}

describe('clips', () => {
  it('are kept with their file, saved once, and never over a newer change', async () => {
    const { id } = await seedTranscription(app, admin, { transcript: TEXT });
    const clip = Clip.parse({ id: 'one', name: 'Opening', struck: [SECOND_SENTENCE] });
    const saved = await admin.api('saveClip', { id, clip });
    expect(await admin.api('saveClip', { id, clip })).toEqual(saved);
    await expectRefusal(
      admin.api('saveClip', { id, clip: { ...clip, name: 'Stale' } }),
      'WRONG_STATE',
    );
    await expectRefusal(
      admin.api('saveClip', { id, clip: { ...saved, startMs: 9, endMs: 9 } }),
      'INVALID_REQUEST',
    );
    expect((await admin.api('listClips', { id })).clips).toEqual([{ ...clip, version: 1 }]);

    const srt = await exportText(admin, { id, clipId: 'one', format: 'srt' });
    expect(srt).not.toContain('five');
    expect(await exportText(admin, { id, format: 'srt' })).toContain('five');
    expect((await admin.api('listRevisions', { id })).revisions).toHaveLength(1);
  });

  it("have a workspace's own looks, which leave its presets alone", async () => {
    const { id } = await admin.api('createWorkspace', { name: 'Studio' });
    await expectRefusal(
      admin.api('saveLook', { id, look: BUILT_IN_LOOKS.bold }),
      'INVALID_REQUEST',
      /our own looks/,
    );
    await admin.api('saveLook', { id, look: { ...BUILT_IN_LOOKS.bold, name: 'ours' } });
    await admin.api('saveLook', { id, look: { ...BUILT_IN_LOOKS.paper, name: 'Ours' } });
    await admin.api('deletePreset', { id, label: 'Ours' });
    expect((await admin.api('listLooks', { id })).looks).toEqual([
      { ...BUILT_IN_LOOKS.paper, name: 'Ours' },
    ]);
    expect((await admin.api('deleteLook', { id, name: 'Ours' })).looks).toEqual([]);
  });
});

describe("a plan's renders", () => {
  it('are counted exactly, and one that is cancelled or fails costs nothing', async () => {
    const user = await app.signUp();
    const { id } = await seedTranscription(app, user);
    const left = async () => (await user.api('listRenders', { id })).leftToday;
    const [last] = await whileBlocked(async () => {
      const calls = Array.from({ length: 7 }, () => user.api('startRender', { id }));
      expect(await outcomesOf(calls)).toEqual([
        ...Array(2).fill('DAILY_LIMIT_REACHED'),
        ...Array(5).fill('ok'),
      ]);
      const [kept, ...others] = (await user.api('listRenders', { id })).renders;
      for (const render of others) await user.api('deleteRender', { id, renderId: render.id });
      expect([await left(), await keysOf(others[0])]).toEqual([4, []]);
      return [kept];
    });
    // Its original is no recording at all.
    expect(await ended(user, last)).toMatchObject({
      status: 'failed',
      url: null,
      error_message: expect.stringMatching(/^This file/),
    });
    expect([await left(), await keysOf(last)]).toEqual([5, []]);
  });

  it('have a length that an admin can change, and that a released row or client leaves as it is', async () => {
    const user = await app.signUp();
    const { id } = await seedTranscription(app, user, {
      transcript: { ...TEXT, durationMs: 11 * 60_000 },
    });
    const { daily_render_limit, max_render_minutes, ...released } = DEFAULT_LIMITS.free;
    await putItem(app.runtime, { table: 'SITE_TABLE', pk: 'upload-limits', sk: 'free' }, released);
    await expectRefusal(user.api('startRender', { id }), 'FILE_TOO_LONG', /up to 10 minutes/);

    await admin.api('setUploadLimits', { ...released, max_render_minutes: 2 });
    await admin.api('setUploadLimits', released);
    await expectRefusal(
      user.api('startRender', { id, cut: { endMs: 180_000 } }),
      'FILE_TOO_LONG',
      /2 minutes/,
    );
    await admin.api('setUploadLimits', DEFAULT_LIMITS.free);
  });
});

describe.runIf(await testModel())('a render', () => {
  let file: { id: string };
  beforeAll(async () => void (file = await transcribed(admin)));

  it('has the captions of the moment it was asked for, and does not hold up a transcription', async () => {
    const clip = {
      id: 'short',
      name: '../"Short"',
      endMs: 6000,
      struck: [SECOND_SENTENCE],
      look: BUILT_IN_LOOKS.bold,
    };
    await admin.api('saveClip', { ...file, clip });
    const started = await whileBlocked(async () => {
      const render = await admin.api('startRender', { ...file, clipId: 'short' });
      await saveChange(admin, file, (now) =>
        correctText(now, [{ from: 0, to: 1, text: 'Changed' }]),
      );
      expect((await admin.transcribe(fixture('speech.mp3'), { language: 'en' })).status).toBe(
        'completed',
      );
      expect((await admin.api('listRenders', file)).renders).toMatchObject([
        { status: 'pending', percent: 0 },
      ]);
      return render;
    });

    const render = await ended(admin, started);
    expect(render).toMatchObject({
      status: 'succeeded',
      revision: 2,
      percent: 100,
      file_name: expect.stringMatching(/^[^/]*Short[^/]*\.mp4$/),
    });
    expect(await download({ url: render.subtitlesUrl })).toMatch(
      /One two three\.[^]*Seven eight\./,
    );
    const path = await fetched(render);
    const { pictures, pictureCount } = decode(path, (index) => index === 15);
    expect(readFileSync(path)).toHaveLength(render.bytes);
    expect(pictureCount).toBe(Math.round(render.duration_ms / 40));
    expect(findPixels(pictures[0], isYellow).count).toBeGreaterThan(20);
    await expect.poll(() => keysOf(render)).toHaveLength(3);
  });

  it('goes on from its last part after a crash', async () => {
    const started = await whileBlocked(async () => {
      const { id } = await admin.api('startRender', {
        ...file,
        cut: { framing: { aspect: '1:1' } },
      });
      const ref = { user_id: admin.id, id };
      // Its sound, and three parts of one frame each.
      for (let step = 0; step < 4; step++) {
        const { update } = await takeRenderStep(app.runtime, await getJob(app.runtime, ref), 0);
        await updateJob(app.runtime, ref, update);
      }
      return admin.api('getRender', { ...file, renderId: id });
    });
    await eventually(
      async () => (await admin.api('getRender', { ...file, renderId: started.id })).percent > 10,
    );
    await app.restart('SIGKILL');

    const path = await fetched(await ended(admin, started));
    const { parts } = JSON.parse(
      (await getJob(app.runtime, { user_id: admin.id, id: started.id })).cursor,
    );
    expect(parts).toEqual(['0-1', '1-2', '2-3', '3-end']);
    expect(decode(path, () => false).pictureCount).toBe(Math.round(started.duration_ms / 40));
    expectSpeech((await prepare(path)).sound);
  });

  it('stops when it is cancelled, and leaves nothing', async () => {
    const render = await admin.api('startRender', {
      ...file,
      cut: { framing: { aspect: '9:16', fit: 'blur' } },
    });
    await eventually(
      async () => (await getJob(app.runtime, { user_id: admin.id, id: render.id })).cursor !== null,
    );
    await admin.api('deleteRender', { ...file, renderId: render.id });
    await laneIsFree();
    await expectRefusal(admin.api('getRender', { ...file, renderId: render.id }), 'NOT_FOUND');
    expect(await keysOf(render)).toEqual([]);
  });

  it('can be an MP3, or the original with a track for each version, and expires', async () => {
    await admin.api('createVersion', { ...file, name: 'Deutsch', language: 'de', start: 'copy' });
    const mp3 = await ended(
      admin,
      await admin.api('startRender', { ...file, kind: 'mp3', cut: { endMs: 2000 } }),
    );
    expect(decode(await fetched(mp3)).sound).toHaveLength(2 * 48_000);

    await expectRefusal(
      admin.api('startRender', { ...file, kind: 'soft-mkv', cut: { endMs: 2000 } }),
      'INVALID_REQUEST',
      /whole video/,
    );
    const soft = await ended(
      admin,
      await admin.api('startRender', { ...file, kind: 'soft-mkv', allVersions: true }),
    );
    const { streams } = decode(await fetched(soft), () => false);
    expect(streams.slice(2).map(({ language }) => language)).toEqual(['eng', 'ger']);

    const job = await getJob(app.runtime, { user_id: admin.id, id: soft.id });
    const updated_at = minutesFromNow(-2 * 24 * 60 - 1).toISOString();
    await putItem(
      app.runtime,
      { table: 'USERS_TABLE', pk: admin.id, sk: `job#${job.id}` },
      { ...job, updated_at },
    );
    await expectRefusal(
      admin.api('getRender', { ...file, renderId: soft.id }),
      'NOT_FOUND',
      /kept for 2 days/,
    );
  });

  it('is a step of an automation, whose later steps wait for it', async () => {
    const receiver = await startReceiver();
    const webhook = await admin.api('createWebhook', {
      name: 'Editor',
      url: receiver.url,
      events: [],
    });
    const steps = [
      { id: 'render', type: 'export', formats: ['srt'], video: { kind: 'video', few_words: 2 } },
      { id: 'send', type: 'send', webhook_id: webhook.id },
    ];
    const automation = await admin.api('createAutomation', {
      name: 'Burn in',
      steps,
      triggers: [],
    });
    const { id: runId } = await admin.api('runAutomation', {
      ...file,
      automationId: automation.id,
    });
    await eventually(async () => isOver((await admin.api('getRun', { ...file, runId })).status));

    const [render] = JSON.parse(receiver.calls[0].body).data.renders;
    expect(decode(await fetched(render), () => false).streams.map(({ codec }) => codec)).toEqual([
      'h264',
      'aac',
    ]);
  });

  it('shows sound over its image, says why it is refused once the original is freed, and goes with its file', async () => {
    const { url: image } = (await admin.api('getThumbnails', { ids: file.id })).thumbnails[0];
    const base64 = readFileSync(await fetched({ url: image })).toString('base64');
    const user = await app.signUp();
    const sound = await transcribed(user, fixture('speech.mp3'));
    expect((await user.api('getThumbnails', { ids: `${sound.id},${file.id}` })).thumbnails).toEqual(
      [],
    );
    await user.api('setBackdrop', { ...sound, contentType: 'image/webp', base64 });
    await user.api('saveClip', {
      ...sound,
      clip: { id: 'a', name: 'A', endMs: 300, backdrop: { usesImage: true } },
    });
    const render = await ended(user, await user.api('startRender', { ...sound, clipId: 'a' }));
    const [picture] = decode(await fetched(render), (index) => index === 0).pictures;
    expect(colourAt(picture, 0.1, 0.1)).toEqual(Array(3).fill(expect.closeTo(78, -1.3)));

    await jobEnd(user, await user.api('freeUpSpace', sound));
    await expectRefusal(user.api('startRender', sound), 'WRONG_STATE', /removed to free up space/);
    await user.api('deleteTranscription', { transcriptionId: sound.id });
    expect(await keysWith(app, sound.id)).toEqual([]);
  });
});

describe.runIf(await testModel())("a video that browsers can't play", () => {
  const tape = video({ codec: 'mpeg2video', durationMs: 9000, size: [960, 544] }, 'mpegts', speech);
  const previewOf = (file) =>
    eventually(async () => {
      const { playback, isPreviewComing } = await admin.api('getMedia', file);
      return !isPreviewComing && playback;
    });

  it('gets a small copy after its transcript, on the same clock', async () => {
    const file = await whileBlocked(async () => {
      const { id, has_thumbnail } = await admin.transcribe(tape, { language: 'en' });
      expect(has_thumbnail).toBe(true);
      expect(await admin.api('getMedia', { id })).toMatchObject({
        playback: { hasVideo: false },
        isPreviewComing: true,
      });
      return { id };
    });
    const playback = await previewOf(file);
    const path = await fetched(playback);
    expect(playback).toMatchObject({ hasVideo: true, contentType: 'video/mp4' });
    expect(decode(path, (index) => index === 0).pictures).toMatchObject([
      { width: 846, height: 480 },
    ]);
    expectSpeech((await prepare(path)).sound, { withinMs: 15, likeness: 0.8 });
    await expect
      .poll(async () => (await keysWith(app, file.id)).filter((key) => /parts|playback/.test(key)))
      .toEqual([]);
  });

  it('from a released version gets its thumbnail when it is first opened', async () => {
    const { id } = await admin.transcribe(FILM, { language: 'en' });
    await changeRecord(
      app.runtime,
      { user_id: admin.id, id },
      ({ has_picture, has_thumbnail, ...released }) => released,
    );
    await admin.api('getMedia', { id });
    await admin.waitFor(id, ({ has_thumbnail }) => has_thumbnail === true);
    expect((await previewOf({ id })).hasVideo).toBe(true);
  });
});
