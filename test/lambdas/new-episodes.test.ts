import { expect, it } from 'vitest';
import { newEpisodes, NOTHING_SEEN, remember } from '#lambdas/domain/podcasts/new-episodes.ts';

const NOW = new Date('2027-01-01');
const week = (number: number) => new Date(Date.UTC(2025, 0, 7 * number)).toISOString();

const episode = (number: number) => ({
  title: `Episode ${number}`,
  url: `https://old.example.com/${number}.mp3`,
  guid: `old-${number}`,
  published_at: week(number),
  duration_seconds: null,
});

/** Newest first, as a feed is read. */
const upTo = (count: number, change: (number: number) => object = () => ({})) =>
  Array.from({ length: count }, (_, index) => ({
    ...episode(count - index),
    ...change(count - index),
  }));

function news(before, after) {
  const { fresh, doubtedCount } = newEpisodes(after, remember(before, NOTHING_SEEN, NOW));
  return doubtedCount || fresh.map(({ title }) => Number(/\d+/.exec(title)?.[0]));
}

const newIds = (number: number) => ({ guid: `new-${number}` });
const newHost = (number: number) => ({
  ...newIds(number),
  url: `https://new.example.com/x${number}.mp3`,
});
const undated = () => ({ published_at: null });

it.each([
  ['nothing else changed', () => ({})],
  ['every id changed', newIds],
  ['the ids are gone', () => ({ guid: undefined })],
  ['every id and address changed', newHost],
  ['the titles did too', (number) => ({ ...newHost(number), title: `#${number}` })],
  ['the dates did too', (number) => ({ ...newHost(number), published_at: week(number + 50) })],
  ['the dates are gone too', (number) => ({ ...newHost(number), ...undated() })],
  ['the titles were edited', (number) => ({ title: `Episode ${number} (rerun)` })],
])('finds just the new episodes where %s', (_what, change) => {
  expect(news(upTo(40), upTo(40, change))).toEqual([]);
  expect(news(upTo(40), upTo(42, change))).toEqual([41, 42]);
});

it('believes nothing of a feed in which all that marks an episode has changed', () => {
  const everything = (number) => ({
    ...newHost(number),
    title: `#${number}`,
    published_at: week(number + 50),
  });
  expect(news(upTo(40), upTo(41, everything))).toBe(41);
});

it('is not misled by addresses that change with each request, in a feed with no ids', () => {
  const signed = (mark: string) => (number) => ({
    guid: undefined,
    url: `https://example.com/get?id=${number}&s=${mark}`,
  });
  expect(news(upTo(5, signed('a')), upTo(6, signed('b')))).toEqual([6]);
});

it('takes a bulletin that keeps its title and its address', () => {
  const bulletin = (number) => ({
    ...episode(number),
    title: 'News at 9',
    url: 'https://example.com/latest.mp3',
  });
  expect(news([bulletin(1)], [bulletin(2)])).toEqual([9]);
  expect(news([bulletin(1)], [bulletin(1)])).toEqual([]);
});

it('takes a season at once and a backdated episode, but not an archive that is opened', () => {
  expect(news(upTo(3), upTo(15))).toHaveLength(12);
  expect(
    news(
      upTo(10).filter(({ guid }) => guid !== 'old-9'),
      upTo(10),
    ),
  ).toEqual([9]);
  expect(news(upTo(40).slice(0, 5), upTo(40))).toEqual([]);
});

it('takes a new episode in a feed with no dates, or with a date in the future', () => {
  expect(news(upTo(5, undated), upTo(6, undated))).toEqual([6]);
  const misdated = (number) => (number === 1 ? { published_at: week(900) } : {});
  expect(news(upTo(5, misdated), upTo(6, misdated))).toEqual([6]);
});

it('remembers an episode that left the feed for a while', () => {
  const memory = remember(upTo(4), remember(upTo(5), NOTHING_SEEN, NOW), NOW);
  expect(newEpisodes(upTo(5), memory).fresh).toEqual([]);
});
