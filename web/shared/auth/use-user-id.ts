import { useAuth } from './auth-provider.tsx';
/** Empty for a guest. A file's own `user_id` is its owner's, who may be somebody else. */
export function useUserId(): string {
  const auth = useAuth();
  return 'user' in auth ? auth.user.id : '';
}
