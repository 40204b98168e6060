import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const SAMPLE_EVERY_MS = 250;

/** A process and its children. */
function familyOf(pid: number) {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([own, parent]) => own === pid || parent === pid);
}

export function residentMb(pid: number) {
  return familyOf(pid).reduce((sum, [, , kb]) => sum + (kb * 1024) / 1e6, 0);
}

/** Linux counts it in hundredths of a second. */
export function processorMs(pid: number) {
  return familyOf(pid).reduce((sum, [own]) => {
    const [user, system] = readFileSync(`/proc/${own}/stat`, 'utf8')
      .split(') ')[1]
      .split(' ')
      .slice(11);
    return sum + (Number(user) + Number(system)) * 10;
  }, 0);
}

export async function peakMbDuring(pid: number, work: () => Promise<unknown>) {
  let peak = 0;
  const sample = () => (peak = Math.max(peak, residentMb(pid)));
  const sampler = setInterval(sample, SAMPLE_EVERY_MS);
  await work().finally(() => clearInterval(sampler));
  return sample();
}
