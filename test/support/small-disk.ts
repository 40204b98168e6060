import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** A file system of its own that a test can really fill. Mounting one takes root, on Linux. */
export function useSmallDisk(megabytes: number) {
  const folder = mkdtempSync(join(tmpdir(), 'cuewright-disk-'));
  if (
    spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', folder]).status !== 0
  ) {
    rmdirSync(folder);
    console.warn('Skipping tests: a small disk could not be mounted.');
    return undefined;
  }
  afterAll(() => {
    spawnSync('umount', ['--lazy', folder]);
    rmdirSync(folder);
  });

  const ballast = join(folder, 'ballast');
  const free = () => rmSync(ballast, { force: true });
  return {
    folder,
    free,
    fill({ leavingBytes = 0 } = {}) {
      free();
      const { bavail, bsize } = statfsSync(folder);
      writeFileSync(ballast, Buffer.alloc(bavail * bsize - leavingBytes));
    },
  };
}
