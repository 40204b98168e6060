import { ApiError } from '#core/api/errors.ts';
import { splitFileName } from '#core/files/names.ts';
import { distinctTags, MAX_TAGS, TOO_MANY_TAGS } from '#core/records/tags.ts';
import { fold } from '#core/search/fold.ts';
import { findAndChange } from '#lambdas/domain/transcription/find.ts';
import { announce, present } from '#lambdas/domain/transcription/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

function changed(tags: string[], added: string[], removed: string[]): string[] {
  const kept = tags.filter((tag) => !removed.map(fold).includes(fold(tag)));
  const all = distinctTags([...kept, ...added]);
  if (all.length > MAX_TAGS) throw new ApiError('TOO_MANY', TOO_MANY_TAGS);
  return all;
}

export const updateTranscription: Handler<'updateTranscription'> = async (
  { runtime, gate },
  { id, original_filename: name, tags, add_tags, remove_tags },
) => {
  const { record: before } = await gate.openTranscription(id);
  const record = await findAndChange(runtime, before, (current) => ({
    ...current,
    original_filename: name ? splitFileName(name).name.trim() : current.original_filename,
    tags: changed(tags ?? current.tags, add_tags, remove_tags),
  }));
  await announce(runtime, record);
  return present(record);
};
