import { monotonicFactory } from 'ulid';
import { ApiError } from '#core/api/errors.ts';
import {
  type Anchor,
  type Comment,
  type Mark,
  MAX_COMMENTS,
  MAX_MARKS,
} from '#core/records/mark.ts';
import type { Person } from '#core/records/members.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { addMark, changeMark, marksOf, removeMark, type StoredMark } from '../../store/marks.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import type { Change } from '../../store/versioned.ts';
import { tellWorkspace } from '../access/audience.ts';
import { findAndChange, findRevision } from '../transcription/find.ts';

const nextId = monotonicFactory();

/** A Lambda's answer holds 6 MB, and a character can take three bytes and be escaped. */
const PAGE_CHARACTERS = 1_000_000;

function markNotFound(): ApiError {
  return new ApiError('NOT_FOUND', 'This highlight or comment has been deleted.');
}

function tellOfMarks(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  return tellWorkspace(runtime, record, { type: 'marks-changed', id: record.id });
}

function commentOf(author: Person, text: string): Comment {
  return { id: nextId(), author, text, created_at: new Date().toISOString() };
}

/** With `via`, only those that were begun through that share link. */
export async function pageOfMarks(
  runtime: Runtime,
  record: TranscriptionRecord,
  { after, via }: { after?: string; via?: string },
): Promise<{ marks: Mark[]; next: string | null }> {
  const marks: Mark[] = [];
  let characters = 0;
  for await (const mark of marksOf(runtime, record, after)) {
    if (via !== undefined && mark.via !== via) continue;
    marks.push(mark);
    characters += JSON.stringify(mark).length;
    if (characters > PAGE_CHARACTERS) return { marks, next: mark.id };
  }
  return { marks, next: null };
}

/** The record counts a mark before it is stored and after it is removed, so none is ever missed. */
export async function placeMark(
  runtime: Runtime,
  record: TranscriptionRecord,
  { text, ...made }: { anchor: Anchor; author: Person; text?: string; via?: string },
): Promise<Mark> {
  await findAndChange(runtime, record, (current) => {
    findRevision(current);
    const { mark_count = 0 } = current;
    if (mark_count >= MAX_MARKS)
      throw new ApiError(
        'TOO_MANY',
        `A transcript has at most ${MAX_MARKS} highlights and comments.`,
      );
    return { ...current, mark_count: mark_count + 1 };
  });
  const mark = await addMark(runtime, record, {
    ...made,
    id: nextId(),
    comments: text === undefined ? [] : [commentOf(made.author, text)],
    is_resolved: false,
    version: 0,
    created_at: new Date().toISOString(),
  });
  await tellOfMarks(runtime, record);
  return mark;
}

export async function reviseMark(
  runtime: Runtime,
  record: TranscriptionRecord,
  id: string,
  change: Change<StoredMark>,
): Promise<Mark> {
  const mark = await changeMark(runtime, record, id, change);
  if (!mark) throw markNotFound();
  await tellOfMarks(runtime, record);
  return mark;
}

/** A reply opens a resolved comment again, or nobody would see it. */
export function reply(
  runtime: Runtime,
  record: TranscriptionRecord,
  { markId, author, text, via }: { markId: string; author: Person; text: string; via?: string },
): Promise<Mark> {
  const comment = commentOf(author, text);
  return reviseMark(runtime, record, markId, (mark) => {
    if (via !== undefined && mark.via !== via) throw markNotFound();
    const others = mark.comments.filter(({ id }) => id !== comment.id);
    if (others.length >= MAX_COMMENTS)
      throw new ApiError('TOO_MANY', `A passage has at most ${MAX_COMMENTS} comments.`);
    return { ...mark, comments: [...others, comment], is_resolved: false };
  });
}

export async function eraseMark(
  runtime: Runtime,
  record: TranscriptionRecord,
  id: string,
): Promise<void> {
  if (!(await removeMark(runtime, record, id))) return;
  await findAndChange(runtime, record, (current) => ({
    ...current,
    mark_count: Math.max(0, (current.mark_count ?? 0) - 1),
  }));
  await tellOfMarks(runtime, record);
}
