// Which of a feed's episodes are new. A feed that moves to another host may change every id and
// address, and some change their addresses on each request, so an episode is known by several marks.
import { createHash } from 'node:crypto';
import type { Episode } from '#core/records/link-preview.ts';
import { fold } from '#core/search/fold.ts';
import type { StoredPodcast } from '../../store/podcasts.ts';

type Memory = StoredPodcast['memory'];

/** A feed lists at most a thousand episodes, each with four marks. */
const MOST_MARKS = 6000;
/** An episode is often dated when it was made, and published some days later. */
const BACKDATED_MS = 14 * 24 * 3600_000;
/** More at once are no new episodes, whatever the feed says. A whole season is fewer. */
const MOST_AT_ONCE = { asUsual: 25, afterRewriting: 3 };

export const NOTHING_SEEN: Memory = { marks: [], newest_at: null };

function mark(...parts: (string | null)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 10);
}

/** Either of these says for sure that two entries are one episode. */
function sureMarks({ guid, url, title, published_at }: Episode): string[] {
  const id = guid === undefined ? mark('address', url, published_at) : mark('id', guid);
  return published_at === null ? [id] : [id, mark('dated', fold(title), published_at)];
}

/** These say so only in a feed that has been rewritten: a daily bulletin may keep both. */
function likelyMarks({ url, title }: Episode): string[] {
  const fileName = new URL(url).pathname.split('/').at(-1) ?? '';
  return [mark('title', fold(title)), mark('file', fileName)];
}

/** Gives a test of whether an episode has been seen. A mark that several have tells none apart. */
function seenBy(
  marksOf: (episode: Episode) => string[],
  episodes: Episode[],
  { marks }: Memory,
): (episode: Episode) => boolean {
  const [once, shared] = [new Set<string>(), new Set<string>()];
  for (const each of episodes.flatMap(marksOf)) (once.has(each) ? shared : once).add(each);
  const seen = new Set(marks);
  return (episode) => {
    const telling = marksOf(episode).filter((each) => !shared.has(each));
    return (telling.length > 0 ? telling : marksOf(episode)).some((each) => seen.has(each));
  };
}

interface News {
  /** Oldest first. */
  fresh: Episode[];
  /** How many looked new, but were too many to believe. */
  doubtedCount: number;
}

/** `episodes` are the feed's, newest first. */
export function newEpisodes(episodes: Episode[], memory: Memory): News {
  const isSurelySeen = seenBy(sureMarks, episodes, memory);
  const isLikelySeen = seenBy(likelyMarks, episodes, memory);
  const unknown = episodes.filter((episode) => !isSurelySeen(episode));
  const isRewritten = episodes.length > 1 && unknown.length === episodes.length;

  const newestMs = memory.newest_at === null ? -Infinity : Date.parse(memory.newest_at);
  const afterMs = isRewritten ? newestMs : newestMs - BACKDATED_MS;
  const isRecent = ({ published_at }: Episode): boolean =>
    published_at === null || Date.parse(published_at) > afterMs;
  // An episode that is put up again, with a new id and date, is no later than what has been seen.
  const mayBeOld = ({ published_at }: Episode): boolean =>
    isRewritten || (published_at !== null && Date.parse(published_at) <= newestMs);

  const candidates = unknown.filter(
    (each) => isRecent(each) && !(mayBeOld(each) && isLikelySeen(each)),
  );
  const byUrl = new Map(candidates.toReversed().map((episode) => [episode.url, episode]));
  const isBelievable = byUrl.size <= MOST_AT_ONCE[isRewritten ? 'afterRewriting' : 'asUsual'];
  return isBelievable
    ? { fresh: [...byUrl.values()], doubtedCount: 0 }
    : { fresh: [], doubtedCount: byUrl.size };
}

/** What has left the feed is remembered too, as far as there is room, since it may come back. */
export function remember(episodes: Episode[], memory: Memory, now: Date): Memory {
  const marks = episodes.flatMap((episode) => [...sureMarks(episode), ...likelyMarks(episode)]);
  const dates = [memory.newest_at, ...episodes.map(({ published_at }) => published_at)].filter(
    (date) => date !== null,
  );
  // A date in the future would hide everything before it.
  const past = dates.filter((date) => date <= now.toISOString());
  return {
    marks: [...new Set([...marks, ...memory.marks])].slice(0, MOST_MARKS),
    newest_at: past.sort().at(-1) ?? null,
  };
}
