import { ApiError } from '#core/api/errors.ts';
import { countLookUp } from '#lambdas/domain/imports/preview.ts';
import { lookForEpisodes } from '#lambdas/domain/podcasts/check.ts';
import { presentPodcast } from '#lambdas/domain/podcasts/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getPodcast } from '#lambdas/store/podcasts.ts';

export const checkPodcast: Handler<'checkPodcast'> = async (
  { runtime, gate },
  { id, podcastId },
) => {
  const { workspace } = await gate.openWorkspace(id);
  const before = await getPodcast(runtime, { ...workspace, id: podcastId });
  await countLookUp(runtime, gate.actorId);
  const podcast = before && (await lookForEpisodes(runtime, before, new Date()));
  if (!podcast) throw new ApiError('NOT_FOUND', 'Podcast not found');
  return presentPodcast(runtime, podcast);
};
