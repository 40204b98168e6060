import { describe, expect, it } from 'vitest';
import { Headers } from 'undici';
import { readFeed } from '#lambdas/domain/imports/feed.ts';
import { sourceOf } from '#lambdas/domain/imports/file-hosts.ts';
import { nameOfFile } from '#lambdas/domain/imports/file-name.ts';

describe('a share link', () => {
  const DRIVE = 'https://drive.usercontent.google.com/download?id=1a-B_c&export=download&confirm=t';

  it.each([
    ['https://drive.google.com/file/d/1a-B_c/view?usp=sharing', DRIVE],
    ['https://drive.google.com/file/u/1/d/1a-B_c/preview', DRIVE],
    ['https://drive.google.com/open?id=1a-B_c&resourcekey=0-k', `${DRIVE}&resourcekey=0-k`],
    ['https://docs.google.com/uc?export=download&id=1a-B_c', DRIVE],
    ['https://dropbox.com/s/x/a.mp3?raw=1', 'https://dropbox.com/s/x/a.mp3?dl=1'],
    [
      'https://www.dropbox.com/scl/fo/x/y/a%20b.mp3?rlkey=k&dl=0',
      'https://www.dropbox.com/scl/fo/x/y/a%20b.mp3?rlkey=k&dl=1',
    ],
    ['https://dropbox.com.example/a.mp3?dl=0', 'https://dropbox.com.example/a.mp3?dl=0'],
  ])('%s is fetched from %s', (link, file) => expect(sourceOf(link).url.href).toBe(file));

  it.each([
    ['https://drive.google.com/drive/u/0/folders/1a', 'folder'],
    ['https://www.dropbox.com/scl/fo/x/y?rlkey=k', 'folder'],
    ['https://docs.google.com/document/d/1a/edit', 'audio or video'],
  ])('%s is refused', (link, reason) => expect(() => sourceOf(link)).toThrow(reason));
});

it.each([
  ['/shows/Caf%C3%A9%20talk.MP3?a=b.wav', {}, 'Café talk', 'mp3'],
  ['/100%.wav', {}, '100%', 'wav'],
  ['/get.php', { 'content-disposition': 'attachment; filename="../../a.m4a"' }, 'a', 'm4a'],
  ['/get', { 'content-disposition': "inline; filename*=UTF-8''%E4%BC%9A.mp4" }, '会', 'mp4'],
  ['/get', { 'content-disposition': 'attachment; filename="Caf\xc3\xa9.ogg"' }, 'Café', 'ogg'],
  ['/v1.2', { 'content-disposition': ';', 'content-type': 'Audio/MPEG; a=b' }, 'v1.2', 'mp3'],
  ['/', {}, 'a.example', ''],
])('a file at %s with %o is named %s', (path, headers, name, extension) => {
  const url = new URL(path, 'https://a.example');
  expect(nameOfFile(url, { url, headers: new Headers(headers) })).toEqual({ name, extension });
});

describe('a feed', () => {
  const FEED = `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
  <channel>
    <title>Café &amp; Co</title>
    <item>
      <title>1984</title>
      <description>Notes</description>
      <pubDate>Mon, 02 Mar 2026 09:00:00 +0100</pubDate>
      <itunes:duration>1:02:05</itunes:duration>
      <enclosure url="https://cdn.example/1.mp3?a=1&amp;copy=2" type="audio/mpeg" length="0"/>
    </item>
    <item><title>Only a post</title><enclosure url="/a.jpg" type="image/jpeg"/></item>
    <item>
      <title>It’s “two”</title>
      <pubDate>Tue, 03 Mar 2026 09:00:00 EST</pubDate>
      <itunes:duration>95</itunes:duration>
      <enclosure url="media/2 b.m4a"/>
    </item>
  </channel>
</rss>`;
  const EPISODES = [
    {
      title: 'It’s “two”',
      url: 'https://a.example/show/media/2%20b.m4a',
      published_at: '2026-03-03T14:00:00.000Z',
      duration_seconds: 95,
    },
    {
      title: '1984',
      url: 'https://cdn.example/1.mp3?a=1&copy=2',
      published_at: '2026-03-02T08:00:00.000Z',
      duration_seconds: 3725,
    },
  ];
  const read = (content: string | Buffer) =>
    readFeed(Buffer.from(content), new URL('https://a.example/show/feed.xml'));
  const inWindows1252 = FEED.replace('’', '\x92').replace('“', '\x93').replace('”', '\x94');

  it.each<[string, string | Buffer]>([
    ['as it should be', FEED],
    ['with a byte-order mark and CRLF', `\ufeff${FEED.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${FEED}`, 'utf16le')],
    ['in Windows-1252 that claims to be UTF-8', Buffer.from(inWindows1252, 'latin1')],
    ["after a server's warning", `<br />\n<b>Warning</b>: headers already sent<br />\n${FEED}`],
    ['with bare ampersands', FEED.replaceAll('&amp;', '&')],
    ["with HTML's entities", FEED.replace('é', '&eacute;').replace('’', '&#8217;')],
    ['with CDATA', FEED.replace('It’s “two”', '\n<![CDATA[It&#x2019;s “two”]]>\n')],
    ['with raw HTML for notes', FEED.replace('Notes', "<p>It's 1 < 2<br><title>No</title>")],
    ['with an item commented out', FEED.replace('</channel>', '<!-- <item></item> --></channel>')],
  ])('is read %s', (_how, content) => {
    const feed = { kind: 'feed', title: 'Café & Co', episodes: EPISODES, is_partial: false };
    expect(read(content)).toEqual(feed);
  });

  it('is read in the legacy encoding that it declares', () => {
    const xml = `<?xml version="1.0" encoding="windows-1251"?><rss><channel><title>\xcc\xe8\xf0</title>
      <item><enclosure url="/a.mp3"/></item></channel></rss>`;
    expect(read(Buffer.from(xml, 'latin1'))?.title).toBe('Мир');
  });

  it('is read as Atom', () => {
    const atom = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Show</title><entry>
      <title type="text">One</title><updated>2026-03-02T08:00:00Z</updated>
      <link href="/page"/><link rel="enclosure" href="/1.mp3"/></entry></feed>`;
    expect(read(atom)?.episodes).toMatchObject([{ title: 'One', url: 'https://a.example/1.mp3' }]);
  });

  it('gives its whole episodes when it is cut off, and the newest of very many', () => {
    const cut = read(FEED.slice(0, FEED.indexOf('2 b.m4a')));
    expect(cut).toMatchObject({ episodes: [EPISODES[1]], is_partial: true });
    const endless = FEED.replace('</channel>', `${'<a/>'.repeat(500_000)}</channel>`);
    expect(read(endless)).toMatchObject({ episodes: EPISODES, is_partial: true });

    const items = Array.from({ length: 1200 }, (_, day) => {
      const date = new Date(day * 86_400_000).toUTCString();
      return `<item><title>${day}</title><pubDate>${date}</pubDate><enclosure url="/a"/></item>`;
    });
    const long = read(`<rss><channel>${items.join('')}</channel></rss>`);
    expect([long?.episodes.length, long?.episodes[0]?.title]).toEqual([1000, '1199']);
    expect(long?.is_partial).toBe(true);
  });

  it('leaves out what is not on the web, and entities of its own', () => {
    const xml = `<!DOCTYPE rss [<!ENTITY own "text">]>${FEED.replace('1984', '&own;')}`;
    const { episodes } = read(xml.replace('media/2 b.m4a', 'file:///a.mp3')) ?? {};
    expect(episodes).toMatchObject([{ title: '&own;' }]);
  });

  it('is told from a page, and from a feed of text', () => {
    expect(read('<!doctype html><title>Show</title>')).toBeUndefined();
    expect(() => read(FEED.replaceAll('enclosure', 'x'))).toThrow('no episodes with audio');
  });
});
