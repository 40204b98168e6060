import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { checkPodcast } from './check-podcast.ts';
import { followPodcast } from './follow-podcast.ts';
import { importLink } from './import-link.ts';
import { listPodcasts } from './list-podcasts.ts';
import { previewLink } from './preview-link.ts';
import { unfollowPodcast } from './unfollow-podcast.ts';

export const handler = serveApi<'imports'>({
  checkPodcast,
  followPodcast,
  importLink,
  listPodcasts,
  previewLink,
  unfollowPodcast,
});
