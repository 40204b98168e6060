import { ListObjectsV2Command } from '@aws-sdk/client-s3';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { presetFor } from '#core/captions/presets.ts';
import { editsBetween } from '#core/edits/edits-between.ts';
import { correctText } from '#core/edits/text.ts';
import { addTrack } from '#core/edits/tracks.ts';
import { ExportFormat } from '#core/formats/catalogue.ts';
import { importTranscript } from '#core/formats/import.ts';
import { joinWords } from '#core/transcript/text.ts';
import { s3 } from '#lambdas/store/bucket.ts';
import { changeProfile } from '#lambdas/store/profiles.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import { prose } from '#test/core/edits/support.ts';
import { type App, startApp } from '#test/support/app.ts';
import { exportText, latestOf, saveChange } from '#test/support/editing.ts';
import { longTranscript } from '#test/support/long-transcript.ts';
import { testModel } from '#test/support/model.ts';
import { startTranslate } from '#test/support/translate.ts';
import type { User } from '#test/support/user.ts';

const firstWord = (text: string) => (now) => correctText(now, [{ from: 0, to: 1, text }]);
const refusal = (status: number, message?: RegExp) => ({
  status,
  ...(message && { message: expect.stringMatching(message) }),
});

// The tests of this file follow one transcription, in order.
describe.runIf(await testModel())('a transcript on the server', () => {
  let translate: Awaited<ReturnType<typeof startTranslate>>;
  let app: App;
  let user: User;
  let stranger: User;
  let id: string;

  beforeAll(async () => {
    translate = await startTranslate();
    app = await startApp({ env: translate.env });
    [user, stranger] = await Promise.all([app.signUp(), app.signUp()]);
    ({ id } = await user.transcribe('test/fixtures/speech.mp3', { language: 'en' }));
  });

  afterAll(async () => {
    await app?.stop();
    translate?.stop();
  });

  async function storedRevisions() {
    const Bucket = app.runtime.setting('MEDIA_BUCKET');
    const listing = new ListObjectsV2Command({ Bucket, Prefix: `${user.id}/${id}/revisions/` });
    return (await s3(app.runtime).send(listing)).KeyCount;
  }

  test('a correction reaches every export, and the first revision stays as it was', async () => {
    const { transcript: first } = await latestOf(user, { id });
    const saved = await saveChange(user, { id }, firstWord('Zanzibar'));
    expect(saved).toMatchObject({ revision: 2, source: 'edit' });
    for (const format of ExportFormat.options.filter((each) => each !== 'docx')) {
      const text = await exportText(user, { id, format });
      expect(format === 'scc' ? prose(importTranscript(Buffer.from(text))) : text).toContain(
        'Zanzibar',
      );
    }
    expect(await user.transcriptOf({ id }, 1)).toEqual(first);
  });

  test('a track is exported under its own name', async () => {
    await saveChange(user, { id }, (now) => addTrack(now, 'Tall', presetFor('vertical', 'en')));
    const trackId = (await latestOf(user, { id })).transcript.tracks[1].id;
    const request = { id, format: 'srt', trackId } as const;
    expect((await user.api('exportTranscript', request)).fileName).toBe('speech.Tall.srt');
    expect(await exportText(user, request)).not.toBe(await exportText(user, { id, format: 'srt' }));
    await expect(exportText(user, { ...request, trackId: 'gone' })).rejects.toMatchObject(
      refusal(404),
    );
  });

  test('of saves from one base, one wins and the others leave nothing behind', async () => {
    const { revision: baseRevision, transcript } = await latestOf(user, { id });
    const before = await storedRevisions();
    const names = ['Ann', 'Bo', 'Cy', 'Di'];
    const results = await Promise.allSettled(
      names.map((name) => {
        const edits = editsBetween(transcript, firstWord(name)(transcript));
        return user.api('saveTranscript', { id, baseRevision, edits });
      }),
    );
    const statuses = results.map((result) => result.reason?.status ?? 201);
    expect(statuses.toSorted()).toEqual([201, 409, 409, 409]);
    expect((await user.transcriptOf({ id })).words[0].text).toBe(names[statuses.indexOf(201)]);
    expect(await storedRevisions()).toBe(before + 1);
  });

  test("unsound edits, a bad upload and another user's save are refused", async () => {
    const { revision: baseRevision } = await latestOf(user, { id });
    const save = (edits, as = user) => as.api('saveTranscript', { id, baseRevision, edits });
    const dropsAWord = [{ type: 'words', splices: [{ at: 0, remove: 1, insert: [] }] }];
    await expect(save(dropsAWord)).rejects.toMatchObject(refusal(400, /Cue 1 of the track/));
    await expect(save([], stranger)).rejects.toMatchObject(refusal(404));

    const { uploadId, url } = await user.api('beginEditsUpload', { id, bytes: 3 });
    await expect(save({ uploadId })).rejects.toMatchObject(refusal(400, /Nothing has been/));
    expect((await fetch(url, { method: 'PUT', body: 'too long' })).status).toBe(403);
    await fetch(url, { method: 'PUT', body: '[1]' });
    await expect(save({ uploadId })).rejects.toMatchObject(refusal(400, /not a list of edits/));
    expect((await latestOf(user, { id })).revision).toBe(baseRevision);
  });

  test("autosaves are thinned, but not the recogniser's result or what a restore replaced", async () => {
    const { revision: replaced } = await latestOf(user, { id });
    await user.api('restoreRevision', { id, revision: 1, baseRevision: replaced });
    expect(await user.transcriptOf({ id })).toEqual(await user.transcriptOf({ id }, 1));
    for (let count = 0; count < 14; count++)
      await saveChange(user, { id }, firstWord(`Take${count}`));

    const { revisions } = await user.api('listRevisions', { id });
    expect(revisions.map(({ revision }) => revision)).toEqual(
      expect.arrayContaining([1, replaced]),
    );
    expect(revisions.length).toBeLessThanOrEqual(11);
    expect(await storedRevisions()).toBe(revisions.length - 1);
  });

  test('a translation is a document of its own, edited and exported like the transcript', async () => {
    const original = await latestOf(user, { id });
    expect(await user.api('listTranslations', { id })).toEqual({
      translations: [],
      versions: [],
      translator: 'amazon',
      available: ['de', 'fr-CA'],
    });
    await expect(user.api('translateTranscript', { id, language: 'tlh' })).rejects.toMatchObject(
      refusal(400),
    );
    expect(await user.api('translateTranscript', { id, language: 'de' })).toEqual({
      done: true,
      percent: 100,
    });

    const german = { id, translation: 'de' };
    const { transcript } = await latestOf(user, german);
    expect(transcript.language).toBe('de');
    expect(joinWords(transcript.words)).toBe(joinWords(original.transcript.words).toUpperCase());

    await saveChange(user, german, firstWord('Fähre'));
    expect(await exportText(user, { ...german, format: 'vtt' })).toContain('Fähre');
    expect(await latestOf(user, { id })).toEqual(original);

    const before = await storedRevisions();
    await user.api('deleteTranslation', { id, language: 'de' });
    await expect(latestOf(user, german)).rejects.toMatchObject(refusal(404));
    expect(await storedRevisions()).toBe(before - 2);
  });

  test('a translation that fails part of the way carries on without paying twice', async () => {
    await saveChange(user, { id }, () => longTranscript(6000, 2_000_000));
    translate.texts = [];
    translate.failsAfter = 2;
    const request = () => user.api('translateTranscript', { id, language: 'fr-CA' });
    await expect(request()).rejects.toMatchObject(refusal(503, /Try again/));

    translate.failsAfter = Infinity;
    while (!(await request()).done);
    expect(translate.texts.length).toBeGreaterThan(2);
    expect(new Set(translate.texts).size).toBe(translate.texts.length);
    const { transcript } = await latestOf(user, { id, translation: 'fr-CA' });
    expect([transcript.words.length, transcript.speakers.length]).toEqual([6000, 4]);
  });

  test('more edits than a Lambda takes are saved through the bucket', async () => {
    const long = longTranscript(100_000, 36_000_000);
    expect(JSON.stringify(long).length).toBeGreaterThan(6 * 1024 * 1024);
    expect(await saveChange(user, { id }, () => long)).toMatchObject({ word_count: 100_000 });
    expect(editsBetween((await latestOf(user, { id })).transcript, long)).toEqual([]);
    const { revision } = await user.api('getTranscript', { id });
    await user.api('restoreRevision', { id, revision: 1, baseRevision: revision });
  });

  describe('a share link', () => {
    const open = (token: string, query = '') => fetch(`${app.origin}/api/shares/${token}${query}`);

    test('shows anyone the latest revision and no other, and the media only if asked', async () => {
      const whole = await user.api('createShareLink', { id });
      const textOnly = await user.api('createShareLink', { id, with_media: false });
      await saveChange(user, { id }, firstWord('Latest'));

      const shared = await (await open(whole.token, '?revision=1')).json();
      expect((await (await fetch(shared.transcriptUrl)).json()).words[0].text).toBe('Latest');
      expect((await fetch(shared.media.playback.url)).status).toBe(200);
      expect(await (await open(textOnly.token)).json()).toMatchObject({
        name: 'speech',
        media: null,
      });
    });

    test('dies when it expires or is revoked, which only its owner can do', async () => {
      const past = '2020-01-01T00:00:00.000Z';
      await expect(user.api('createShareLink', { id, expires_at: past })).rejects.toMatchObject(
        refusal(400),
      );
      const [expiring, { token }] = (await user.api('listShareLinks', { id })).links;

      await changeRecord(app.runtime, { user_id: user.id, id }, (record) => ({
        ...record,
        share_links: record.share_links.with(1, { ...expiring, expires_at: past }),
      }));
      expect((await open(expiring.token)).status).toBe(404);

      await expect(stranger.api('revokeShareLink', { id, token })).rejects.toMatchObject(
        refusal(404),
      );
      expect((await open(token)).status).toBe(200);
      await user.api('revokeShareLink', { id, token });
      expect((await open(token)).status).toBe(404);
      expect((await user.api('listShareLinks', { id })).links).toEqual([]);
    });

    test('is dead while its owner is disabled, and once the transcription is deleted', async () => {
      const { token } = await user.api('createShareLink', { id });
      for (const disabled of [true, false]) {
        await changeProfile(app.runtime, user.id, (profile) => ({ ...profile, disabled }));
        expect((await open(token)).status).toBe(disabled ? 404 : 200);
      }
      await user.api('deleteTranscription', { transcriptionId: id });
      expect((await open(token)).status).toBe(404);
      expect(await storedRevisions()).toBe(0);
    });
  });
});
