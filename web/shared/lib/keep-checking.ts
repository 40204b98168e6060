const EVERY_MS = 15_000;

/** Calls back now and then while the page is seen, and when it or the network comes back. */
export function keepChecking(check: () => void): () => void {
  const listening = new AbortController();
  const timer = window.setInterval(() => !document.hidden && check(), EVERY_MS);
  for (const type of ['focus', 'online']) {
    window.addEventListener(type, check, { signal: listening.signal });
  }
  return () => {
    window.clearInterval(timer);
    listening.abort();
  };
}
