import contentDisposition from 'content-disposition';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import type { Request } from '#core/api/contract.ts';
import { UNORGANISED } from '#core/records/folder.ts';
import { listingAttributes } from '#lambdas/store/listing.ts';
import { putItem } from '#lambdas/store/table.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';
import { SEEDED_BYTES, seedTranscription } from '#test/support/seed.ts';
import { keysWith } from '#test/support/storage.ts';
import type { User } from '#test/support/user.ts';
import { expectRefusal, jobEnd, useApp } from './support/harness.ts';

const app = await useApp();

async function newUser() {
  const user = await app.signUp({ plan: 'pro' });
  const { workspaces } = await user.api('listWorkspaces', {});
  return { ...user, workspaceId: workspaces[0]?.id ?? '' };
}

async function namesListed(user: User, filter: Request<'listTranscriptions'> = {}) {
  const { transcriptions } = await user.api('listTranscriptions', filter);
  return transcriptions.map(({ original_filename }) => original_filename);
}

describe('the list', () => {
  it('has ten a page, newest first, with the total, filtered or not', async () => {
    const user = await newUser();
    for (let number = 1; number <= 12; number++)
      await user.start({ fileName: `Take ${number}.wav` });

    expect((await namesListed(user)).slice(0, 2)).toEqual(['Take 12', 'Take 11']);
    for (const filter of [{}, { search: 'take' }]) {
      expect(await user.api('listTranscriptions', { ...filter, page: 2 })).toMatchObject({
        total: 12,
        transcriptions: [{ original_filename: 'Take 2' }, { original_filename: 'Take 1' }],
      });
    }
    expect(await namesListed(user, { page: 3 })).toEqual([]);
    expect((await user.api('listMatchingIds', { search: 'take 1' })).ids).toHaveLength(4);
  });

  it('is searched by part of a name or by a tag, ignoring case and accents', async () => {
    const user = await newUser();
    await user.start({ fileName: 'Réunion 100%.mp3' });
    const { id } = await user.start({ fileName: 'Podcast.mp3' });
    await user.api('updateTranscription', { id, tags: ['Café', 'to do'] });

    for (const search of ['REUN', '0%', 'réunion 100%.mp3']) {
      expect(await namesListed(user, { search })).toEqual(['Réunion 100%']);
    }
    for (const filter of [{ search: 'cafe' }, { search: 'To Do' }, { tags: 'other,CAFÉ' }]) {
      expect(await namesListed(user, filter)).toEqual(['Podcast']);
    }
    expect(await namesListed(user, { search: 'reun', tags: 'cafe' })).toEqual([]);
    expect(await namesListed(user, { search: '_' })).toEqual([]);
  });
});

describe('folders', () => {
  it('hold files until they are deleted, which leaves the files unorganised', async () => {
    const user = await newUser();
    const { workspaceId } = user;
    const { id: folderId } = await user.api('createFolder', { id: workspaceId, name: 'Calls' });
    await user.start({ fileName: 'started', folderId });
    await user.start({ fileName: 'loose' });
    const { id } = await user.start({ fileName: 'moved' });
    await user.api('moveTranscriptions', { transcriptionIds: [id], workspaceId, folderId });

    expect(await namesListed(user, { folderId })).toEqual(['moved', 'started']);
    expect(await namesListed(user, { folderId: UNORGANISED })).toEqual(['loose']);
    expect(await user.api('getOverview', { id: workspaceId })).toEqual({
      total: 3,
      unorganised: 1,
      folders: [{ id: folderId, count: 2 }],
      tags: [],
    });

    await user.api('deleteFolder', { id: workspaceId, folderId });
    expect(await namesListed(user, { folderId: UNORGANISED })).toHaveLength(3);
    expect((await user.api('getTranscription', { id })).folder_id).toBeNull();
    await expectRefusal(user.start({ folderId }), 'NOT_FOUND', 'Folder not found');
  });

  it('are listed by name, and have names of their own', async () => {
    const { api, workspaceId: id } = await newUser();
    await api('createFolder', { id, name: 'Week 10' });
    const { id: folderId } = await api('createFolder', { id, name: 'Z' });
    await api('renameFolder', { id, folderId, name: 'Week 9' });

    expect((await api('listFolders', { id })).folders).toMatchObject([
      { name: 'Week 9' },
      { name: 'Week 10' },
    ]);
    await expectRefusal(api('renameFolder', { id, folderId, name: 'week 10' }), 'DUPLICATE_NAME');
  });

  it('take files from another workspace, and say which could not be moved', async () => {
    const user = await newUser();
    const { id: workspaceId } = await user.api('createWorkspace', { name: 'Other' });
    const { id } = await seedTranscription(app, user);
    const moved = await user.api('moveTranscriptions', {
      transcriptionIds: [id, 'gone'],
      workspaceId,
    });

    expect(moved).toMatchObject({ success: false, moved: 1, failed: 1, errors: [{ id: 'gone' }] });
    expect([await namesListed(user), await namesListed(user, { workspaceId })]).toEqual([
      [],
      ['talk'],
    ]);
  });
});

describe('tags', () => {
  const FOUR = ['a', 'b', 'c', 'd'];

  it("can't become six by racing", async () => {
    const user = await newUser();
    const { id } = await user.start();
    await user.api('updateTranscription', { id, tags: FOUR });
    const adds = ['e', 'f', 'g'].map((tag) =>
      user.api('bulkAddTags', { transcriptionIds: [id], tagsToAdd: [tag] }),
    );

    expect((await Promise.all(adds)).map(({ skipped }) => skipped).sort()).toEqual([0, 1, 1]);
    expect((await user.api('getTranscription', { id })).tags).toHaveLength(5);
    const six = user.api('updateTranscription', { id, tags: [...FOUR, 'e', 'f'] });
    await expectRefusal(six, 'INVALID_REQUEST', 'A file can have at most 5 tags');
  });

  it('that are used equally often are in order, with numbers by their value', async () => {
    const user = await newUser();
    const { id } = await user.start();
    await user.api('updateTranscription', { id, tags: ['take 10', 'take 9', 'raw'] });
    const { tags } = await user.api('getOverview', { id: user.workspaceId });
    expect(tags.map(({ tag }) => tag)).toEqual(['raw', 'take 9', 'take 10']);
  });

  it('are added in bulk, with a count of each outcome', async () => {
    const user = await newUser();
    const [empty, full] = [await user.start(), await user.start()];
    await user.api('updateTranscription', { id: full.id, tags: [...FOUR, 'e'] });
    const outcome = await user.api('bulkAddTags', {
      transcriptionIds: [empty.id, full.id, 'gone', empty.id],
      tagsToAdd: [' New ', 'new', 'A'],
    });

    expect(outcome).toMatchObject({ success: false, updated: 1, skipped: 1, failed: 1 });
    expect((await user.api('getTranscription', empty)).tags).toEqual(['New', 'A']);
    const { tags } = await user.api('getOverview', { id: user.workspaceId });
    expect(tags[0]).toEqual({ tag: 'a', count: 2 });
  });
});

describe('names', () => {
  it.each([
    ['Interview v1.2', 'Interview v1.2'],
    [' Interview.MP3 ', 'Interview'],
    ['notes.txt', 'notes.txt'],
  ])('lose only a media extension: %j', async (given, kept) => {
    const user = await newUser();
    const { id } = await user.start();
    const renamed = await user.api('updateTranscription', { id, original_filename: given });
    expect(renamed).toMatchObject({ original_filename: kept, file_extension: 'mp3' });
  });

  it.each(['Встреча 会議 "v1.2" #3', '<img src=x onerror=alert(1)>'])(
    'stay text: %s',
    async (name) => {
      const user = await newUser();
      const { id } = await seedTranscription(app, user, { fileName: `${name}.mp3` });
      expect(await namesListed(user, { search: name })).toEqual([name]);

      const { url } = await user.api('exportTranscript', { id, format: 'srt' });
      const header = (await fetch(url)).headers.get('content-disposition') ?? '';
      expect(contentDisposition.parse(header).parameters.filename).toBe(`${name}.srt`);
    },
  );
});

describe('a selection', () => {
  it('is exported as one ZIP, less what has no transcript', async () => {
    const user = await newUser();
    const files = [
      await seedTranscription(app, user, { fileName: 'Встреча "1".mp3', text: 'First one.' }),
      await seedTranscription(app, user, { fileName: 'встреча "1".wav', text: 'Second one.' }),
      await seedTranscription(app, user, { fileName: '../up.mp3' }),
      await user.start(),
    ];
    const transcriptionIds = files.map(({ id }) => id);
    const started = await user.api('exportZip', { transcriptionIds, formats: ['txt', 'srt'] });

    expect(await jobEnd(user, started)).toMatchObject({
      status: 'succeeded',
      output_data: { failed_items: 1, errors: [{ id: files[3]?.id }] },
    });
    const response = await fetch((await user.api('getZip', started)).url);
    const zip = unzipSync(new Uint8Array(await response.arrayBuffer()));
    expect(Object.keys(zip).filter((name) => name.endsWith('.txt'))).toEqual([
      'Встреча ＂1＂.txt',
      'встреча ＂1＂ (2).txt',
      '_.／up.txt',
    ]);
    expect(strFromU8(zip['встреча ＂1＂ (2).srt'] ?? new Uint8Array())).toContain('Second one.');
  });

  it('is deleted with every object, export and search entry, and storage stays exact', async () => {
    const user = await newUser();
    const files = await Promise.all(Array.from({ length: 6 }, () => seedTranscription(app, user)));
    const transcriptionIds = files.map(({ id }) => id);
    await user.api('exportTranscript', { id: transcriptionIds[0] ?? '', format: 'vtt' });
    await jobEnd(user, await user.api('exportZip', { transcriptionIds, formats: ['txt'] }));
    expect((await user.api('getProfile', {})).storage_used_bytes).toBe(6 * SEEDED_BYTES);

    const twice = [1, 2].map(() => user.api('bulkDeleteTranscriptions', { transcriptionIds }));
    for (const outcome of await Promise.all(twice)) {
      expect(outcome).toEqual({ success: true, deleted: 6, failed: 0, errors: [] });
    }
    expect(await keysWith(app, user.id)).toEqual([]);
    expect((await user.api('getProfile', {})).storage_used_bytes).toBe(0);
    expect((await user.api('listTranscriptions', {})).total).toBe(0);
  });
});

it('leaves out of a list what the index still has there', async () => {
  const user = await newUser();
  const folder = await user.api('createFolder', { id: user.workspaceId, name: 'Old' });
  const { id } = await seedTranscription(app, user, { fileName: 'new name' });
  const record = await getRecord(app.runtime, { user_id: user.id, id });
  const earlier = { ...record, folder_id: folder.id, tags: ['old'], original_filename: 'old' };
  const place = { table: 'USERS_TABLE', pk: user.id, sk: `transcription#${id}` };
  await putItem(app.runtime, place, { ...record, ...listingAttributes(earlier) });

  for (const filter of [{ folderId: folder.id }, { tags: 'old' }, { search: 'old' }]) {
    expect(await user.api('listTranscriptions', filter)).toMatchObject({
      transcriptions: [],
      total: 0,
    });
  }
  expect(await namesListed(user)).toEqual(['new name']);
});
