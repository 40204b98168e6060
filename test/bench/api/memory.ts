import { execFileSync } from 'node:child_process';

const SAMPLE_EVERY_MS = 250;

/** Of a process and its children. */
export function residentMb(pid: number) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const family = rows.filter(([own, parent]) => own === pid || parent === pid);
  return family.reduce((sum, [, , kb]) => sum + (kb * 1024) / 1e6, 0);
}

export async function peakMbDuring(pid: number, work: () => Promise<unknown>) {
  let peak = 0;
  const sample = () => (peak = Math.max(peak, residentMb(pid)));
  const sampler = setInterval(sample, SAMPLE_EVERY_MS);
  await work().finally(() => clearInterval(sampler));
  return sample();
}
