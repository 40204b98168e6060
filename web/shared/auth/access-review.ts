// After a new password, the user is shown what can still reach their account without one.
import { tabStorage } from '#web/shared/lib/browser-storage.ts';
import { createStore } from '#web/shared/lib/store.ts';

const KEY = 'review-access';

/** It is kept in the tab, since a sign-in may come in between. */
export const isReviewDue = createStore(tabStorage.get(KEY) !== undefined);

export function setReviewDue(isDue: boolean): void {
  if (isDue) tabStorage.set(KEY, '');
  else tabStorage.remove(KEY);
  isReviewDue.set(isDue);
}
