import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { addressOf, type Screen } from '../address.ts';
import { translationsKey } from '../queries.ts';

/** Gives a function that shows a version or, given none, the transcript itself. */
export function useOpenVersion(id: string, screen: Screen): (versionId?: string) => Promise<void> {
  const navigate = useNavigate();
  const queries = useQueryClient();
  return async (translation) => {
    await navigate(addressOf(screen, { id, translation }));
    await queries.invalidateQueries({ queryKey: translationsKey(id) });
  };
}
