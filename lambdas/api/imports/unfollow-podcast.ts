import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { removePodcast } from '#lambdas/store/podcasts.ts';

export const unfollowPodcast: Handler<'unfollowPodcast'> = async (
  { runtime, gate },
  { id, podcastId },
) => {
  const { workspace } = await gate.openWorkspace(id);
  await removePodcast(runtime, { ...workspace, id: podcastId });
  return { success: true };
};
