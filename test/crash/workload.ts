// What a busy user is doing when the server dies.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '#core/api/errors.ts';
import { correctText } from '#core/edits/text.ts';
import { PART_BYTES } from '#core/files/parts.ts';
import type { App } from '#test/support/app.ts';
import { saveChange } from '#test/support/editing.ts';
import { fixture } from '#test/support/fixture.ts';
import { join } from '#test/support/members.ts';
import { seedTranscription } from '#test/support/seed.ts';
import type { User } from '#test/support/user.ts';
import { Acknowledged } from './acknowledged.ts';

export const SPEECH = readFileSync(fixture('speech.mp3'));
const TWO_PARTS_OF_JUNK = Buffer.alloc(PART_BYTES + 1000, 'Not media. ');
const FILES_TO_DELETE = 4;

export interface Scene {
  app: App;
  user: User;
  /** An editor in the user's workspace. */
  member: User;
  editedId: string;
  /** A transcribed video. */
  filmId: string;
  acknowledged: Acknowledged;
}

export async function newScene(app: App): Promise<Scene> {
  const [user, member] = [await app.signUp({ plan: 'enterprise' }), await app.signUp()];
  const { id: editedId, workspace_id } = await seedTranscription(app, user, {
    text: '0 0 edits so far.',
  });
  await join(user, workspace_id, member, 'editor');
  const { id: filmId } = await user.transcribe(fixture('speech.mp4'));
  return { app, user, member, editedId, filmId, acknowledged: new Acknowledged() };
}

/** Sets up things to delete, and gives the work of one round. `delayMs` staggers it. */
export async function prepareWork(scene: Scene, round: number, delayMs: () => number) {
  const { app, user, member, editedId, filmId, acknowledged } = scene;
  const { id: workspaceId } = await user.api('createWorkspace', { name: `Round ${round}` });
  const inWorkspace = await seedTranscription(app, user, { workspaceId });
  const doomed = [];
  while (doomed.length < FILES_TO_DELETE) doomed.push(await seedTranscription(app, user));

  const upload = async () =>
    acknowledged.uploads.set((await user.upload(SPEECH)).id, SPEECH.length);
  // An equal request would be given the earlier render.
  const render = async (endMs: number) => {
    const cut = { startMs: round * 40, endMs };
    acknowledged.renders.add((await member.api('startRender', { id: filmId, cut })).id);
  };
  // However slow the machine, the kill finds a transcription and a render under way.
  await Promise.all([upload(), render(9000)]);

  const tasks = [
    upload,
    () => render(8000),
    async () => acknowledged.junk.add((await user.upload(TWO_PARTS_OF_JUNK)).id),
    async () => {
      acknowledged.jobs.add((await user.api('deleteWorkspace', { workspaceId })).job.id);
      acknowledged.deletions.add(inWorkspace.id);
    },
    ...doomed.map(({ id }) => async () => {
      await user.api('deleteTranscription', { transcriptionId: id });
      acknowledged.deletions.add(id);
    }),
  ].map((task) => ({ task, afterMs: delayMs() }));

  async function editUntilKilled(editor: User, word: number) {
    for (let number = acknowledged.edits[word] + 2; ; number++) {
      const edit = [{ from: word, to: word + 1, text: String(number) }];
      try {
        await saveChange(editor, { id: editedId }, (transcript) => correctText(transcript, edit));
        acknowledged.edits[word] = number;
      } catch (error) {
        // The other one saved first.
        if (error.code !== 'WRONG_STATE') throw error;
      }
    }
  }

  /** Settles once the server is dead. A refusal is a fault, but a broken connection is not. */
  return async function work() {
    const staggered = tasks.map(({ task, afterMs }) => sleep(afterMs).then(task));
    const editing = [user, member].map(editUntilKilled);
    for (const outcome of await Promise.allSettled([...editing, ...staggered])) {
      if (outcome.status === 'rejected' && outcome.reason instanceof ApiError) throw outcome.reason;
    }
  };
}
