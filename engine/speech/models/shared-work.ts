import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { z } from 'zod';

export const ModelProgress = z.object({
  stage: z.enum(['downloading', 'building']),
  doneBytes: z.number(),
  totalBytes: z.number(),
});
export type ModelProgress = z.infer<typeof ModelProgress>;
export type OnModelProgress = (progress: ModelProgress) => void;

const REPORT_EVERY_MS = 250;
/** A lock that nobody has touched for this long belongs to a process that died. */
const ABANDONED_AFTER_MS = 20_000;

async function tryLock(folder: string): Promise<(() => Promise<void>) | undefined> {
  try {
    return await lockfile.lock(folder, {
      lockfilePath: join(folder, 'lock'),
      stale: ABANDONED_AFTER_MS,
      update: ABANDONED_AFTER_MS / 10,
      // A laptop that slept loses its lock. The checksum and the last rename keep the result sound.
      onCompromised: () => undefined,
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
    throw error;
  }
}

async function readProgress(file: string): Promise<ModelProgress | undefined> {
  try {
    return ModelProgress.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch {
    return undefined; // Not there yet, or caught half written.
  }
}

/** Runs `work` in one process at a time. Those that wait their turn hear its progress too. */
export async function takeTurn<Result>(
  folder: string,
  onProgress: OnModelProgress,
  work: (report: OnModelProgress) => Promise<Result>,
): Promise<Result> {
  const progressFile = join(folder, 'progress.json');
  let unlock = await tryLock(folder);
  while (!unlock) {
    const progress = await readProgress(progressFile);
    if (progress) onProgress(progress);
    await sleep(REPORT_EVERY_MS);
    unlock = await tryLock(folder);
  }

  let last = { stage: '', at: 0 };
  let written = Promise.resolve();
  function report(progress: ModelProgress): void {
    const isNews = progress.stage !== last.stage || progress.doneBytes === progress.totalBytes;
    if (!isNews && Date.now() - last.at < REPORT_EVERY_MS) return;
    last = { stage: progress.stage, at: Date.now() };
    onProgress(progress);
    const text = JSON.stringify(progress);
    written = written.then(() => writeFile(progressFile, text)).catch(() => undefined);
  }

  try {
    return await work(report);
  } finally {
    await written;
    await rm(progressFile, { force: true });
    await unlock().catch(() => undefined);
  }
}
