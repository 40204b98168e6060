// One look at a followed feed. Every step can be repeated, and two checks may run at once.
import { ApiError } from '#core/api/errors.ts';
import type { Feed } from '#core/records/link-preview.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { changePodcast, type PodcastRef, type StoredPodcast } from '../../store/podcasts.ts';
import { lookUp } from '../imports/preview.ts';
import { nextTranscriptionId } from '../transcription/create.ts';
import { minutesAfter } from '../transcription/lifecycle.ts';
import { importWaiting, withRecent } from './import-episodes.ts';
import { newEpisodes, remember } from './new-episodes.ts';

/** A little under an hour and a quarter of one, so that the schedule doesn't just miss them. */
export const CHECK_AFTER_MINUTES = { asUsual: 55, whileEpisodesWait: 10 };
/** Their addresses have to fit the item. */
const MOST_WAITING = 50;

export async function fetchFeed(runtime: Runtime, url: string): Promise<Feed> {
  const found = await lookUp(runtime, url);
  if (found.kind === 'feed') return found;
  throw new ApiError('BAD_ADDRESS', 'This link leads to a file, and not to a podcast feed.');
}

function leftOut(podcast: StoredPodcast, count: number, reason: string): StoredPodcast {
  if (count === 0) return podcast;
  const title = count === 1 ? 'An episode' : `${count} episodes`;
  const problem = `${reason} Import any that you want with "From a link".`;
  return withRecent(podcast, { title, transcription_id: null, problem });
}

function withNews(podcast: StoredPodcast, { title, episodes }: Feed, now: Date): StoredPodcast {
  const { fresh, doubtedCount } = newEpisodes(episodes, podcast.memory);
  const added = fresh.map(({ title, url }) => ({
    title,
    url,
    transcription_id: nextTranscriptionId(),
  }));
  const waiting = [...podcast.waiting, ...added];
  const next = {
    ...podcast,
    title,
    memory: remember(episodes, podcast.memory, now),
    waiting: waiting.slice(-MOST_WAITING),
  };
  const believed = leftOut(
    next,
    doubtedCount,
    'Too many came at once: the feed may have rewritten its past.',
  );
  return leftOut(believed, waiting.length - next.waiting.length, `Only ${MOST_WAITING} can wait.`);
}

/** Gives the message of a refusal, and rethrows whatever is our own fault. */
function problemOf(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  throw error;
}

export async function lookForEpisodes(
  runtime: Runtime,
  podcast: PodcastRef & { url: string },
  now: Date,
): Promise<StoredPodcast | undefined> {
  const feedProblem = await fetchFeed(runtime, podcast.url).then(async (feed) => {
    await changePodcast(runtime, podcast, (current) => withNews(current, feed, now));
    return null;
  }, problemOf);
  const importProblem = await importWaiting(runtime, podcast).then(() => null, problemOf);

  return changePodcast(runtime, podcast, (current) => {
    const minutes =
      CHECK_AFTER_MINUTES[current.waiting.length > 0 ? 'whileEpisodesWait' : 'asUsual'];
    return {
      ...current,
      problem: feedProblem ?? importProblem,
      checked_at: now.toISOString(),
      check_at: minutesAfter(now, minutes),
    };
  });
}
