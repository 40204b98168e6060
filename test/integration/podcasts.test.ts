import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { handler } from '#lambdas/schedules/podcasts.ts';
import { DEFAULT_LIMITS } from '#core/plans/limits.ts';
import { setLimits } from '#lambdas/store/limits.ts';
import { podcastsIn } from '#lambdas/store/podcasts.ts';
import { fixture } from '#test/support/fixture.ts';
import { testModel } from '#test/support/model.ts';
import { minutesFromNow, scheduledAt } from '#test/support/storage.ts';
import type { User } from '#test/support/user.ts';
import { expectRefusal, jobEnd, useApp } from './support/harness.ts';
import { webServer } from './support/web-server.ts';

const app = await useApp({ env: { CUEWRIGHT_ALLOWED_PRIVATE_HOSTS: '127.0.0.1' } });
const MP3 = readFileSync(fixture('speech.mp3'));
const feeds = new Map<string, string[]>();
const host = await webServer((response, { path }) => {
  const items = feeds.get(path);
  if (items) response.end(`<rss><channel><title>The show</title>${items.join('')}</channel></rss>`);
  else if (path.startsWith('/episode')) response.end(MP3);
  else response.writeHead(404).end();
});
afterAll(host.close);

const item = (number: number, { guid = `id-${number}`, file = `episode-${number}` } = {}) =>
  `<item><title>Episode ${number}</title><guid>${guid}</guid><enclosure url="/${file}.mp3"/>
  <pubDate>${new Date(Date.UTC(2025, 0, number)).toUTCString()}</pubDate></item>`;

let hoursPassed = 0;
async function anHourLater() {
  const run = handler.withEnvironment(await app.environmentOf('schedules/podcasts'));
  const event = scheduledAt(minutesFromNow(60 * ++hoursPassed));
  // A schedule is now and then started twice.
  await Promise.all([run(event), run(event)]);
}

async function follower(choose: (user: User, id: string) => Promise<object> = async () => ({})) {
  const user = await app.signUp();
  const { id } = await user.api('createWorkspace', { name: 'Listening' });
  const path = `/feed-${user.id}`;
  feeds.set(path, [item(1), item(2)]);
  const request = { id, url: host.origin + path, ...(await choose(user, id)) };
  const { id: podcastId } = await user.api('followPodcast', request);
  return {
    user,
    request,
    ref: { id, podcastId },
    publish: (items?: string[]) => (items ? feeds.set(path, items) : feeds.delete(path)),
    podcast: async () => (await user.api('listPodcasts', { id })).podcasts[0],
    files: async () => (await user.api('listTranscriptions', { workspaceId: id })).transcriptions,
  };
}

it.runIf(await testModel())(
  'imports each new episode once, into its folder, with its automation',
  async () => {
    const { user, request, ref, publish, podcast, files } = await follower(async ({ api }, id) => {
      const steps = [{ id: 'tag', type: 'tag', tags: ['heard'] }];
      return {
        folderId: (await api('createFolder', { id, name: 'The show' })).id,
        automationId: (
          await api('createAutomation', { name: 'Tag', workspace_id: id, steps, triggers: [] })
        ).id,
      };
    });
    expect((await user.api('followPodcast', request)).id).toBe(ref.podcastId);

    publish([item(1), item(2), item(3)]);
    await anHourLater();
    publish(
      [1, 2, 3].map((number) =>
        item(number, { guid: `moved-${number}`, file: `episode-moved-${number}` }),
      ),
    );
    await anHourLater();

    await expect.poll(files, { timeout: 120_000 }).toMatchObject([
      {
        original_filename: 'Episode 3',
        file_extension: 'mp3',
        status: 'completed',
        folder_id: request.folderId,
        tags: ['heard'],
      },
    ]);
    expect(await podcast()).toMatchObject({
      title: 'The show',
      problem: null,
      episodes: [{ status: 'completed' }],
    });
    expect((await user.api('getUsage', {})).count).toBe(1);

    await user.api('deleteTranscription', { transcriptionId: (await files())[0].id });
    await user.api('checkPodcast', ref);
    expect(await files()).toEqual([]);
  },
);

it('shows a feed that has gone and an episode that fails, and does without a folder that was deleted', async () => {
  const { user, request, ref, publish, podcast } = await follower(async ({ api }, id) => ({
    folderId: (await api('createFolder', { id, name: 'Gone' })).id,
  }));
  publish(undefined);
  expect((await user.api('checkPodcast', ref)).problem).toMatch(/404/);

  await user.api('deleteFolder', request);
  publish([item(2), item(3, { file: 'missing' })]);
  await anHourLater();
  await expect.poll(podcast).toMatchObject({
    problem: null,
    episodes: [{ title: 'Episode 3', status: 'failed', problem: expect.stringContaining('404') }],
  });
});

it('keeps an episode waiting until the plan has room', async () => {
  const { user, ref, publish, files } = await follower();
  await setLimits(app.runtime, { ...DEFAULT_LIMITS.free, daily_transcription_limit: 0 });
  publish([item(2), item(3, { file: 'missing' })]);
  expect(await user.api('checkPodcast', ref)).toMatchObject({
    problem: 'Daily limit reached',
    waiting_count: 1,
  });

  await setLimits(app.runtime, DEFAULT_LIMITS.free);
  expect(await user.api('checkPodcast', ref)).toMatchObject({ problem: null, waiting_count: 0 });
  expect(await files()).toHaveLength(1);
});

it('follows only a feed, and no longer than its workspace lasts', async () => {
  const { user, request, ref } = await follower();
  await expectRefusal(
    user.api('followPodcast', { ...request, url: `${host.origin}/episode.mp3` }),
    'BAD_ADDRESS',
    /not to a podcast/,
  );
  await jobEnd(user, (await user.api('deleteWorkspace', { workspaceId: ref.id })).job);
  expect(await podcastsIn(app.runtime, { user_id: user.id, workspace_id: ref.id })).toEqual([]);
});
