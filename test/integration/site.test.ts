import { readFileSync } from 'node:fs';
import { XMLParser } from 'fast-xml-parser';
import { describe, expect, it } from 'vitest';
import { MAX_IMAGE_BYTES } from '#core/blog/images.ts';
import { ADDRESS_PLACEHOLDER, FIXED_PATHS } from '#core/deployment/site.ts';
import { keysWith } from '#test/support/storage.ts';
import { expectRefusal, outcomesOf, useApp } from './support/harness.ts';

const app = await useApp({ env: { CUEWRIGHT_FIRST_ADMIN: '*' } });
const { api } = await app.signUp();

const get = (path: string, headers = {}) => fetch(app.origin + path, { headers });
const textAt = async (path: string) => (await get(path)).text();

async function sitemap(): Promise<string[]> {
  const { urlset } = new XMLParser().parse(await textAt('/sitemap.xml'), true);
  return urlset.url.map(({ loc }) => loc.replace(app.origin, ''));
}

describe('a fixed page', async () => {
  const pages = await Promise.all(FIXED_PATHS.map(async (path) => [path, await textAt(path)]));

  it.each([
    ['title', /<title>(.+?)<\/title>/],
    ['description', /<meta name="description" content="(.{50,160}?)"/],
    ['social title', /<meta property="og:title" content="(.+?)"/],
    ['heading', /<h1.*?>(.+?)<\/h1>/],
  ])('has its own %s before any script runs', (_what, pattern) => {
    const found = pages.map(([, html]) => pattern.exec(html)?.[1]);
    expect(new Set(found.filter(Boolean)).size).toBe(43);
  });

  it("names its canonical address and an image at the site's own", async () => {
    for (const [path, html] of pages) {
      expect(html).toContain(`<link rel="canonical" href="${app.origin}${path}"/>`);
      expect(html).toContain(`<meta property="og:image" content="${app.origin}/social.jpg"`);
      expect(html).not.toContain(ADDRESS_PLACEHOLDER);
    }
    expect((await get('/social.jpg')).headers.get('content-type')).toBe('image/jpeg');
  });

  it('has no inline script, and no link that leads nowhere', () => {
    const known = [...FIXED_PATHS, '/signin', '/signup', '/account-settings'];
    for (const [path, html] of pages) {
      expect(html, path).not.toMatch(/<script(?![^>]* src=)/);
      const links = [...html.matchAll(/<a [^>]*href="(\/.*?)"/g)].map(([, href]) => href);
      expect(known).toEqual(expect.arrayContaining(links));
    }
  });

  it('preloads a font that is there', async () => {
    const [, font] = /as="font" href="(.+?)"/.exec(await textAt('/'));
    expect((await get(font)).headers.get('content-type')).toBe('font/woff2');
  });

  it('is the same with a slash or a query after it', async () => {
    expect(await textAt('/pricing/')).toBe(await textAt('/pricing?from=mail'));
  });
});

describe('the site', () => {
  it('answers any other route with the empty app, and a missing file with 404', async () => {
    for (const path of ['/dashboard', '/blog/a-post', '/convert-xyz-to-text', '/constructor']) {
      expect(await textAt(path)).toContain('<div id="root"></div>');
    }
    for (const path of ['/assets/gone.js', '/sitemap.xml.gz', '/blog-images/a/b.png']) {
      expect((await get(path)).status).toBe(404);
    }
  });

  it('allows scripts from itself alone, and connections to its own address', async () => {
    const policy = (await get('/')).headers.get('content-security-policy');
    // The renderer that previews captions is WebAssembly. Text still can't be run as a script.
    expect(policy).toContain("; script-src 'self' 'wasm-unsafe-eval';");
    const hosts = new Set(policy.match(/\w+:\/\/[^\s;]+/g));
    expect([...hosts]).toEqual([app.origin, app.origin.replace('http', 'ws')]);
  });

  it('serves part of the sample to a player that seeks', async () => {
    const response = await get('/sample.mp3', { range: 'bytes=1000-' });
    const rest = readFileSync('web/public/sample.mp3').subarray(1000);
    expect(response.status).toBe(206);
    expect(rest.equals(Buffer.from(await response.arrayBuffer()))).toBe(true);
  });

  it('leads search engines to every fixed page and guide, and keeps them from none', async () => {
    const robots = await textAt('/robots.txt');
    const listed = await sitemap();
    expect(robots).toContain(`Sitemap: ${app.origin}/sitemap.xml`);
    expect(listed).toEqual([
      ...FIXED_PATHS,
      '/blog/srt-vs-vtt',
      '/blog/readable-captions',
      '/blog/clean-recordings',
    ]);
    for (const [, closed] of robots.matchAll(/^Disallow: (.+)/gm)) {
      expect(listed.filter((path) => path.startsWith(closed))).toEqual([]);
    }
  });

  it('says who runs it, once an admin has', async () => {
    await expectRefusal(api('updateAppConfig', { operator_email: 'no' }), 'INVALID_REQUEST');
    await api('updateAppConfig', { operator_name: ' Example Ltd ' });
    expect(await api('getSiteFacts', {})).toEqual({
      operator_name: 'Example Ltd',
      operator_address: '',
      operator_email: '',
      speech_engine: 'whisper',
      takes_payments: false,
    });
  });
});

describe('a post', () => {
  function save(id: string, fields = {}) {
    const text = { title: 'A title', slug: id, summary: '', markdown: 'Words.' };
    return api('savePost', { id, ...text, is_published: true, baseRevision: 0, ...fields });
  }
  const slugs = async () => (await api('listPosts', {})).posts.map(({ slug }) => slug);

  it('is seen by readers and search engines only while it is published', async () => {
    await save('seen', { is_published: false });
    await expectRefusal(api('getPost', { slug: 'seen' }), 'NOT_FOUND');
    expect([...(await slugs()), ...(await sitemap())].join()).not.toContain('seen');
    expect((await api('listAllPosts', {})).posts[0]).toMatchObject({ published_at: null });

    const { published_at } = await save('seen', { baseRevision: 1, markdown: 'Now 公開.' });
    expect((await api('getPost', { slug: 'seen' })).markdown).toBe('Now 公開.');
    expect(await slugs()).toContain('seen');
    expect(await sitemap()).toContain('/blog/seen');

    expect(await save('seen', { baseRevision: 2, is_published: false })).toMatchObject({
      published_at,
    });
    await expectRefusal(api('getPost', { slug: 'seen' }), 'NOT_FOUND');
  });

  it('has an address that no other has, even when several ask at once', async () => {
    const racing = ['a', 'b', 'c'].map((id) => save(id, { slug: 'wanted' }));
    expect(await outcomesOf(racing)).toEqual(['DUPLICATE_NAME', 'DUPLICATE_NAME', 'ok']);
    await expectRefusal(save('d', { slug: 'srt-vs-vtt' }), 'DUPLICATE_NAME');
  });

  it.each([
    [{ slug: 'new' }, /reserved/],
    [{ slug: 'Two Words' }, /a to z/],
    [{ slug: '../up' }, /a to z/],
    [{ title: '  ' }, /title/],
    [{ markdown: 'x'.repeat(100_001) }, /100,000/],
  ])('is refused with a reason, case %#', (fields, reason) =>
    expectRefusal(save('bad', fields), 'INVALID_REQUEST', reason),
  );

  it('can be as long as it may be, in any script', async () => {
    const markdown = '語'.repeat(100_000);
    await save('long', { markdown });
    expect((await api('getPost', { slug: 'long' })).markdown).toBe(markdown);
  });

  it('is still found at an address that it had', async () => {
    await save('moving');
    await save('moving', { baseRevision: 1, slug: 'moved' });
    expect((await api('getPost', { slug: 'moving' })).slug).toBe('moved');
    expect(await sitemap()).not.toContain('/blog/moving');
  });

  it('keeps the text of the one save that wins a race', async () => {
    await save('raced');
    const racing = ['one', 'two'].map((markdown) => save('raced', { baseRevision: 1, markdown }));
    expect(await outcomesOf(racing)).toEqual(['WRONG_STATE', 'ok']);
    expect(await api('getPostToEdit', { id: 'raced' })).toEqual(await Promise.any(racing));
  });

  it('that came with the site can be edited, and stays deleted', async () => {
    const guide = await api('getPost', { slug: 'clean-recordings' });
    await api('savePost', { ...guide, baseRevision: guide.revision, markdown: 'Ours now.' });
    expect((await api('getPost', guide)).markdown).toBe('Ours now.');
    await api('deletePost', { id: guide.id });
    expect(await slugs()).not.toContain(guide.slug);
  });

  it('has images that anyone can fetch, until it is deleted', async () => {
    const image = readFileSync('web/public/social.jpg');
    const { path } = await api('addPostImage', {
      id: 'pictured',
      base64: image.toString('base64'),
    });
    await save('pictured');
    const response = await get(path);
    expect(response.headers.get('content-type')).toBe('image/jpeg');
    expect(image.equals(Buffer.from(await response.arrayBuffer()))).toBe(true);

    await api('deletePost', { id: 'pictured' });
    expect((await get(path)).status).toBe(404);
    expect(await keysWith(app, 'pictured')).toEqual([]);
  });

  it('takes no image that could hold a script, or that is too large', async () => {
    const add = (bytes: Buffer) =>
      api('addPostImage', { id: 'x', base64: bytes.toString('base64') });
    await expectRefusal(add(readFileSync('web/public/favicon.svg')), 'INVALID_REQUEST', /PNG/);
    await expectRefusal(add(Buffer.alloc(MAX_IMAGE_BYTES + 1, 'GIF89a')), 'FILE_TOO_LARGE');
  });
});
