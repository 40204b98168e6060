// Reads a podcast's RSS or Atom feed. Few are well formed, so nothing here insists on it.
import { decodeHTMLAttribute } from 'entities';
import { XMLParser } from 'fast-xml-parser';
import { z } from 'zod';
import { decodeText } from '#core/formats/read/decode-text.ts';
import type { Episode, Feed } from '#core/records/link-preview.ts';
import { WebAddress } from '#core/records/web-address.ts';
import { OutboundError } from '../outbound/errors.ts';
import { addressFrom } from '../outbound/request.ts';
import { asName } from './file-name.ts';

/** As many as one answer of the API is sure to hold. */
const MAX_EPISODES = 1000;
/** The parser's time and memory go by tags, not by bytes. This many take it about a second. */
const MAX_TAGS = 500_000;

/** Every element becomes a list of objects, with its text and attributes as fields. */
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  alwaysCreateTextNode: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  parseTagValue: false,
  trimValues: false,
  // Feeds use HTML's entities too, even in CDATA, so they are decoded as HTML's are.
  processEntities: false,
  // Show notes are most of a feed, and are often raw HTML.
  stopNodes: ['description', 'content:encoded', 'itunes:summary', 'summary', 'content'].map(
    (name) => `*.${name}`,
  ),
});

const Element = z.record(z.string(), z.unknown());
type Element = z.infer<typeof Element>;
const Elements = z.array(Element).catch([]);

function children(parent: Element | undefined, ...names: string[]): Element[] {
  return names.flatMap((name) => Elements.parse(parent?.[name]));
}

function field(element: Element, name: string): string {
  const value = element[name];
  return typeof value === 'string' ? decodeHTMLAttribute(value).trim() : '';
}

function textOf(parent: Element, ...names: string[]): string {
  const texts = children(parent, ...names).map((child) => field(child, '#text'));
  return texts.find(Boolean) ?? '';
}

function mediaOf(item: Element, feedUrl: URL): string | undefined {
  const groups = children(item, 'media:group');
  const attached = [
    ...children(item, 'enclosure'),
    ...children(item, 'link').filter((link) => field(link, '@rel') === 'enclosure'),
    ...[item, ...groups].flatMap((parent) => children(parent, 'media:content')),
  ];
  const isMedia = (element: Element): boolean =>
    !/^(image|text|document)|pdf|flash/i.test(field(element, '@type') || field(element, '@medium'));

  return attached
    .filter(isMedia)
    .map((element) => field(element, '@url') || field(element, '@href'))
    .filter((address) => address !== '' && URL.canParse(address, feedUrl.href))
    .map((address) => addressFrom(address, feedUrl).href)
    .find((address) => WebAddress.safeParse(address).success);
}

/** `3725`, `62:05` or `1:02:05`. */
function secondsOf(clock: string): number | null {
  if (!/^\d{1,6}(:\d{1,2}){0,2}(\.\d+)?$/.test(clock)) return null;
  return Math.round(clock.split(':').reduce((sum, part) => sum * 60 + Number(part), 0)) || null;
}

function momentOf(text: string): string | null {
  const date = new Date(text);
  const year = date.getUTCFullYear();
  return year > 1900 && year < 10_000 ? date.toISOString() : null;
}

function episodeOf(item: Element, feedUrl: URL): Episode[] {
  const url = mediaOf(item, feedUrl);
  if (!url) return [];
  const title = asName(textOf(item, 'title', 'itunes:title')) || 'Untitled episode';
  const published_at = momentOf(textOf(item, 'pubDate', 'published', 'dc:date', 'updated'));
  const guid = asName(textOf(item, 'guid', 'id')) || undefined;
  const duration_seconds = secondsOf(textOf(item, 'itunes:duration'));
  return [{ title, url, guid, published_at, duration_seconds }];
}

/** A feed that is valid Unicode is taken for that, whatever it declares. */
function decodeFeed(bytes: Uint8Array): string {
  const { text, encoding } = decodeText(bytes);
  const declared =
    !encoding.startsWith('UTF') &&
    /<\?xml[^>]*encoding=["']([\w-]+)/.exec(text.slice(0, 1000))?.[1];
  if (!declared || /^utf/i.test(declared)) return text;
  try {
    return new TextDecoder(declared).decode(bytes, { stream: true });
  } catch {
    return text;
  }
}

function channelOf(xml: string): Element | undefined {
  try {
    const document = Element.parse(parser.parse(xml));
    return children(children(document, 'rss')[0], 'channel')[0] ?? children(document, 'feed')[0];
  } catch (cause) {
    throw new OutboundError('This feed is damaged, and could not be read.', { cause });
  }
}

function lastIndexOfAny(text: string, ...tags: string[]): number {
  return Math.max(...tags.map((tag) => text.lastIndexOf(tag)));
}

/** Gives undefined for something that is no feed. Of one that is cut off, it reads what is whole. */
export function readFeed(bytes: Uint8Array, feedUrl: URL): Feed | undefined {
  const text = decodeFeed(bytes).split('<', MAX_TAGS).join('<');
  // Starting here passes over any warnings that a server has put in front.
  const start = text.search(/<(rss|feed)[\s>]/);
  if (start < 0) return undefined;

  const closedAt = lastIndexOfAny(text, '</rss>', '</feed>');
  const isCutOff = closedAt < 0;
  const end = isCutOff ? lastIndexOfAny(text, '</item>', '</entry>') : closedAt;
  const channel = channelOf(text.slice(start, Math.max(start, end)));
  const episodes = children(channel, 'item', 'entry')
    .flatMap((item) => episodeOf(item, feedUrl))
    .sort((a, b) => (b.published_at ?? '').localeCompare(a.published_at ?? ''));
  if (!channel || episodes.length === 0) {
    throw new OutboundError('This feed has no episodes with audio or video.');
  }
  return {
    kind: 'feed',
    title: asName(textOf(channel, 'title')) || feedUrl.hostname,
    episodes: episodes.slice(0, MAX_EPISODES),
    is_partial: isCutOff || episodes.length > MAX_EPISODES,
  };
}
