import { createHash } from 'node:crypto';
import { z } from 'zod';
import { AwsError } from '../aws/errors.ts';
import { KeyedQueue } from '../disk/keyed-queue.ts';
import { RecordFolder } from '../disk/record-folder.ts';

const Execution = z.object({
  arn: z.string(),
  machineArn: z.string(),
  name: z.string(),
  /** As the caller wrote it, since a repeated start must match it to the letter. */
  input: z.string(),
  status: z.enum(['RUNNING', 'SUCCEEDED', 'FAILED', 'TIMED_OUT', 'ABORTED']),
  startedAtMs: z.number(),
  stoppedAtMs: z.number().optional(),
  output: z.string().optional(),
  error: z.string().optional(),
  cause: z.string().optional(),
  /** The last top-level state entered, and how long the execution had run by then. */
  checkpoint: z
    .object({ state: z.string(), input: z.json(), enteredAtMs: z.number(), elapsedMs: z.number() })
    .optional(),
});
export type Execution = z.infer<typeof Execution>;

export type Outcome = Pick<Execution, 'status' | 'output' | 'error' | 'cause'>;

/** How long a finished execution can be described, and its name stays taken. AWS keeps 90 days. */
const RETENTION_MS = 7 * 24 * 3600 * 1000;

export class Executions {
  private readonly records: RecordFolder<Execution>;
  /** A finished execution's data names a user, who may leave. So it is kept only until a restart. */
  private readonly finished = new Map<string, Execution>();
  private readonly writes = new KeyedQueue();

  constructor(folder: string) {
    this.records = new RecordFolder(folder, Execution);
  }

  require(arn: string): Execution {
    const execution = this.finished.get(arn) ?? this.records.get(idOf(arn));
    if (execution) return execution;
    throw new AwsError('ExecutionDoesNotExist', `Execution Does Not Exist: '${arn}'`);
  }

  running(): Execution[] {
    const running = this.records.all().filter(({ status }) => status === 'RUNNING');
    return running.sort((a, b) => a.startedAtMs - b.startedAtMs);
  }

  /** Records a new execution, or gives the running one that has the same name and input. */
  start(machineArn: string, name: string, input: string): Promise<Execution> {
    const arn = `${machineArn.replace(':stateMachine:', ':execution:')}:${name}`;
    return this.writes.run(arn, async () => {
      const earlier = this.records.get(idOf(arn));
      if (earlier?.status === 'RUNNING' && earlier.input === input) return earlier;
      if (earlier)
        throw new AwsError('ExecutionAlreadyExists', `Execution Already Exists: '${arn}'`);

      const status = 'RUNNING';
      const execution: Execution = {
        arn,
        machineArn,
        name,
        input,
        status,
        startedAtMs: Date.now(),
      };
      await this.records.put(idOf(arn), execution);
      return execution;
    });
  }

  async saveCheckpoint(arn: string, checkpoint: Execution['checkpoint']): Promise<void> {
    await this.updateIfRunning(arn, { checkpoint });
  }

  /** The first outcome stands. */
  finish(arn: string, outcome: Outcome): Promise<Execution> {
    return this.updateIfRunning(arn, {
      ...outcome,
      stoppedAtMs: Date.now(),
      checkpoint: undefined,
    });
  }

  async prune(): Promise<void> {
    for (const { arn, stoppedAtMs = Infinity } of this.records.all()) {
      if (stoppedAtMs + RETENTION_MS > Date.now()) continue;
      await this.writes.run(arn, () => this.records.delete(idOf(arn)));
      this.finished.delete(arn);
    }
  }

  copyTo(folder: string): Promise<void> {
    return this.records.copyTo(folder);
  }

  drained(): Promise<void> {
    return this.writes.drained();
  }

  private updateIfRunning(arn: string, fields: Partial<Execution>): Promise<Execution> {
    return this.writes.run(arn, async () => {
      const current = this.require(arn);
      if (current.status !== 'RUNNING') return current;

      const next = { ...current, ...fields };
      const isOver = next.status !== 'RUNNING';
      const cause = next.status === 'FAILED' ? undefined : next.cause;
      const withoutData = { ...next, input: '{}', output: undefined, cause };
      await this.records.put(idOf(arn), isOver ? withoutData : next);
      if (isOver) this.finished.set(arn, next);
      return next;
    });
  }
}

/** Names may differ only in case, which some file systems ignore. */
function idOf(arn: string): string {
  return createHash('sha256').update(arn).digest('hex').slice(0, 32);
}
