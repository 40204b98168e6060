import { expect, it } from 'vitest';
import type { Request } from '#core/api/contract.ts';
import { writeDocument } from '#lambdas/store/documents.ts';
import { ownPrefix } from '#lambdas/store/object-keys.ts';
import { changeRecord, getRecord } from '#lambdas/store/transcriptions.ts';
import { saveChange } from '#test/support/editing.ts';
import { seedTranscription, transcriptSaying } from '#test/support/seed.ts';
import { keysWith, sweepAfter } from '#test/support/storage.ts';
import type { User } from '#test/support/user.ts';
import { useApp } from './support/harness.ts';

const app = await useApp();

async function found(user: User, query: string, scope?: Omit<Request<'searchSpeech'>, 'query'>) {
  const { results } = await user.api('searchSpeech', { query, ...scope });
  return results.map(({ transcription }) => transcription.original_filename);
}

it('finds what was said, in any script, with the passage and its moment', async () => {
  const user = await app.signUp();
  await seedTranscription(app, user, { fileName: 'fr', text: 'Nous irons au Café demain.' });
  await seedTranscription(app, user, { fileName: 'ja', text: '明日の会議は東京で行います。' });
  await seedTranscription(app, user, { fileName: 'zh', text: '我们明天在北京开会。' });

  const { results } = await user.api('searchSpeech', { query: 'CAFE' });
  expect(results).toMatchObject([{ matches: 1, passages: [{ startMs: 1500 }] }]);
  expect(results[0]?.passages[0]?.parts).toEqual([
    { text: 'Nous irons au ', isMatch: false },
    { text: 'Café', isMatch: true },
    { text: ' demain.', isMatch: false },
  ]);
  expect(await found(user, '会議')).toEqual(['ja']);
  expect(await found(user, '北京开')).toEqual(['zh']);
  expect(await found(user, '京')).toEqual(['zh', 'ja']);
  for (const query of ['京北', 'café hier', '?!']) expect(await found(user, query)).toEqual([]);
});

it('stays within the workspace and the filters', async () => {
  const user = await app.signUp();
  const { id: workspaceId } = await user.api('createWorkspace', { name: 'Other' });
  await seedTranscription(app, user, { fileName: 'there', workspaceId });
  await seedTranscription(app, user, { fileName: 'plain' });
  const { id } = await seedTranscription(app, user, { fileName: 'tagged' });
  await user.api('updateTranscription', { id, tags: ['x'] });

  expect(await found(user, 'hello')).toEqual(['tagged', 'plain']);
  expect(await found(user, 'hello', { tags: 'x' })).toEqual(['tagged']);
  expect(await found(user, 'hello', { workspaceId })).toEqual(['there']);
});

it('pages through results that were indexed at the same time', async () => {
  const user = await app.signUp({ plan: 'pro' });
  await Promise.all(Array.from({ length: 13 }, () => seedTranscription(app, user)));
  const first = await user.api('searchSpeech', { query: 'hello' });
  const second = await user.api('searchSpeech', { query: 'hello', after: first.next ?? '' });

  const ids = [...first.results, ...second.results].map(({ transcription }) => transcription.id);
  expect([first.results.length, new Set(ids).size, second.next]).toEqual([10, 13, null]);
});

it('follows an edit at once, and after it has been indexed', async () => {
  const user = await app.signUp();
  const record = await seedTranscription(app, user, { text: 'We met Jon today.' });
  const key = `${ownPrefix(record)}/edited.json`;
  await writeDocument(app.runtime, key, transcriptSaying('We met Siobhán today.'));
  await changeRecord(app.runtime, record, (current) => ({
    ...current,
    revisions: current.revisions.map((revision) => ({ ...revision, revision: 2, key })),
    search_stale: true,
  }));

  const both = async () => [await found(user, 'jon'), await found(user, 'siobhan')];
  expect(await both()).toEqual([[], ['talk']]);
  await sweepAfter(app, 0);
  expect((await getRecord(app.runtime, record))?.search_stale).toBe(false);
  expect(await both()).toEqual([[], ['talk']]);
});

it('finds the same in a long transcript, before and after it is edited and indexed', async () => {
  const user = await app.signUp();
  const text = `${'and so on '.repeat(4000)}明日の会議 at noon`;
  const { id } = await seedTranscription(app, user, { text });
  const passagesOf = async (query: string) =>
    (await user.api('searchSpeech', { query })).results.flatMap(({ passages }) => passages);
  const [indexed] = await passagesOf('会議');
  expect(await keysWith(app, `${id}/search-speech`)).toHaveLength(1);

  await saveChange(user, { id }, ({ words, ...rest }) => ({
    ...rest,
    words: words.with(0, { ...words[0], text: 'Behold' }),
  }));
  expect(await passagesOf('会議')).toEqual([indexed]);
  expect(await passagesOf('behold')).toHaveLength(1);
  await sweepAfter(app, 10);
  expect(await passagesOf('behold')).toHaveLength(1);
});
