import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { toast } from 'sonner';
import type { Request } from '#core/api/contract.ts';
import { NO_PREFERENCES } from '#core/records/preferences.ts';
import type { Profile } from '#core/records/profile.ts';
import { onStatusFinal } from '#web/product/transcriptions/status-final.ts';
import { accountDefaults } from '#web/product/uploads/last-settings.ts';
import { api } from '#web/shared/api/client.ts';
import { useAuth } from '#web/shared/auth/auth-provider.tsx';
import type { User } from '#web/shared/auth/session.ts';

export const PROFILE_KEY = ['profile'];

/** Each screen that asks would otherwise read it again. */
const FRESH_MS = 10_000;

interface ProfileState {
  /** A free one with no counts, while it loads and if it can't be loaded. */
  profile: Profile;
  isLoading: boolean;
  isDefault: boolean;
}

function defaultProfile(user: User): Profile {
  const now = new Date().toISOString();
  return {
    ...user,
    ...NO_PREFERENCES,
    plan_type: 'free',
    plan_start: null,
    plan_end: null,
    storage_used_bytes: 0,
    total_transcriptions: 0,
    total_transcription_seconds: 0,
    daily_limit: 0,
    auto_renew: false,
    is_admin: false,
    created_at: now,
    updated_at: now,
  };
}

export function useProfile(): ProfileState {
  const auth = useAuth();
  const { data, isLoading } = useQuery({
    queryKey: PROFILE_KEY,
    queryFn: ({ signal }) => api('getProfile', {}, { signal }),
    staleTime: FRESH_MS,
  });
  const user = auth.status === 'signed-in' ? auth.user : { id: '', email: '' };
  return { profile: data ?? defaultProfile(user), isLoading, isDefault: !data };
}

/** For the layout: reloads the profile when a transcription ends, and applies its defaults. */
export function useProfileUpkeep(): void {
  const queries = useQueryClient();
  const defaults = useProfile().profile.transcription_defaults;
  useEffect(() => accountDefaults.set(defaults), [defaults]);
  useEffect(
    () => onStatusFinal(() => void queries.invalidateQueries({ queryKey: PROFILE_KEY })),
    [queries],
  );
}

export function useUpdateProfile(): UseMutationResult<Profile, Error, Request<'updateProfile'>> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (changes) => api('updateProfile', changes),
    onSuccess: (profile) => {
      queries.setQueryData(PROFILE_KEY, profile);
      toast.success('Saved');
    },
  });
}
