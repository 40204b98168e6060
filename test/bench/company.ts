// What makes a benchmark's workspace a busy shared one.
import pLimit from 'p-limit';
import { monotonicFactory } from 'ulid';
import { anchorOf } from '#core/marks/anchors.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { addMark } from '#lambdas/store/marks.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import type { App } from '#test/support/app.ts';
import { join } from '#test/support/members.ts';
import { listen } from '#test/support/sockets.ts';
import type { User } from '#test/support/user.ts';

export const MEMBERS = 20;
export const MARKS = 2000;

/** Editors of the owner's first workspace, each with a socket open. */
export async function addMembers(app: App, owner: User) {
  const [{ id }] = (await owner.api('listWorkspaces', {})).workspaces;
  const members = [];
  while (members.length < MEMBERS) {
    const user = await app.signUp();
    await join(owner, id, user, 'editor');
    members.push({ user, heard: await listen(app, user) });
  }
  return { workspaceId: id, members };
}

/** Spread over the whole transcript. Every fourth has a comment. */
export async function addMarks(app: App, owner: User, id: string, { words }: Transcript) {
  const file = { user_id: owner.id, id };
  const nextId = monotonicFactory();
  const made = {
    author: { id: owner.id, name: 'A benchmark' },
    created_at: new Date().toISOString(),
  };
  await pLimit(8).map(Array.from({ length: MARKS }).keys(), (index) => {
    const from = Math.floor((index * words.length) / MARKS);
    const comments =
      index % 4 === 0 ? [{ ...made, id: nextId(), text: 'Is this what was said?' }] : [];
    const anchor = anchorOf(words.slice(from, from + 12));
    return addMark(app.runtime, file, {
      ...made,
      id: nextId(),
      anchor,
      comments,
      is_resolved: false,
      version: 0,
    });
  });
  await changeRecord(app.runtime, file, (record) => ({ ...record, mark_count: MARKS }));
}
