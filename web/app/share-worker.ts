/** A browser has service workers only at an `https` address, or on localhost. */
export function registerShareWorker(): void {
  if (!('serviceWorker' in navigator)) return;
  navigator.serviceWorker
    .register('/share-worker.js', { scope: '/share-target/' })
    .catch(() => undefined);
}
