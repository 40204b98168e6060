// Recordings from the system's share sheet. public/share-worker.js leaves them in a cache.
import { useEffect, useEffectEvent } from 'react';
import { useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';

const CACHE = 'shared-files';
/** Someone else may sign in on this phone later, and must not be handed them. */
const WAIT_MS = 60 * 60_000;

/** Of several tabs that ask at once, one gets each file. */
async function takeSharedFiles(): Promise<File[]> {
  if (!('caches' in window) || !(await caches.has(CACHE))) return [];
  const cache = await caches.open(CACHE);
  const files: File[] = [];
  for (const request of await cache.keys()) {
    const facts = new URL(request.url).searchParams;
    const content = await (await cache.match(request))?.blob();
    const isFresh = Date.now() - Number(facts.get('at')) < WAIT_MS;
    if ((await cache.delete(request)) && content && isFresh) {
      files.push(new File([content], facts.get('name') ?? 'Recording', { type: content.type }));
    }
  }
  return files;
}

export function useSharedFiles(onFiles: (files: File[]) => void): void {
  const [query, setQuery] = useSearchParams();
  const hasFailed = query.get('share') === 'failed';
  const deliver = useEffectEvent(onFiles);

  useEffect(() => {
    takeSharedFiles().then(
      (files) => files.length > 0 && deliver(files),
      () => undefined,
    );
  }, []);

  useEffect(() => {
    if (!hasFailed) return;
    toast.error('No recording arrived. Save it on this device, and upload it from there.', {
      id: CACHE,
    });
    setQuery({}, { replace: true });
  }, [hasFailed, setQuery]);
}
