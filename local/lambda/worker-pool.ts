import { type ChildProcess, fork } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { namedError } from './errors.ts';
import type { LocalFunction } from './functions.ts';
import type { Reply } from './worker.ts';

export interface WorkerSetup {
  /** worker.ts, built. */
  script: string;
  /** Each worker gets a folder here as its `/tmp`, which on many systems is too small. */
  scratch: string;
}

/** Long enough to keep a model loaded through a batch of files. Then the memory is given back. */
const KEEP_IDLE_MS = 2 * 60_000;

/** Proxies and certificates carry over. The user's own AWS settings never do. */
function inheritedEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^AWS_/i.test(name)));
}

class Worker {
  isBusy = false;
  /** Settles once the process and its folder are gone, with how it ended. */
  readonly ended: Promise<string>;
  private readonly child: ChildProcess;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly target: LocalFunction,
    { script, scratch }: WorkerSetup,
  ) {
    const folder = mkdtempSync(join(scratch, 'worker-'));
    const temporary = { TMPDIR: folder, TEMP: folder, TMP: folder };
    const env = { ...inheritedEnvironment(), ...target.environment, ...temporary };
    this.child = fork(script, [target.file], {
      env,
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    // Its work takes every core, and someone may be waiting for the API meanwhile.
    const { pid } = this.child;
    if (pid) setPriority(pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

    this.ended = new Promise<string>((resolve) => {
      this.child.on('error', (error) => resolve(error.message));
      this.child.once('exit', (code, signal) => resolve(signal ?? `status ${code}`));
    }).finally(async () => {
      clearTimeout(this.idleTimer);
      // What can't be removed now goes at the next start.
      await rm(folder, { recursive: true, force: true }).catch(() => undefined);
    });
  }

  get isFree(): boolean {
    return !this.isBusy && this.child.connected && !this.child.killed;
  }

  kill = (): void => void this.child.kill('SIGKILL');

  async run(event: unknown, signal: AbortSignal): Promise<unknown> {
    this.isBusy = true;
    clearTimeout(this.idleTimer);
    signal.addEventListener('abort', this.kill);

    const replied = new Promise<Reply>((resolve) => this.child.once('message', resolve));
    this.child.send({ event });
    const outcome = await Promise.race([replied, this.ended]);

    signal.removeEventListener('abort', this.kill);
    if (typeof outcome === 'string') {
      throw namedError('Runtime.ExitError', `The function's process ended with ${outcome}.`);
    }
    this.isBusy = false;
    this.idleTimer = setTimeout(this.kill, KEEP_IDLE_MS);
    if ('error' in outcome) throw Object.assign(new Error(), outcome.error);
    return outcome.result;
  }
}

/** Child processes that stay warm between calls, and are killed to stop one. */
export class WorkerPool {
  private readonly workers = new Set<Worker>();
  private isClosed = false;

  constructor(private readonly setup: WorkerSetup) {}

  async run(target: LocalFunction, event: unknown, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    if (this.isClosed) throw namedError('Lambda.ServiceException', 'The server is stopping.');
    const warm = [...this.workers].find((worker) => worker.target === target && worker.isFree);
    return (warm ?? this.start(target)).run(event, signal);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const worker of this.workers) worker.kill();
    await Promise.all([...this.workers].map(({ ended }) => ended));
  }

  private start(target: LocalFunction): Worker {
    const worker = new Worker(target, this.setup);
    this.workers.add(worker);
    void worker.ended.then(() => this.workers.delete(worker));
    return worker;
  }
}
