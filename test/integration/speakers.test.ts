import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { renameSpeaker } from '#core/edits/speakers.ts';
import { MAX_KNOWN_VOICES } from '#core/records/voices.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { WHISPER_SPACE } from '#engine/speech/speakers/voices.ts';
import { changeKnownVoices, getKnownVoices } from '#lambdas/store/known-voices.ts';
import { exportText, latestOf, saveChange } from '#test/support/editing.ts';
import { seedConversation, seedTranscription } from '#test/support/seed.ts';
import { keysWith } from '#test/support/storage.ts';
import type { User } from '#test/support/user.ts';
import { expectRefusal, jobEnd, outcomesOf, useApp } from './support/harness.ts';

const app = await useApp();
const [ADA, BO, CY] = [1, 2, 3];

const namesOf = ({ speakers }: Transcript) => speakers.map(({ name }) => name);

async function remember(user: User, { id }: { id: string }, speakerId: string, name: string) {
  const { revision } = await saveChange(user, { id }, (now) => renameSpeaker(now, speakerId, name));
  return user.api('rememberVoice', { id, baseRevision: revision, speakerId });
}

async function suggested(user: User, { id }: { id: string }) {
  const { suggestions } = await user.api('suggestNames', { id });
  return suggestions.map(({ speaker_id, name }) => `${speaker_id} ${name}`);
}

describe('changing the number of speakers', () => {
  it('makes a revision with every edit in it, at no cost, which can be taken back', async () => {
    const user = await app.signUp();
    const { id } = await seedConversation(app, user, [ADA, BO, CY, ADA, BO, CY, ADA], { count: 1 });
    await saveChange(user, { id }, (now) => ({
      ...renameSpeaker(now, 's1', 'Ada'),
      words: now.words.with(0, { ...now.words[0], text: 'Edited' }),
    }));
    const before = await latestOf(user, { id });

    const job = await user.api('relabelSpeakers', { id, baseRevision: 2, speaker_count: 3 });
    expect((await jobEnd(user, job)).output_data).toEqual({ revision: 3 });
    const { transcript } = await latestOf(user, { id });
    expect(namesOf(transcript)).toEqual(['Ada', 'Speaker 2', 'Speaker 3']);
    expect(transcript.words.map((word) => ({ ...word, speaker: 's1' }))).toEqual(
      before.transcript.words,
    );
    expect((await user.api('getUsage', {})).count).toBe(1);

    await user.api('restoreRevision', { id, revision: 2, baseRevision: 3 });
    expect((await latestOf(user, { id })).transcript).toEqual(before.transcript);
    expect((await user.api('getTranscription', { id })).models).toEqual(['made/up']);
    expect(JSON.parse(await exportText(user, { id, format: 'json' })).models).toEqual(['made/up']);
  });

  it('answers a repeat as it did before, refuses a stale base, and adds no empty revision', async () => {
    const user = await app.signUp();
    const { id } = await seedConversation(app, user, [ADA, BO, ADA, BO], { count: 1 });
    const relabel = (baseRevision: number, speaker_count: number | null) =>
      user.api('relabelSpeakers', { id, baseRevision, speaker_count });

    const job = await relabel(1, 2);
    expect((await relabel(1, 2)).id).toBe(job.id);
    await expectRefusal(relabel(1, 3), 'WRONG_STATE');
    expect(await jobEnd(user, job)).toEqual(await relabel(1, 2));

    await expectRefusal(relabel(1, 3), 'WRONG_STATE', /changed somewhere else/);
    await expectRefusal(relabel(2, 31), 'INVALID_REQUEST');
    expect((await jobEnd(user, await relabel(2, null))).output_data).toEqual({ revision: 2 });
  });

  it('never replaces a save that races with it', async () => {
    const user = await app.signUp();
    const { id } = await seedConversation(app, user, [ADA, BO, ADA, BO], { count: 1 });
    const job = await user.api('relabelSpeakers', { id, baseRevision: 1, speaker_count: 2 });
    const edits = [{ type: 'details' as const, language: 'de' }];
    const [saved] = await outcomesOf([user.api('saveTranscript', { id, baseRevision: 1, edits })]);

    const relabelled = (await jobEnd(user, job)).error_code ?? 'ok';
    expect([saved, relabelled].sort()).toEqual(['WRONG_STATE', 'ok']);
  });

  it('says what to do with a file that has no stored voices', async () => {
    const user = await app.signUp();
    const { id, can_relabel_speakers } = await seedTranscription(app, user);
    expect(can_relabel_speakers).toBe(false);
    const relabel = user.api('relabelSpeakers', { id, baseRevision: 1, speaker_count: 2 });
    await expectRefusal(relabel, 'WRONG_STATE', /Transcribe it again with the right number/);
  });
});

describe('known voices', () => {
  it('are suggested in the same workspace alone, until dismissed or forgotten', async () => {
    const user = await app.signUp();
    const first = await seedConversation(app, user, [ADA, BO, ADA, BO]);
    await remember(user, first, 's1', 'Ada');
    const { voices } = await remember(user, first, 's2', 'Bo');
    const later = await seedConversation(app, user, [CY, BO, ADA, CY, BO, ADA], { seed: 1 });

    expect(await suggested(user, later)).toEqual(['s2 Bo', 's3 Ada']);
    expect(await suggested(user, first)).toEqual([]);
    expect((await user.api('getTranscription', later)).revision).toBe(1);

    await user.api('dismissSuggestion', { id: later.id, voiceId: voices[1].id });
    expect(await suggested(user, later)).toEqual(['s3 Ada']);

    const move = (workspaceId: string) =>
      user.api('moveTranscriptions', { transcriptionIds: [later.id], workspaceId });
    await move((await user.api('createWorkspace', { name: 'Other' })).id);
    expect(await suggested(user, later)).toEqual([]);
    await move(first.workspace_id);

    const forget = () => user.api('forgetVoice', { id: first.workspace_id, voiceId: voices[0].id });
    expect([await forget(), await forget()]).toEqual([
      { voices: [voices[1]] },
      { voices: [voices[1]] },
    ]);
    expect(await suggested(user, later)).toEqual([]);
  });

  it('learn more from another file, and nothing from a repeat', async () => {
    const user = await app.signUp();
    const first = await seedConversation(app, user, [ADA, BO]);
    const second = await seedConversation(app, user, [BO, ADA], { seed: 1 });
    const once = await remember(user, first, 's1', 'Ada');
    expect(await remember(user, first, 's1', 'Ada')).toEqual(once);

    const { voices } = await remember(user, second, 's2', 'ada');
    expect(voices).toMatchObject([{ name: 'Ada', transcription_ids: [first.id, second.id] }]);
    expect(voices[0].seconds).toBeGreaterThan(once.voices[0].seconds);
  });

  it('need a name, enough speech, comparable voices and room', async () => {
    const user = await app.signUp();
    const file = await seedConversation(app, user, [ADA, BO]);
    const request = { id: file.id, baseRevision: 1, speakerId: 's1' };
    await expectRefusal(user.api('rememberVoice', request), 'INVALID_REQUEST', /name first/);
    await expectRefusal(user.api('rememberVoice', { ...request, speakerId: 's9' }), 'NOT_FOUND');

    const whispers = await seedConversation(app, user, [ADA, BO], { space: WHISPER_SPACE });
    expect(whispers).toMatchObject({ can_relabel_speakers: true, can_remember_voices: false });
    await expectRefusal(remember(user, whispers, 's1', 'Ada'), 'WRONG_STATE', /compared/);

    await remember(user, file, 's1', 'Ada');
    await changeKnownVoices(app.runtime, file, ([ada]) =>
      Array.from({ length: MAX_KNOWN_VOICES }, (_, n) => ({ ...ada, id: `v${n}`, name: `N${n}` })),
    );
    await expectRefusal(remember(user, file, 's2', 'Bo'), 'TOO_MANY', /at most 50/);

    await saveChange(user, { id: file.id }, (now) => ({
      ...now,
      words: now.words.map((word, index) => ({ ...word, speaker: index < 2 ? 's1' : 's2' })),
    }));
    await expectRefusal(remember(user, file, 's1', 'Ada'), 'INVALID_REQUEST', /too little/);
  });

  it("are in the account's export, outlive their file, and go with their workspace", async () => {
    const user = await app.signUp();
    const { id: workspaceId } = await user.api('createWorkspace', { name: 'Calls' });
    const file = await seedConversation(app, user, [ADA, BO], { workspaceId });
    await remember(user, file, 's1', 'Ada');
    const stored = await getKnownVoices(app.runtime, file);

    await user.api('deleteTranscription', { transcriptionId: file.id });
    expect(await keysWith(app, file.id)).toEqual([]);

    const job = await jobEnd(user, await user.api('exportAccount', {}));
    const response = await fetch((await user.api('getZip', job)).url);
    const zip = unzipSync(new Uint8Array(await response.arrayBuffer()));
    expect(stored).toMatchObject([{ name: 'Ada', print: { vector: expect.any(String) } }]);
    expect(JSON.parse(strFromU8(zip['workspaces.json']))[1].known_voices).toEqual(stored);

    await jobEnd(user, (await user.api('deleteWorkspace', { workspaceId })).job);
    expect(await getKnownVoices(app.runtime, file)).toEqual([]);
  });

  it('go with the account', async () => {
    const user = await app.signUp();
    const file = await seedConversation(app, user, [ADA, BO]);
    expect((await remember(user, file, 's1', 'Ada')).voices).toHaveLength(1);
    await user.api('deleteAccount', { email: user.email });
    await expect.poll(() => getKnownVoices(app.runtime, file)).toEqual([]);
    expect(await keysWith(app, file.id)).toEqual([]);
  });
});
