import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { IN_PLAIN_WORDS } from '#core/api/plain-messages.ts';
import { Vocabulary } from '#core/records/workspace.ts';
import { api } from '#web/shared/api/client.ts';

export function vocabularyQuery(
  workspaceId: string,
): UseQueryOptions<Vocabulary, Error, Vocabulary, string[]> {
  return queryOptions({
    queryKey: ['vocabulary', workspaceId],
    queryFn: async ({ signal }) =>
      (await api('getVocabulary', { id: workspaceId }, { signal })).terms,
  });
}

/** Reads a term from each line, as typed or pasted from a spreadsheet, leaving out repeats. */
export function readTerms(text: string): { terms: Vocabulary; problem: string | undefined } {
  const pieces = text.split(/[\r\n\t]/).map((piece) => piece.trim());
  const terms = [...new Set(pieces.filter((piece) => piece !== ''))];
  return { terms, problem: Vocabulary.safeParse(terms, IN_PLAIN_WORDS).error?.issues[0]?.message };
}
