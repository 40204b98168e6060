import { createHash } from 'node:crypto';
import { ApiError } from '#core/api/errors.ts';
import { MAX_PODCASTS } from '#core/records/podcast.ts';
import { personOf } from '#lambdas/domain/account/profiles.ts';
import { findAutomationFor } from '#lambdas/domain/automations/automations.ts';
import { countLookUp } from '#lambdas/domain/imports/preview.ts';
import { CHECK_AFTER_MINUTES, fetchFeed } from '#lambdas/domain/podcasts/check.ts';
import { NOTHING_SEEN, remember } from '#lambdas/domain/podcasts/new-episodes.ts';
import { presentPodcast } from '#lambdas/domain/podcasts/present.ts';
import { minutesAfter } from '#lambdas/domain/transcription/lifecycle.ts';
import { findPlace } from '#lambdas/domain/transcription/place.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { addPodcast, countPodcastsOf, getPodcast } from '#lambdas/store/podcasts.ts';

/** Whatever the feed holds now counts as seen. */
export const followPodcast: Handler<'followPodcast'> = async (
  { runtime, caller, gate },
  { id: workspaceId, url, ...choices },
) => {
  const { workspace } = await gate.openWorkspace(workspaceId);
  await findPlace(runtime, workspace, choices.folderId);
  if (choices.automationId) await findAutomationFor(runtime, workspace, choices.automationId);

  // One address is followed once, however often the request is sent.
  const id = createHash('sha256').update(url).digest('hex').slice(0, 24);
  const isNew = !(await getPodcast(runtime, { ...workspace, id }));
  if (isNew && (await countPodcastsOf(runtime, workspace.user_id)) >= MAX_PODCASTS) {
    throw new ApiError('TOO_MANY', `An account's workspaces can follow ${MAX_PODCASTS} podcasts.`);
  }
  await countLookUp(runtime, gate.actorId);
  const { title, episodes } = await fetchFeed(runtime, url);

  const now = new Date();
  const podcast = await addPodcast(runtime, {
    ...workspace,
    id,
    url,
    title,
    choices,
    followed_by: personOf(caller.profile),
    memory: remember(episodes, NOTHING_SEEN, now),
    waiting: [],
    recent: [],
    problem: null,
    checked_at: now.toISOString(),
    check_at: minutesAfter(now, CHECK_AFTER_MINUTES.asUsual),
    version: 0,
  });
  return presentPodcast(runtime, podcast);
};
