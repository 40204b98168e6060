import { describe, expect, it } from 'vitest';
import { createApiClient } from '#core/api/client.ts';
import { editsBetween } from '#core/edits/edits-between.ts';
import { correctText } from '#core/edits/text.ts';
import { anchorOf } from '#core/marks/anchors.ts';
import { writeDocument } from '#lambdas/store/documents.ts';
import { marksOf } from '#lambdas/store/marks.ts';
import { changeRoster, membershipsOf } from '#lambdas/store/members.ts';
import { workKey } from '#lambdas/store/object-keys.ts';
import { collect } from '#lambdas/store/table.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import { transcriptOf } from '#test/core/transcript/samples.ts';
import { startModel } from '#test/support/loopback-model.ts';
import { join } from '#test/support/members.ts';
import { seedTranscription, transcriptSaying } from '#test/support/seed.ts';
import { listen } from '#test/support/sockets.ts';
import { eventually } from '#test/support/user.ts';
import { download, expectRefusal, jobEnd, outcomesOf, useApp } from './support/harness.ts';

const app = await useApp({ env: { CUEWRIGHT_FIRST_ADMIN: '*' } });
const admin = await app.signUp();
const anyone = createApiClient({ origin: app.origin, getToken: async () => undefined });

const TALK = transcriptOf('@diane My name is Diane. [900] @bo Thank you, Diane.');
const anchor = anchorOf(TALK.words.slice(0, 2));

async function team(role: 'editor' | 'commenter' = 'editor') {
  const [owner, member] = await Promise.all([app.signUp({ plan: 'pro' }), app.signUp()]);
  const speakers = TALK.speakers.map((speaker, index) => ({
    ...speaker,
    name: ['Diane', 'Bo'][index],
  }));
  const file = await seedTranscription(app, owner, {
    fileName: 'diane_2.mp3',
    transcript: { ...TALK, speakers },
  });
  const id = file.workspace_id;
  await join(owner, id, member, role);
  return { owner, member, file, id };
}

describe('an invitation', () => {
  it('is mailed, works for its own address alone, and only once', async () => {
    const { owner, member: other, id } = await team();
    const invitee = await app.signUp();
    const { token, url } = await owner.api('inviteMember', {
      id,
      email: ` ${invitee.email.toUpperCase()}`,
      role: 'viewer',
    });
    expect(url).toBe(`${app.origin}/invitation/${token}`);
    expect((await app.latestMail(invitee.email)).text).toContain(url);
    expect((await other.api('listMembers', { id })).invitations).toEqual([]);

    await expectRefusal(other.api('acceptInvitation', { token }), 'FORBIDDEN', /another address/);
    expect(await invitee.api('acceptInvitation', { token })).toMatchObject({
      id,
      role: 'viewer',
      user_id: owner.id,
    });
    await expectRefusal(invitee.api('acceptInvitation', { token }), 'NOT_FOUND');
    await expectRefusal(
      owner.api('inviteMember', { id, email: invitee.email, role: 'editor' }),
      'DUPLICATE_NAME',
    );
    expect((await invitee.api('listWorkspaces', {})).workspaces.map(({ role }) => role)).toEqual([
      'owner',
      'viewer',
    ]);
  });

  it("expires, can be taken back, and can't race past the plan", async () => {
    const owner = await app.signUp();
    const [{ id }] = (await owner.api('listWorkspaces', {})).workspaces;
    const invite = (name: string) =>
      owner.api('inviteMember', { id, email: `${name}@example.com`, role: 'viewer' });
    expect(await outcomesOf([...'abcde'].map(invite))).toEqual([
      'TOO_MANY',
      'TOO_MANY',
      'ok',
      'ok',
      'ok',
    ]);

    const [revoked, expired] = (await owner.api('listMembers', { id })).invitations;
    await owner.api('revokeInvitation', { id, token: revoked.token });
    await changeRoster(app.runtime, { user_id: owner.id, workspace_id: id }, (roster) => ({
      ...roster,
      invitations: [{ ...expired, expires_at: new Date().toISOString() }],
    }));
    for (const dead of [revoked, expired])
      await expectRefusal(anyone('getInvitation', dead), 'NOT_FOUND');
  });
});

describe('a member', () => {
  it("uploads on the owner's plan, under their own name, and can't carry a file off", async () => {
    const { owner, member, file, id } = await team();
    const upload = await member.start({ workspaceId: id, fileSize: 200_000_000 });
    expect(upload).toMatchObject({ user_id: owner.id, uploaded_by: { id: member.id } });
    expect((await member.api('getUsage', {})).count).toBe(0);
    expect((await member.api('getUsage', { workspaceId: id })).count).toBe(2);

    const [own] = (await member.api('listWorkspaces', {})).workspaces;
    const moved = await member.api('moveTranscriptions', {
      transcriptionIds: [file.id],
      workspaceId: own.id,
    });
    expect(moved.errors).toMatchObject([{ error: expect.stringContaining("owner's") }]);
  });

  it('hears of their own workspace alone, and loses everything the moment they are removed', async () => {
    const { owner, member, file, id } = await team();
    const elsewhere = await owner.api('createWorkspace', { name: 'Elsewhere' });
    const { secret } = await member.api('createApiKey', { name: 'Mine' });
    const withKey = createApiClient({ origin: app.origin, getToken: async () => secret });
    const link = await member.api('createShareLink', file);
    const zip = await jobEnd(
      member,
      await member.api('exportZip', { transcriptionIds: [file.id], formats: ['txt'] }),
    );
    await Promise.all([
      withKey('getTranscription', file),
      anyone('getShared', link),
      member.api('getZip', zip),
    ]);

    const heard = await listen(app, member);
    await jobEnd(
      owner,
      await owner.api(
        'freeUpSpace',
        await seedTranscription(app, owner, { workspaceId: elsewhere.id }),
      ),
    );
    await owner.api('saveTranscript', { id: file.id, baseRevision: 1, edits: [] });
    await owner.api('removeMember', { id, userId: member.id });
    await owner.api('updateTranscription', { id: file.id, original_filename: 'Later' });
    const own = await member.start();
    await eventually(() => heard.some((message) => message.transcription?.id === own.id));
    expect(heard).toMatchObject([
      { transcription: { id: file.id, revision: 2 } },
      { type: 'workspace-changed', id },
      { transcription: { id: own.id } },
    ]);

    await expectRefusal(withKey('getTranscription', file), 'NOT_FOUND');
    await expectRefusal(member.api('getZip', zip), 'NOT_FOUND');
    await expectRefusal(anyone('getShared', link), 'NOT_FOUND');
    await join(owner, id, member, 'editor');
    await expectRefusal(anyone('getShared', link), 'NOT_FOUND');
  });

  it('leaves their work behind when they delete their account', async () => {
    const { owner, member, file, id } = await team();
    await member.api('createMark', { id: file.id, anchor, text: 'Mine.' });
    await member.api('deleteAccount', member);
    await expect.poll(async () => (await owner.api('listMembers', { id })).members).toHaveLength(1);
    expect((await owner.api('listMarks', file)).marks[0].comments[0].text).toBe('Mine.');
  });

  it("loses the workspace with its owner's account", async () => {
    const { owner, member, file } = await team();
    await owner.api('deleteAccount', owner);
    await expectRefusal(member.api('getTranscription', file), 'NOT_FOUND');
    await expect.poll(() => membershipsOf(app.runtime, member.id)).toEqual([]);
  });
});

describe('marks', () => {
  it("take replies at once, are a commenter's to delete only if their own, and go with the file", async () => {
    const { owner, member, file, id } = await team('commenter');
    const marked = () => member.api('listTranscriptions', { workspaceId: id, marked: true });
    expect((await marked()).total).toBe(0);
    const ref = {
      id: file.id,
      markId: (await owner.api('createMark', { id: file.id, anchor, text: 'Who?' })).id,
    };
    await Promise.all([owner, member].map(({ api }) => api('addComment', { ...ref, text: 'Me.' })));
    expect(await member.api('resolveMark', { ...ref, is_resolved: true })).toMatchObject({
      is_resolved: true,
      comments: { length: 3 },
    });
    expect((await marked()).transcriptions).toMatchObject([{ mark_count: 1 }]);
    await expectRefusal(member.api('deleteMark', ref), 'FORBIDDEN', /your own/);

    await owner.api('deleteTranscription', { transcriptionId: file.id });
    expect(await collect(marksOf(app.runtime, file))).toEqual([]);
  });
});

describe('a guest', () => {
  it("does what the link allows, and sees none of the team's comments", async () => {
    const { owner, file } = await team();
    const inside = await owner.api('createMark', { id: file.id, anchor, text: 'Between us.' });
    const [read, comment, correct] = await Promise.all(
      ['read', 'comment', 'correct'].map(async (access) => ({
        token: (await owner.api('createShareLink', { id: file.id, access })).token,
        name: 'Gil',
      })),
    );
    await expectRefusal(anyone('createGuestMark', { ...read, anchor, text: 'Hi' }), 'FORBIDDEN');
    await expectRefusal(
      anyone('addGuestComment', { ...comment, markId: inside.id, text: 'Hi' }),
      'NOT_FOUND',
    );
    const own = await anyone('createGuestMark', { ...comment, anchor, text: 'Hi' });
    expect((await anyone('listGuestMarks', comment)).marks).toEqual([own]);
    expect(JSON.stringify(await owner.api('listMarks', file))).not.toContain(comment.token);

    const before = await owner.transcriptOf(file);
    const edits = editsBetween(before, correctText(before, [{ from: 0, to: 1, text: 'Her' }]));
    await expectRefusal(
      anyone('saveGuestCorrection', { ...comment, baseRevision: 1, edits }),
      'FORBIDDEN',
    );
    const sweeping = [{ type: 'details', language: 'de' }];
    await expectRefusal(
      anyone('saveGuestCorrection', { ...correct, baseRevision: 1, edits: sweeping }),
      'FORBIDDEN',
    );
    await anyone('saveGuestCorrection', { ...correct, baseRevision: 1, edits });
    expect((await owner.api('listRevisions', file)).revisions[0].author).toEqual({
      id: null,
      name: 'Gil',
    });
  });

  it('is stopped at 120 comments an hour', async () => {
    const { owner, file } = await team();
    const { token } = await owner.api('createShareLink', { id: file.id, access: 'comment' });
    const reply = () =>
      anyone('addGuestComment', { token, name: 'Gil', markId: 'none', text: 'Hi' });
    const outcomes = [];
    // The count starts again on the hour, which may come in between.
    while (!outcomes.includes('RATE_LIMITED') && outcomes.length < 250) {
      outcomes.push(...(await outcomesOf(Array.from({ length: 5 }, reply))));
    }
    expect(outcomes.indexOf('RATE_LIMITED')).toBeGreaterThanOrEqual(120);
  });
});

it('anonymises an export with its name, follows the list, and refuses without one', async () => {
  const { owner, file, id } = await team();
  const order = { id: file.id, format: 'txt', anonymise: true } as const;
  await expectRefusal(owner.api('exportTranscript', order), 'WRONG_STATE', /lists no names/);
  for (const pseudonym of ['P1', 'P2']) {
    await owner.api('setPseudonyms', { id, pseudonyms: [{ name: 'Diane', pseudonym }] });
    const exported = await owner.api('exportTranscript', order);
    expect(exported.fileName).toBe(`${pseudonym}_2.txt`);
    expect(await download(exported)).toBe(
      'P: My name is P.\n\nBo: Thank you, P.\n'.replaceAll('P', pseudonym),
    );
  }
});

it('lists by name, length and status, with the opening words, and names who says a match', async () => {
  const { owner, file } = await team();
  const long = await seedTranscription(app, owner, {
    fileName: 'Part 10.mp3',
    duration_seconds: 90,
  });
  const working = await owner.start({ fileName: 'part 9.mp3', duration_seconds: 30 });
  const listed = async (request) =>
    (await owner.api('listTranscriptions', request)).transcriptions.map(({ id }) => id);
  expect(await listed({ order: 'name' })).toEqual([file.id, working.id, long.id]);
  expect(await listed({ order: 'longest', pageSize: 2 })).toEqual([long.id, working.id]);
  expect(await listed({ order: 'oldest', state: 'to-review' })).toEqual([file.id, long.id]);

  await changeRecord(app.runtime, file, (record) => ({ ...record, glance: undefined }));
  const [oldest] = (await owner.api('listTranscriptions', { order: 'oldest' })).transcriptions;
  expect(oldest.glance).toEqual({
    opening: 'My name is Diane. Thank you, Diane.',
    speakers: ['Diane', 'Bo'],
  });
  expect((await owner.api('searchSpeech', { query: 'thank' })).results[0].passages[0].speaker).toBe(
    'Bo',
  );
});

it('gives the passages of each finished chunk while a file is being transcribed', async () => {
  const { id, user_id } = await admin.start();
  const attempt = { id, user_id, attempt: 1 };
  await changeRecord(app.runtime, attempt, (record) => ({ ...record, status: 'processing' }));
  await writeDocument(
    app.runtime,
    workKey(attempt, 'chunk-0.json'),
    transcriptSaying('So far so good.'),
  );
  expect(await admin.api('getEarlyPassages', { id })).toEqual({
    passages: [{ startMs: 0, text: 'So far so good.' }],
  });
  expect(await admin.api('getEarlyPassages', { id, page: 2 })).toEqual({ passages: null });
});

it('writes a summary and chapters once an admin has set a model that answers', async () => {
  const { member, file } = await team();
  const { id } = file;
  await expectRefusal(
    member.api('writeOutline', { id, part: 'summary' }),
    'WRONG_STATE',
    /No language model/,
  );

  const model = await startModel();
  model.reply = () => '[0:00] Greetings';
  const settings = {
    model: 'loopback',
    url: model.env.CUEWRIGHT_LANGUAGE_MODEL_URL,
    context: 8192,
    key: 'a-key',
  };
  await admin.api('setLanguageModel', settings);
  expect(JSON.stringify(await admin.api('getLanguageModel', {}))).not.toContain('a-key');
  for (const part of ['summary', 'chapters']) await member.api('writeOutline', { id, part });
  await expect.poll(async () => (await member.api('getOutline', { id })).writing).toEqual([]);
  const { chapters, ...outline } = await member.api('getOutline', { id });
  expect(outline).toEqual({
    summary: expect.any(String),
    writing: [],
    failures: {},
    has_model: true,
  });
  expect(chapters).toEqual([{ startMs: 0, title: 'Greetings' }]);

  const mine = [{ startMs: 0, title: 'Mine' }];
  await member.api('setChapters', { id, chapters: mine, based_on: chapters });
  await expectRefusal(
    member.api('setChapters', { id, chapters: [], based_on: chapters }),
    'WRONG_STATE',
  );

  model.reply = () => ({ status: 404, message: 'No such model' });
  await expectRefusal(
    admin.api('setLanguageModel', { ...settings, model: 'other' }),
    'BAD_ADDRESS',
    /Nothing was saved/,
  );
  expect((await admin.api('getLanguageModel', {})).model).toBe('loopback');
  model.stop();
});
