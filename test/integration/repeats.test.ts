// Requests that are repeated, or made from a page that is out of date, and sessions that must end.
import { describe, expect, it } from 'vitest';
import { contract } from '#core/api/contract.ts';
import { takesIdempotencyKey } from '#core/api/endpoint.ts';
import { collect, queryItems } from '#lambdas/store/table.ts';
import { messagesFrom } from '#lambdas/store/contact-messages.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { actionsAs, signInAs, userPoolOf } from '#test/support/user.ts';
import { expectRefusal, jobEnd, useApp } from './support/harness.ts';

const app = await useApp();

describe('an idempotency key', () => {
  const once = { idempotencyKey: 'the same key' };

  it('is taken by every route that creates something', () => {
    const creating = Object.keys(contract).filter((name) =>
      /^(create(?!SocketTicket)|start|import|send|restore|run[A-Z]\w*tion|ask|export(Account|Zip))/.test(
        name,
      ),
    );
    expect(creating.length).toBeGreaterThan(12);
    expect(creating.filter((name) => !takesIdempotencyKey(contract[name]))).toEqual([]);
  });

  it('makes one charged upload of requests at once and later, for each user', async () => {
    const [user, other] = await Promise.all([app.signUp(), app.signUp()]);
    const start = (who = user) => who.api('startTranscription', { fileName: 'a.mp3' }, once);
    const answers = [...(await Promise.all([start(), start(), start()])), await start()];
    expect(new Set(answers.map(({ transcription }) => transcription.id)).size).toBe(1);
    expect((await user.api('getUsage', {})).count).toBe(1);
    expect((await start(other)).transcription.user_id).toBe(other.id);
  });

  it('gives a secret again without storing it, and fits no other request', async () => {
    const user = await app.signUp();
    const key = await user.api('createApiKey', { name: 'Script' }, once);
    expect(await user.api('createApiKey', { name: 'Script' }, once)).toEqual(key);
    const stored = await collect(queryItems(app.runtime, { table: 'USERS_TABLE', pk: user.id }));
    expect(JSON.stringify(stored)).not.toContain(key.secret);
    await expectRefusal(
      user.api('createApiKey', { name: 'Other' }, once),
      'INVALID_REQUEST',
      /another request/,
    );
    const tooLong = { idempotencyKey: 'k'.repeat(256) };
    await expectRefusal(user.api('createApiKey', { name: 'A' }, tooLong), 'INVALID_REQUEST', /255/);
  });

  it('is free again after a refusal, and needs no sign-in', async () => {
    const user = await app.signUp();
    await expectRefusal(user.api('createShareLink', { id: 'none' }, once), 'NOT_FOUND');
    await user.api('createShareLink', { id: (await seedTranscription(app, user)).id }, once);

    const message = { name: 'A', email: user.email, message: 'Hello.' };
    await Promise.all([1, 2].map(() => user.api('sendContactMessage', message, once)));
    expect(await messagesFrom(app.runtime, user.email)).toHaveLength(1);
  });
});

describe('a change from a page that is out of date', () => {
  it('keeps the tags and the names that were added elsewhere', async () => {
    const user = await app.signUp();
    const { id, workspace_id } = await seedTranscription(app, user);
    await user.api('updateTranscription', { id, tags: ['old', 'elsewhere'] });
    const changed = await user.api('updateTranscription', {
      id,
      add_tags: ['new'],
      remove_tags: ['Old'],
    });
    expect(changed.tags).toEqual(['elsewhere', 'new']);

    await user.api('setVocabulary', { id: workspace_id, terms: ['Ada', 'Bo', 'Elsewhere'] });
    const edited = {
      id: workspace_id,
      based_on: ['Ada', 'Bo', 'Gone'],
      terms: ['Bo', 'Gone', 'Cy'],
    };
    expect((await user.api('setVocabulary', edited)).terms).toEqual(['Bo', 'Cy', 'Elsewhere']);
  });
});

describe('what is only partly done', () => {
  it('is counted for tags, and named for a ZIP', async () => {
    const user = await app.signUp();
    const [{ id }, unfinished] = [
      await seedTranscription(app, user),
      await user.start({ fileName: 'Later.mp3' }),
    ];
    await user.api('updateTranscription', { id, tags: ['1', '2', '3', '4'] });
    const transcriptionIds = [id, unfinished.id];
    expect(
      await user.api('bulkAddTags', { transcriptionIds, tagsToAdd: ['a', 'b'] }),
    ).toMatchObject({
      updated: 2,
      partial: 1,
    });
    const job = await jobEnd(
      user,
      await user.api('exportZip', { transcriptionIds, formats: ['txt'] }),
    );
    expect(job.output_data.errors).toMatchObject([{ name: 'Later' }]);
  });
});

describe('a new password', () => {
  const Password = 'another password';

  it.each(['changed', 'reset'])('ends every session at once when it is %s', async (how) => {
    const { cognito, ClientId } = await userPoolOf(app);
    const user = await app.signUp();
    const other = await user.signIn();
    if (how === 'changed') {
      const wrong = { current_password: 'wrong', new_password: Password };
      await expectRefusal(user.api('changePassword', wrong), 'INVALID_REQUEST', /not right/);
      await user.api('changePassword', { current_password: user.password, new_password: Password });
    } else {
      await cognito.forgotPassword({ ClientId, Username: user.email });
      const [ConfirmationCode] = /\b\d{6}\b/.exec((await app.latestMail(user.email)).text);
      await cognito.confirmForgotPassword({
        ClientId,
        Username: user.email,
        ConfirmationCode,
        Password,
      });
    }

    await expectRefusal(
      actionsAs(app, other.token).api('createApiKey', { name: 'A' }),
      'NOT_AUTHENTICATED',
    );
    const AuthParameters = { REFRESH_TOKEN: other.refreshToken };
    await expect(
      cognito.initiateAuth({ ClientId, AuthFlow: 'REFRESH_TOKEN_AUTH', AuthParameters }),
    ).rejects.toThrow('revoked');
    const { token } = await signInAs(app, user.email, Password);
    expect((await actionsAs(app, token).api('getProfile', {})).id).toBe(user.id);
  });
});

it("signs a share link's addresses for five minutes", async () => {
  const user = await app.signUp();
  const link = await user.api('createShareLink', { id: (await seedTranscription(app, user)).id });
  const { transcriptUrl, media } = await user.api('getShared', link);
  for (const url of [transcriptUrl, media.peaksUrl]) expect(url).toContain('X-Amz-Expires=300&');
});

it('says in plain words what is wrong with a field, and names it for programs', async () => {
  const { token } = await app.signUp();
  const response = await fetch(`${app.origin}/api/functions/start-transcription`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ fileName: 'a.mp3', speaker_count: 99 }),
  });
  expect(await response.json()).toMatchObject({
    error: 'Speaker count must be at most 30.',
    field: 'speaker_count',
  });
});
