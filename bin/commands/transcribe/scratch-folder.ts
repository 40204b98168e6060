import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lends `work` a folder, and removes it even on Ctrl-C: ten hours of sound take a gigabyte. */
export async function withScratchFolder<Result>(
  work: (folder: string) => Promise<Result>,
  parent = tmpdir(),
): Promise<Result> {
  const folder = mkdtempSync(join(parent, 'cuewright-'));

  function remove(): void {
    for (const signal of SIGNALS) process.off(signal, removeAndEnd);
    rmSync(folder, { recursive: true, force: true });
  }

  function removeAndEnd(signal: NodeJS.Signals): void {
    remove();
    process.kill(process.pid, signal);
  }

  for (const signal of SIGNALS) process.on(signal, removeAndEnd);
  try {
    return await work(folder);
  } finally {
    remove();
  }
}
