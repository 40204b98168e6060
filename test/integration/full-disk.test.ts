import { readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { DISK_FULL } from '#core/deployment/disk-full.ts';
import { correctText } from '#core/edits/text.ts';
import { saveChange } from '#test/support/editing.ts';
import { fixture } from '#test/support/fixture.ts';
import { testModel } from '#test/support/model.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { startServer } from '#test/support/server.ts';
import { useSmallDisk } from '#test/support/small-disk.ts';
import { expectRefusal, useApp } from './support/harness.ts';

const model = await testModel();
const disk = useSmallDisk(100);
const app = disk && (await useApp({ parentFolder: disk.folder }));

afterEach(() => disk?.free());

describe.skipIf(!disk)('a disk that is nearly full', () => {
  const leavingBytes = 10_000_000;

  it('refuses an edit, keeps the transcript, and still deletes', async () => {
    const user = await app.signUp();
    const { id } = await seedTranscription(app, user, { text: 'Hello there.' });
    disk.fill({ leavingBytes });

    const edit = (now) => correctText(now, [{ from: 0, to: 1, text: 'Goodbye' }]);
    await expectRefusal(saveChange(user, { id }, edit), 'BUSY', DISK_FULL);
    expect((await user.transcriptOf({ id })).words[0].text).toBe('Hello');
    await user.api('deleteTranscription', { transcriptionId: id });
    expect((await user.api('getUsage', {})).storage_used_bytes).toBe(0);
  });

  it.skipIf(!model)('fails a transcription for nothing, and does it later', async () => {
    const user = await app.signUp();
    const { id } = await user.start();
    await user.sendParts(id, await readFile(fixture('speech.mp3')));
    disk.fill({ leavingBytes });

    const failed = await user.finished(await user.api('completeUpload', { id }));
    expect(failed).toMatchObject({ status: 'failed', error_message: DISK_FULL });
    expect((await user.api('getUsage', {})).count).toBe(0);

    disk.free();
    const again = await user.finished(await user.api('transcribeAgain', { id }));
    expect(again.status).toBe('completed');
  });
});

describe.skipIf(!disk)('a disk with no byte left', () => {
  // Longer than what can be left of a file's last block.
  const termsNamed = (name: string) =>
    Array.from({ length: 100 }, (_, index) => `${name} ${index} ${'x'.repeat(40)}`);

  it('refuses records, and loses none of those that it takes once there is room', async () => {
    const user = await app.signUp();
    const { id } = await user.api('createWorkspace', { name: 'Terms' });
    await user.api('setVocabulary', { id, terms: termsNamed('First') });

    disk.fill();
    const refused = user.api('setVocabulary', { id, terms: termsNamed('Refused') });
    await expectRefusal(refused, 'BUSY', DISK_FULL);
    expect((await user.api('getVocabulary', { id })).terms).toEqual(termsNamed('First'));
    await expect(app.signUp()).rejects.toThrow(DISK_FULL);

    disk.free();
    await user.api('setVocabulary', { id, terms: termsNamed('Last') });
    const record = await seedTranscription(app, user, { text: 'Kept.' });
    await app.restart('SIGKILL');
    expect((await user.api('getVocabulary', { id })).terms).toEqual(termsNamed('Last'));
    expect((await user.transcriptOf(record)).words[0].text).toBe('Kept.');
  });

  it('needs no restart even if the first try at writing again fails', async () => {
    const user = await app.signUp();
    const { id } = await user.api('createWorkspace', { name: 'Terms' });
    const save = (name: string) => user.api('setVocabulary', { id, terms: termsNamed(name) });
    disk.fill();
    await expectRefusal(save('Refused'), 'BUSY', DISK_FULL);
    disk.free();

    const needed = join(app.dataDir, 'dynamodb/tables/CURRENT');
    await rename(needed, `${needed}.aside`);
    await expect(save('Failed')).rejects.toMatchObject({ code: 'INTERNAL' });
    await rename(`${needed}.aside`, needed);

    await save('Last');
    expect((await user.api('getVocabulary', { id })).terms).toEqual(termsNamed('Last'));
  });

  it('stops a server from starting, with one line that says why', async () => {
    await app.server.stop();
    disk.fill();
    for (const folder of [app.dataDir, join(disk.folder, 'new')]) {
      const starting = startServer(['--port', '0', '--data-dir', folder]);
      await expect(starting).rejects.toThrow(`Exited with 1: ${DISK_FULL}\n`);
    }
  });
});
