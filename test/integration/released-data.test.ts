// Every release must open what every earlier one stored.
import { expect, it, onTestFinished } from 'vitest';
import { lasting, read } from '#test/released/reading.ts';
import { releases } from '#test/released/releases.ts';
import { startApp } from '#test/support/app.ts';
import { actionsAs, signInAs } from '#test/support/user.ts';

it.each(releases)('opens the data folder in $name whole', async ({ files, email, readings }) => {
  const app = await startApp({ files });
  onTestFinished(() => app.stop());

  const { api } = actionsAs(app, (await signInAs(app, email)).token);
  for (const { name, request, answer } of readings) {
    // A later release may add fields.
    expect(await read(api, name, request), name).toMatchObject(await lasting(answer));
  }
  const [, imagePath] = /\((.*)\)/.exec((await api('getPost', { slug: 'sample' })).markdown);
  expect((await fetch(app.origin + imagePath)).headers.get('content-type')).toBe('image/gif');
  const { entries } = await api('listCreditHistory', {});
  expect(entries.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['charge', 'refund']));
});
