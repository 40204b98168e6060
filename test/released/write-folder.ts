// npx tsx test/released/write-folder.ts
// Writes this release's sample data folder, with what reading it gives and what a browser holds.
// Run it once for a release that stores something new, and never replace an earlier release's file.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { presetFor } from '#core/captions/presets.ts';
import { correctText } from '#core/edits/text.ts';
import { USUAL_LOOK } from '#core/looks/built-in-looks.ts';
import { webServer } from '#test/integration/support/web-server.ts';
import { startApp } from '#test/support/app.ts';
import { saveChange } from '#test/support/editing.ts';
import { fixture } from '#test/support/fixture.ts';
import { eventually, type User } from '#test/support/user.ts';
import manifest from '../../package.json' with { type: 'json' };
import { read } from './reading.ts';
import { leaveUnsentWork } from './unsent-work.ts';

const NOT_DATA = /^(lock|scratch|environment\.json)|(LOCK|LOG(\.old)?)$/;
const ONE_PIXEL_GIF = 'R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==';
const FEED = `<rss><channel><title>A sample show</title>
  <item><title>One</title><enclosure url="/one.mp3"/></item></channel></rss>`;

const each = (request: object, ...names: string[]) => names.map((name) => [name, request]);

/** Gives the requests that read it. */
async function addWorkWithOthers({ api }: User, guest: User, id: string, workspaceId: string) {
  const workspace = { id: workspaceId };
  const invitation = await api('inviteMember', {
    ...workspace,
    email: guest.email,
    role: 'editor',
  });
  await guest.api('acceptInvitation', invitation);
  await api('setPseudonyms', { ...workspace, pseudonyms: [{ name: 'Zanzibar', pseudonym: 'P1' }] });

  const [{ id: wordId, text, startMs }] = (await guest.transcriptOf({ id })).words;
  const edge = { id: wordId, text, ms: startMs };
  const mark = await guest.api('createMark', {
    id,
    anchor: { first: edge, last: edge, quote: text },
  });
  await api('addComment', { id, markId: mark.id, text: 'Written by a test.' });
  await api('setChapters', { id, chapters: [{ startMs: 0, title: 'The train' }] });
  return [
    ...each(workspace, 'listMembers', 'getPseudonyms'),
    ...each({ id }, 'listMarks', 'getOutline'),
  ];
}

/** Gives the requests that read it. */
async function addDelivery({ api }: User, id: string, workspaceId: string) {
  const workspace = { id: workspaceId };
  const preset = { ...presetFor('default', 'en'), name: 'custom', label: 'A client' };
  await api('savePreset', { ...workspace, preset });
  await api('saveLook', { ...workspace, look: { ...USUAL_LOOK, name: 'Ours' } });
  await api('saveClip', { id, clip: { id: 'opening', name: 'Opening', endMs: 3000 } });
  const version = await api('createVersion', { id, name: 'Short', language: 'en', start: 'copy' });
  return [
    ...each(workspace, 'listPresets', 'listLooks'),
    ...each({ id }, 'listClips', 'listTranslations'),
    ['getTranscript', { id, translation: version.id }],
  ];
}

/** Stores something of every kind, and gives a transcription and the requests that read it all. */
async function fill(user: User, other: User) {
  const { api } = user;
  await api('updateProfile', { display_name: 'Sample account' });
  const { id: workspaceId } = await api('createWorkspace', { name: 'Встречи', color: 'green' });
  const { id: folderId } = await api('createFolder', { id: workspaceId, name: '会議' });
  await api('setVocabulary', { id: workspaceId, terms: ['Cuewright'] });
  const steps = [
    { id: 'tag', type: 'tag', tags: ['automated'] },
    { id: 'track', type: 'reflow', preset: 'vertical', own_track: true },
  ];
  await api('createAutomation', {
    name: 'Tidy',
    workspace_id: workspaceId,
    triggers: ['completed'],
    steps,
  });

  const { id } = await user.transcribe(fixture('speech.mp3'), {
    workspaceId,
    folderId,
    diarize: true,
  });
  await eventually(async () => (await api('listRuns', { id })).runs[0]?.status === 'succeeded');
  await saveChange(user, { id }, (now) => correctText(now, [{ from: 0, to: 1, text: 'Zanzibar' }]));
  const { token } = await api('createShareLink', { id });
  await user.transcribe(strToU8('Not media.'), { workspaceId });

  // With no events, nothing is ever sent to it.
  await api('createWebhook', { name: 'Receiver', url: 'http://127.0.0.1/hook', events: [] });
  await api('createApiKey', { name: 'Script' });
  await api('updateAppConfig', { sign_up: 'domains', sign_up_domains: ['example.com'] });
  await api('sendContactMessage', {
    name: 'A test',
    email: user.email,
    message: 'Written by a test.',
  });

  await api('writeReview', {
    author: 'A test',
    rating: 3,
    text: 'Written by a test, to be stored.',
  });

  const image = await api('addPostImage', { id: 'sample', base64: ONE_PIXEL_GIF });
  await api('savePost', {
    id: 'sample',
    baseRevision: 0,
    is_published: true,
    slug: 'sample',
    title: 'A sample post',
    summary: 'Written by a test.',
    markdown: `![A pixel](${image.path})`,
  });

  using host = await webServer((response) => response.end(FEED));
  await api('followPodcast', { id: workspaceId, url: `${host.origin}/feed`, folderId });

  const requests = [
    ...(await addWorkWithOthers(user, other, id, workspaceId)),
    ...(await addDelivery(user, id, workspaceId)),
    ...each({}, 'getProfile', 'listWorkspaces', 'listUploadLimits', 'listAppConfig', 'getInbox'),
    ...each({}, 'listWebhooks', 'listApiKeys'),
    ...each({ id: workspaceId }, 'listFolders', 'getVocabulary', 'listPodcasts'),
    ...each({ workspaceId }, 'listTranscriptions', 'listAutomations'),
    ...each({ id }, 'getTranscript', 'listRevisions', 'getOriginal', 'getMedia', 'listRuns'),
    ['getTranscript', { id, revision: 1 }],
    ['searchSpeech', { workspaceId, query: 'zanzibar train' }],
    ['getShared', { token }],
    ['getPost', { slug: 'sample' }],
  ];
  return { id, requests };
}

const app = await startApp({
  env: { CUEWRIGHT_FIRST_ADMIN: '*', CUEWRIGHT_ALLOWED_PRIVATE_HOSTS: '127.0.0.1' },
});
try {
  const user = await app.signUp();
  const { id, requests } = await fill(user, await app.signUp());
  const browser = await leaveUnsentWork(app, user, id);
  const readings = [];
  for (const [name, request] of requests) {
    readings.push({ name, request, answer: await read(user.api, name, request) });
  }
  await app.server.stop();

  const files = readdirSync(app.dataDir, { recursive: true, encoding: 'utf8' })
    .filter((path) => !NOT_DATA.test(path) && statSync(join(app.dataDir, path)).isFile())
    .map((path) => [path, readFileSync(join(app.dataDir, path))]);
  const expected = strToU8(JSON.stringify({ email: user.email, readings, browser }));
  const zip = zipSync({ ...Object.fromEntries(files), 'expected.json': expected }, { level: 9 });
  writeFileSync(new URL(`${manifest.version}.zip`, import.meta.url), zip, { flag: 'wx' });
} finally {
  await app.stop();
}
