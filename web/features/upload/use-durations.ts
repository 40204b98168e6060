import pLimit from 'p-limit';
import { useEffect, useRef, useState } from 'react';

const GIVE_UP_MS = 5000;
/** Browsers allow a page only so many media players at once. */
const inTurn = pLimit(4);

function readDuration(file: File): Promise<number | undefined> {
  return new Promise((resolve) => {
    const media = new Audio();
    const url = URL.createObjectURL(file);
    const timer = setTimeout(finish, GIVE_UP_MS);
    function finish(): void {
      resolve(Number.isFinite(media.duration) ? media.duration : undefined);
      clearTimeout(timer);
      media.removeAttribute('src');
      media.load();
      URL.revokeObjectURL(url);
    }
    media.preload = 'metadata';
    media.onloadedmetadata = finish;
    media.onerror = finish;
    media.src = url;
  });
}

/** Each file's length in seconds, where the browser can tell. It may be a guess: the server measures. */
export function useDurations(files: readonly File[]): ReadonlyMap<File, number | undefined> {
  const [durations, setDurations] = useState<ReadonlyMap<File, number | undefined>>(new Map());
  const asked = useRef(new WeakSet<File>());
  useEffect(() => {
    for (const file of files.filter((each) => each.size > 0 && !asked.current.has(each))) {
      asked.current.add(file);
      void inTurn(() => readDuration(file)).then((seconds) =>
        setDurations((known) => new Map(known).set(file, seconds)),
      );
    }
  }, [files]);
  return durations;
}
