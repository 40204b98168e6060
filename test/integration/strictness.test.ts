import { describe, expect, it } from 'vitest';
import { isOver } from '#core/records/automation-run.ts';
import { listedIds } from '#lambdas/store/listing.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { AS_STRICT_AS_AWS } from '#test/support/strictness.ts';
import { eventually } from '#test/support/user.ts';
import { jobEnd, useApp } from './support/harness.ts';

const app = await useApp({
  env: { ...AS_STRICT_AS_AWS, CUEWRIGHT_INDEX_LAG_MS: '3000', CUEWRIGHT_CALL_DELAY_MS: '5' },
});
const user = await app.signUp({ plan: 'pro' });
const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));

describe('with indexes that lag', () => {
  it('a file that has just moved is in no list, selection or search of its old folder', async () => {
    const [{ id: workspaceId }] = (await user.api('listWorkspaces', {})).workspaces;
    const { id: folderId } = await user.api('createFolder', { id: workspaceId, name: 'Old' });
    const { id } = await seedTranscription(app, user, { folderId, text: 'The ferry is late.' });
    const inIndex = () =>
      listedIds(app.runtime, { user_id: user.id, workspace_id: workspaceId, folder: folderId });
    await eventually(async () => (await inIndex()).includes(id));

    await user.api('moveTranscriptions', { transcriptionIds: [id], workspaceId, folderId: null });
    const [list, selection, search, indexed] = await Promise.all([
      user.api('listTranscriptions', { folderId }),
      user.api('listMatchingIds', { folderId }),
      user.api('searchSpeech', { folderId, query: 'ferry' }),
      inIndex(),
    ]);
    expect(indexed).toEqual([id]);
    expect([list.transcriptions, list.total, selection.ids, search.results]).toEqual([
      [],
      0,
      [],
      [],
    ]);
  });

  it('a file that is too new for the index still leaves a folder that is deleted', async () => {
    const workspace = await user.api('createWorkspace', { name: 'Second' });
    const { id: folderId } = await user.api('createFolder', { id: workspace.id, name: 'Doomed' });
    const file = await seedTranscription(app, user, { workspaceId: workspace.id, folderId });
    await jobEnd(user, (await user.api('deleteFolder', { id: workspace.id, folderId })).job);
    expect((await user.api('getTranscription', file)).folder_id).toBeNull();
  });
});

describe('with ten Lambdas', () => {
  it('the gateway refuses a burst, and the client gets through it', async () => {
    const headers = { authorization: `Bearer ${user.token}` };
    const burst = await Promise.all(times(40, () => fetch(`${app.origin}/api/usage`, { headers })));
    expect(new Set(burst.map(({ status }) => status))).toEqual(new Set([200, 503]));

    const created = await Promise.all(
      times(16, (index) => user.api('createWorkspace', { name: `Burst ${index}` })),
    );
    expect(new Set(created.map(({ id }) => id)).size).toBe(16);
  });

  it('a dozen automations on review all run, and each edit is made once', async () => {
    const { id: workspaceId } = await user.api('createWorkspace', { name: 'Automated' });
    const words = times(12, (index) => `word${index}`);
    const file = await seedTranscription(app, user, { workspaceId, text: words.join(' ') });
    for (const find of words) {
      await user.api('createAutomation', {
        name: find,
        workspace_id: workspaceId,
        triggers: ['reviewed'],
        steps: [{ id: 'one', type: 'glossary', entries: [{ find, replace: find.toUpperCase() }] }],
      });
    }
    await user.api('markReviewed', file);

    const runs = await eventually(async () => {
      const all = (await user.api('listRuns', file)).runs;
      return all.length === 12 && all.every(({ status }) => isOver(status)) && all;
    });
    expect(runs.map(({ status }) => status)).toEqual(Array(12).fill('succeeded'));
    const { words: after } = await user.transcriptOf(file);
    expect(after.map(({ text }) => text)).toEqual(words.map((word) => word.toUpperCase()));
    expect((await user.api('getTranscription', file)).revision).toBe(13);
  });
});
