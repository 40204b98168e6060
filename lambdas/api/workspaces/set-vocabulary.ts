import { ApiError } from '#core/api/errors.ts';
import { Vocabulary } from '#core/records/workspace.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { readVocabulary, writeVocabulary } from '#lambdas/store/vocabularies.ts';

export const setVocabulary: Handler<'setVocabulary'> = async ({ runtime, gate }, input) => {
  const { workspace } = await gate.openWorkspace(input.id);
  const stored = await readVocabulary(runtime, workspace.user_id, input.id);
  const base = input.based_on ?? stored;
  const kept = input.terms.filter((term) => stored.includes(term) || !base.includes(term));
  const terms = [...new Set([...kept, ...stored.filter((term) => !base.includes(term))])];

  const problem = Vocabulary.safeParse(terms).error?.issues[0]?.message;
  if (problem) throw new ApiError('TOO_MANY', problem);
  await writeVocabulary(runtime, workspace.user_id, input.id, terms);
  return { terms };
};
