// npx tsx test/screenshots/take.ts: takes the pictures of the app that the site and README show.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Page } from 'playwright-core';
import { BUILT_IN_LOOKS } from '#core/looks/built-in-looks.ts';
import { submitCredentials } from '#test/browser/support/controls.ts';
import { startApp } from '#test/support/app.ts';
import { launchBrowser } from '#test/support/browser.ts';
import { eventually, type User } from '#test/support/user.ts';

const RECORDINGS = [
  ['test/fixtures/browser-recording.webm', 'Microphone test.webm', 'Voice-overs', ['draft']],
  ['test/fixtures/speech.mp3', 'Morning train, take 1.mp3', 'Voice-overs', ['travel', 'draft']],
  ['test/fixtures/speech.mp4', 'Morning train, final.mp4', 'Voice-overs', ['travel']],
  [
    'test/fixtures/conversation.mp3',
    'The garden and its apple trees.mp3',
    'Interviews',
    ['garden'],
  ],
  ['web/public/sample.mp3', 'How speech becomes captions.mp3', 'Interviews', ['captions']],
] as const;

/** Gives the id of the last transcription. */
async function fillLibrary({ api, transcribe }: User) {
  const [workspace] = (await api('listWorkspaces', {})).workspaces;
  const folderIds = new Map<string, string>();
  for (const name of new Set(RECORDINGS.map(([, , folder]) => folder))) {
    folderIds.set(name, (await api('createFolder', { id: workspace.id, name })).id);
  }
  let id = '';
  for (const [path, fileName, folder, tags] of RECORDINGS) {
    const place = { workspaceId: workspace.id, folderId: folderIds.get(folder) };
    ({ id } = await transcribe(path, { ...place, fileName, diarize: folder === 'Interviews' }));
    await api('bulkAddTags', { transcriptionIds: [id], tagsToAdd: [...tags] });
  }
  return id;
}

/** Playwright itself writes no WebP. */
async function saveWebp(page: Page, path: string, scale: number) {
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 82,
    clip: { x: 0, y: 0, ...page.viewportSize(), scale },
  });
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, Buffer.from(data, 'base64'));
}

async function shoot(page: Page, name: string) {
  await page.waitForLoadState('networkidle');
  await saveWebp(page, `docs/images/${name}.webp`, 1.5);
  for (const theme of ['dark', 'light']) {
    await page.getByRole('button', { name: `Use the ${theme} theme` }).dispatchEvent('click');
    await page.waitForTimeout(500);
    await saveWebp(page, `web/public/screens/${name}-${theme}.webp`, 1.5);
    await saveWebp(page, `web/public/screens/${name}-${theme}-small.webp`, 0.6);
  }
}

/** A frame of a real render in each of three looks, side by side. */
async function shootClips(page: Page, { api }: User, id: string) {
  const shots = [
    ['bold', '#3b1d8f', 2],
    ['karaoke', '#0b3a53', 4],
    ['paper', '#b3401f', undefined],
  ] as const;
  const videos = [];
  for (const [look, colour, fewWords] of shots) {
    const cut = {
      endMs: 4000,
      framing: { aspect: '9:16' },
      backdrop: { colour },
      look: BUILT_IN_LOOKS[look],
      fewWords,
    };
    const { id: renderId } = await api('startRender', { id, cut });
    const url = await eventually(
      async () => (await api('getRender', { id, renderId })).url ?? undefined,
    );
    videos.push(
      `<video src="${url.replaceAll('&', '&amp;')}#t=1.9" style="height:448px;border-radius:16px"></video>`,
    );
  }
  await page.setContent(
    `<body style="margin:0;height:480px;display:flex;gap:16px;justify-content:center;align-items:center;background:#fff">${videos.join('')}`,
  );
  await page.waitForFunction(() =>
    [...document.querySelectorAll('video')].every((each) => each.readyState > 1),
  );
  await page.setViewportSize({ width: 820, height: 480 });
  await saveWebp(page, 'docs/images/clip.webp', 1.5);
}

const [app, browser] = await Promise.all([startApp({ model: 'small' }), launchBrowser()]);
try {
  const user = await app.signUp();
  const id = await fillLibrary(user);
  const page = await browser.newPage({ baseURL: app.origin, reducedMotion: 'reduce' });

  await page.setViewportSize({ width: 1200, height: 760 });
  await page.goto('/', { waitUntil: 'networkidle' });
  const hero = { x: 0, y: 90, width: 1200, height: 630 };
  await page.screenshot({ path: 'web/public/social.jpg', quality: 85, clip: hero });

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/signin');
  await submitCredentials(page, user.email, user.password);
  await page.getByRole('link', { name: 'Microphone test' }).waitFor();
  await shoot(page, 'dashboard');

  await page.goto(`/caption-editor/${id}`, { waitUntil: 'networkidle' });
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.waitForTimeout(1000);
  await shoot(page, 'editor');
  await shootClips(await browser.newPage(), user, id);
} finally {
  await browser.close();
  await app.stop();
}
