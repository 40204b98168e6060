import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Profile } from '#core/records/profile.ts';
import { PROFILE_KEY } from '#web/product/profile/use-profile.ts';
import { keepChecking } from '#web/shared/lib/keep-checking.ts';

function standingOf(profile: Profile | undefined): string {
  const { plan_type, plan_end, total_transcriptions, storage_used_bytes } = profile ?? {};
  return JSON.stringify([plan_type, plan_end, total_transcriptions, storage_used_bytes]);
}

/**
 * No socket is open while nothing runs here, so the profile is asked for instead. It changes with
 * the plan and with any file that comes or goes elsewhere, and then all that is shown is read again.
 */
export function useAccountWatch(): void {
  const queries = useQueryClient();
  useEffect(() => {
    const standing = (): string => standingOf(queries.getQueryData(PROFILE_KEY));
    let seen: string | undefined;
    async function check(): Promise<void> {
      seen ??= standing();
      await queries.refetchQueries({ queryKey: PROFILE_KEY }, { cancelRefetch: false });
      if (standing() === seen) return;
      seen = standing();
      // What never goes stale, such as the address that a player is using, is left alone.
      await queries.refetchQueries({ type: 'active', stale: true });
    }
    return keepChecking(() => void check());
  }, [queries]);
}
