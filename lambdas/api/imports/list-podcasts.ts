import { presentPodcast } from '#lambdas/domain/podcasts/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { podcastsIn } from '#lambdas/store/podcasts.ts';

export const listPodcasts: Handler<'listPodcasts'> = async ({ runtime, gate }, { id }) => {
  const { workspace } = await gate.openWorkspace(id);
  const stored = await podcastsIn(runtime, workspace);
  const byTitle = stored.toSorted((a, b) => a.title.localeCompare(b.title));
  return { podcasts: await Promise.all(byTitle.map((each) => presentPodcast(runtime, each))) };
};
