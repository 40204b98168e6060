import { afterAll, describe, expect, it } from 'vitest';
import { presetFor } from '#core/captions/presets.ts';
import { styleText } from '#core/edits/styling.ts';
import { setCueText } from '#core/edits/text.ts';
import { isOver } from '#core/records/automation-run.ts';
import { MAX_PRESETS } from '#core/records/named-preset.ts';
import { MAX_SCRIPT_LENGTH } from '#core/script/limits.ts';
import { cue, prose } from '#test/core/edits/support.ts';
import { exportText, latestOf, saveChange } from '#test/support/editing.ts';
import { startModel } from '#test/support/loopback-model.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { eventually } from '#test/support/user.ts';
import { expectRefusal, useApp } from './support/harness.ts';

const model = await startModel();
afterAll(() => model.stop());
const app = await useApp({ env: model.env });
const user = await app.signUp({ plan: 'pro' });
const { api } = user;
const TEXT = 'The ferry leaves at noon today.';
const GERMAN = 'Die Fähre legt heute mittags ab.';
const seed = async () => ({ id: (await seedTranscription(app, user, { text: TEXT })).id });

describe('a version', () => {
  it('has its own text, is exported beside the original, and can be deleted', async () => {
    const file = await seed();
    const version = await api('createVersion', {
      ...file,
      name: 'Short',
      language: 'en',
      start: 'copy',
    });
    const choice = { ...file, translation: version.id };
    await saveChange(user, choice, (now) => setCueText(now, cue(0), 'Ferry at noon.'));

    expect(prose(await user.transcriptOf(file))).toBe(TEXT);
    expect(await exportText(user, { ...choice, format: 'srt', alongside: 'original' })).toContain(
      `\nFerry at noon.\n${TEXT}\n`,
    );
    await api('deleteTranslation', { ...file, language: version.id });
    await expectRefusal(api('getTranscript', choice), 'NOT_FOUND');
  });

  it('is one of twenty at most', async () => {
    const file = await seed();
    const add = (number: number) =>
      api('createVersion', { ...file, name: `Cut ${number}`, language: 'en', start: 'empty' });
    for (let number = 0; number < 20; number++) await add(number);
    await expect(add(20)).rejects.toThrow('20');
  });
});

describe('translation by the language model', () => {
  const translated = async (file: { id: string }) => {
    await eventually(
      async () => (await api('translateTranscript', { ...file, language: 'de' })).done,
    );
    return (await latestOf(user, { ...file, translation: 'de' })).transcript;
  };

  it('makes a version', async () => {
    model.reply = () => `1. ${GERMAN}`;
    expect(prose(await translated(await seed()))).toBe(GERMAN);
  });

  it("says why it failed, and works when it's asked again", async () => {
    const file = await seed();
    model.reply = () => ({ status: 401, message: 'Wrong key' });
    await expect(translated(file)).rejects.toThrow(/model/);
    model.reply = () => `1. ${GERMAN}`;
    expect(prose(await translated(file))).toBe(GERMAN);
  });

  it('is a step of an automation', async () => {
    model.reply = () => `1. ${GERMAN}`;
    const file = await seed();
    const steps = [{ id: 'one', type: 'translate' as const, language: 'de' }];
    const { id: automationId } = await api('createAutomation', {
      name: 'German',
      steps,
      triggers: [],
    });
    const { id: runId } = await api('runAutomation', { ...file, automationId });
    await eventually(async () => isOver((await api('getRun', { ...file, runId })).status));
    expect(await exportText(user, { ...file, translation: 'de', format: 'txt' })).toContain(GERMAN);
  });
});

it("a save that names no model version can't drop styles, and one that does can", async () => {
  const file = await seed();
  const all = { from: 0, to: 6 };
  const isItalic = async () => (await exportText(user, { ...file, format: 'srt' })).includes('<i>');
  const removal = (now) => styleText(now, all, { italic: undefined });
  await saveChange(user, file, (now) => styleText(now, all, { italic: true }));

  await saveChange(user, file, removal);
  expect(await isItalic()).toBe(true);
  await saveChange(user, { ...file, modelVersion: 2 }, removal);
  expect(await isItalic()).toBe(false);
});

it("a workspace's presets are replaced by their name, and limited in number", async () => {
  const { id } = await api('createWorkspace', { name: 'Clients' });
  const save = (label: string, maxLineLength = 37) =>
    api('savePreset', {
      id,
      preset: { ...presetFor('default', 'en'), name: 'custom', label, maxLineLength },
    });

  await save('Channel 0');
  expect((await save('Channel 0', 30)).presets).toMatchObject([{ maxLineLength: 30 }]);
  for (let number = 1; number < MAX_PRESETS; number++) await save(`Channel ${number}`);
  await expect(save('One more')).rejects.toThrow(String(MAX_PRESETS));
  await expect(save('netflix')).rejects.toThrow('our own presets');
  const { presets } = await api('deletePreset', { id, label: 'Channel 0' });
  expect(presets).toHaveLength(MAX_PRESETS - 1);
});

it('a script that is too long is refused before the upload', async () => {
  await expect(user.start({ script: 'x'.repeat(MAX_SCRIPT_LENGTH + 1) })).rejects.toThrow(
    '1,200,000',
  );
});
