import pLimit from 'p-limit';
import { describe, expect, it } from 'vitest';
import { markForDeletion } from '#lambdas/domain/library/workspace-deletion.ts';
import { createJob, updateJob } from '#lambdas/domain/work/jobs.ts';
import { BATCH_SIZE } from '#lambdas/jobs/next-batch.ts';
import { deleteItem } from '#lambdas/store/table.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import { SEEDED_BYTES, seedTranscription } from '#test/support/seed.ts';
import { listen } from '#test/support/sockets.ts';
import { keysWith, sweepAfter } from '#test/support/storage.ts';
import { eventually, type User } from '#test/support/user.ts';
import { expectRefusal, jobEnd, outcomesOf, useApp } from './support/harness.ts';

const app = await useApp();
const workspacesOf = async (user: User) => (await user.api('listWorkspaces', {})).workspaces;

async function userWithSecondWorkspace() {
  const user = await app.signUp({ plan: 'pro' });
  const { id } = await user.api('createWorkspace', { name: 'Client' });
  return { user, workspaceId: id, personalId: (await workspacesOf(user))[0]?.id ?? '' };
}

describe('workspaces', () => {
  it('start with one, however many ask at once', async () => {
    const user = await app.signUp();
    const [first, second] = await Promise.all([workspacesOf(user), workspacesOf(user)]);
    expect(first).toMatchObject([{ name: 'personal', color: 'blue', user_id: user.id }]);
    expect(second).toEqual(first);
  });

  it('adopt a file that has none on the first load', async () => {
    const user = await app.signUp();
    const stray = await seedTranscription(app, user);
    await changeRecord(app.runtime, stray, (record) => ({
      ...record,
      workspace_id: null as never,
    }));
    await deleteItem(app.runtime, { table: 'USERS_TABLE', pk: user.id, sk: 'workspaces' });

    await workspacesOf(user);
    expect((await user.api('listTranscriptions', {})).transcriptions[0]?.id).toBe(stray.id);
  });

  it('take names of any script, and say what is wrong with others', async () => {
    const user = await app.signUp();
    const create = (name: string) => user.api('createWorkspace', { name, color: 'teal' });
    expect(await create('  会議 हिन्दी 2 ')).toMatchObject({ name: '会議 हिन्दी 2', color: 'teal' });
    await expectRefusal(create('  '), 'INVALID_REQUEST', 'Workspace name is required');
    await expectRefusal(create('a/b'), 'INVALID_REQUEST', /^Only letters, numbers and spaces/);
    await expectRefusal(create('PERSONAL'), 'DUPLICATE_NAME', 'A workspace with that name exists');
  });

  it("can't get one name twice by racing, in creating or in renaming", async () => {
    const { user, workspaceId } = await userWithSecondWorkspace();
    const outcomes = await outcomesOf([
      user.api('createWorkspace', { name: 'Same' }),
      user.api('createWorkspace', { name: 'same' }),
      user.api('updateWorkspace', { id: workspaceId, name: 'SAME' }),
    ]);
    expect(outcomes).toEqual(['DUPLICATE_NAME', 'DUPLICATE_NAME', 'ok']);
  });
});

describe('deleting a workspace', () => {
  it('reports the count and the bytes, and leaves nothing of it', async () => {
    const { user, workspaceId } = await userWithSecondWorkspace();
    const files = [];
    for (let count = 0; count < 3; count++) {
      files.push(await seedTranscription(app, user, { workspaceId }));
    }
    const transcriptionIds = files.map(({ id }) => id);
    await jobEnd(user, await user.api('exportZip', { transcriptionIds, formats: ['txt'] }));
    const pushes = await listen(app, user);

    const { workspaceName, job } = await user.api('deleteWorkspace', { workspaceId });
    expect(workspaceName).toBe('Client');
    expect(await workspacesOf(user)).toHaveLength(1);
    const ended = await eventually(() =>
      pushes.find(
        (push) => 'job' in push && push.job.id === job.id && push.job.status !== 'running',
      ),
    );
    expect(ended).toMatchObject({
      job: {
        service_type: 'workspace_deletion',
        status: 'succeeded',
        entity_name: 'Client',
        total_items: 3,
        output_data: { bytes_freed: 3 * SEEDED_BYTES },
      },
    });
    expect(await keysWith(app, user.id)).toEqual([]);
    expect((await user.api('getProfile', {})).storage_used_bytes).toBe(0);
    expect((await user.api('createWorkspace', { name: 'Client' })).name).toBe('Client');
  });

  it('takes more files than fit one step, among some that were deleted before', async () => {
    const { user, workspaceId } = await userWithSecondWorkspace();
    const kept = await seedTranscription(app, user);
    const ids = await pLimit(4).map(Array.from({ length: BATCH_SIZE + 5 }), async () => {
      return (await seedTranscription(app, user, { workspaceId })).id;
    });
    await user.api('bulkDeleteTranscriptions', { transcriptionIds: ids.slice(0, 3) });

    const { job } = await user.api('deleteWorkspace', { workspaceId });
    expect(await jobEnd(user, job)).toMatchObject({
      status: 'succeeded',
      done_items: BATCH_SIZE + 2,
      output_data: { bytes_freed: (BATCH_SIZE + 2) * SEEDED_BYTES },
    });
    expect((await user.api('getProfile', {})).storage_used_bytes).toBe(SEEDED_BYTES);
    const left = await keysWith(app, user.id);
    expect(left.filter((key) => !key.includes(kept.id))).toEqual([expect.stringMatching(/pack-/)]);
  });

  it("can't take the last two by racing", async () => {
    const { user, workspaceId, personalId } = await userWithSecondWorkspace();
    const calls = [workspaceId, personalId].map((id) =>
      user.api('deleteWorkspace', { workspaceId: id }),
    );
    expect(await outcomesOf(calls)).toEqual(['LAST_WORKSPACE', 'ok']);
    expect(await workspacesOf(user)).toHaveLength(1);
  });

  it('is refused while a file in it is not final', async () => {
    const { user, workspaceId } = await userWithSecondWorkspace();
    await user.start({ workspaceId });
    await expectRefusal(user.api('deleteWorkspace', { workspaceId }), 'NON_FINAL_TRANSCRIPTIONS');
    expect(await workspacesOf(user)).toHaveLength(2);
  });

  it('never succeeds together with a start in it', async () => {
    const { user } = await userWithSecondWorkspace();
    for (let round = 0; round < 8; round++) {
      const { id: workspaceId } = await user.api('createWorkspace', { name: `Round ${round}` });
      const outcomes = await outcomesOf([
        user.start({ workspaceId }),
        user.api('deleteWorkspace', { workspaceId }),
      ]);
      expect(outcomes).not.toEqual(['ok', 'ok']);
    }
  });

  describe('that a crash interrupts', () => {
    async function markedWorkspace() {
      const { user, workspaceId } = await userWithSecondWorkspace();
      const file = await seedTranscription(app, user, { workspaceId });
      const job = await createJob(app.runtime, {
        user_id: user.id,
        service_type: 'workspace_deletion',
        entity_id: workspaceId,
        entity_name: 'Client',
        input: {},
      });
      await markForDeletion(app.runtime, job, workspaceId);
      return { user, job, file };
    }

    it('before it was admitted gives the workspace back', async () => {
      const { user, job, file } = await markedWorkspace();
      await sweepAfter(app, 6);
      expect((await jobEnd(user, job)).error_code).toBe('INTERRUPTED');
      expect(await workspacesOf(user)).toHaveLength(2);
      expect((await user.api('getTranscription', file)).status).toBe('completed');
    });

    it('before its job was started is finished by the sweep', async () => {
      const { user, job } = await markedWorkspace();
      await updateJob(app.runtime, job, { status: 'running' });
      await sweepAfter(app, 6);
      expect((await jobEnd(user, job)).status).toBe('succeeded');
      expect(await keysWith(app, user.id)).toEqual([]);
    });

    it('halfway goes on after the restart, and spares the other workspace', async () => {
      const { user, workspaceId } = await userWithSecondWorkspace();
      const kept = await seedTranscription(app, user);
      for (let count = 0; count < 25; count++) await seedTranscription(app, user, { workspaceId });

      const { job } = await user.api('deleteWorkspace', { workspaceId });
      await app.restart('SIGKILL');
      expect(await jobEnd(user, job)).toMatchObject({ status: 'succeeded', total_items: 25 });
      expect((await user.api('getProfile', {})).storage_used_bytes).toBe(SEEDED_BYTES);
      const left = await keysWith(app, user.id);
      expect(left.filter((key) => !key.includes(kept.id))).toEqual([
        expect.stringMatching(/pack-/),
      ]);
    });
  });
});
