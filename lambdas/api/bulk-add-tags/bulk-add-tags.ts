import { distinctTags, MAX_TAGS } from '#core/records/tags.ts';
import { failuresOf, forEachFile } from '#lambdas/domain/library/bulk.ts';
import { findAndChange } from '#lambdas/domain/transcription/find.ts';
import { announce } from '#lambdas/domain/transcription/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

/** A file takes as many of the tags as it has room for. With room for none, it is skipped. */
export const bulkAddTags: Handler<'bulkAddTags'> = async (
  { runtime, gate },
  { transcriptionIds, tagsToAdd },
) => {
  const { results, errors } = await forEachFile(runtime, transcriptionIds, async (id) => {
    let outcome = 'updated' as 'updated' | 'partial' | 'skipped';
    const { record: before } = await gate.openTranscription(id);
    const record = await findAndChange(runtime, before, (current) => {
      const wanted = distinctTags([...current.tags, ...tagsToAdd]);
      const tags = wanted.slice(0, MAX_TAGS);
      const gainsNone = tags.length === current.tags.length;
      if (wanted.length <= MAX_TAGS) outcome = 'updated';
      else outcome = gainsNone ? 'skipped' : 'partial';
      return gainsNone ? undefined : { ...current, tags };
    });
    await announce(runtime, record);
    return outcome;
  });

  const skipped = results.filter((outcome) => outcome === 'skipped').length;
  const partial = results.filter((outcome) => outcome === 'partial').length;
  return { updated: results.length - skipped, skipped, partial, ...failuresOf(errors) };
};
