import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const PROGRAM = resolve('bin/cuewright.js');

/** Starts the command line without holding up this process, which may be serving it. */
export function cuewright(args: string[], { cwd = '.', env = {}, input = Buffer.alloc(0) } = {}) {
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  child.stdin.end(input);
  const ended = once(child, 'close').then(([status]) => ({ status, ...printed }));
  return { child, printed, ended };
}
