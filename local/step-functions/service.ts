import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { AwsError, type ReportFault } from '../aws/errors.ts';
import type { Handler } from '../aws/http.ts';
import { jsonService, operation } from '../aws/json-service.ts';
import type { Credentials } from '../aws/signature.ts';
import { prepareFolder } from '../disk/format.ts';
import type { CopyTo } from '../disk/snapshot.ts';
import { MAX_PAYLOAD_BYTES } from './data.ts';
import { readDefinition } from './definition.ts';
import { Executions, type Execution } from './executions.ts';
import type { Invoke } from './interpreter.ts';
import { Runner } from './runner.ts';

export interface StepFunctionsOptions {
  folder: string;
  /** Each definition is resolved JSON, as text or as an object. */
  machines: { arn: string; definition: unknown }[];
  credentials: Credentials;
  invoke: Invoke;
  /** Hears of executions that fail. */
  log: (message: string) => void;
  reportFault?: ReportFault;
}

export interface StepFunctions {
  handle: Handler;
  copyTo: CopyTo;
  /** Carries on with the executions that the last stop interrupted. */
  resume: () => void;
  /** Stops all work. Running executions stay so, for the next `resume`. */
  close: () => Promise<void>;
}

/** Format 1: `executions/HASH-OF-ARN.json`, as executions.ts describes it. */
const FORMAT_VERSION = 1;
const PRUNE_EVERY_MS = 3600 * 1000;
const EXECUTION_NAME = /^[^\s\p{Cc}<>{}[\]?*"#%\\^|~`$&,;:/]+$/u;

const StartExecution = z.object({
  stateMachineArn: z.string(),
  name: z.string().min(1).max(80).default(randomUUID),
  input: z
    .string()
    .refine((text) => Buffer.byteLength(text) <= MAX_PAYLOAD_BYTES, 'must be at most 256 KiB')
    .default('{}'),
});
const DescribeExecution = z.object({ executionArn: z.string() });
const StopExecution = DescribeExecution.extend({
  error: z.string().max(256).optional(),
  cause: z.string().max(32_768).optional(),
});

export async function openStepFunctions(options: StepFunctionsOptions): Promise<StepFunctions> {
  const { folder, machines, invoke, log } = options;
  const flows = new Map(
    machines.map(({ arn, definition }) => [arn, readDefinition(arn, definition)]),
  );
  await prepareFolder(folder, FORMAT_VERSION);
  const executions = new Executions(join(folder, 'executions'));
  const runner = new Runner(flows, executions, invoke, log);

  const prune = (): Promise<void> =>
    executions
      .prune()
      .catch((error: unknown) => log(`Could not prune executions: ${String(error)}`));
  await prune();
  const pruning = setInterval(() => void prune(), PRUNE_EVERY_MS).unref();

  const operations = {
    StartExecution: operation(StartExecution, async ({ stateMachineArn, name, input }) => {
      if (!flows.has(stateMachineArn)) {
        throw new AwsError('StateMachineDoesNotExist', `No state machine ${stateMachineArn}`);
      }
      if (!EXECUTION_NAME.test(name)) throw new AwsError('InvalidName', `Invalid Name: '${name}'`);
      if (!isJson(input)) throw new AwsError('InvalidExecutionInput', 'The input is not JSON.');

      const { arn, startedAtMs } = await executions.start(stateMachineArn, name, input);
      runner.run(arn);
      return { executionArn: arn, startDate: startedAtMs / 1000 };
    }),

    StopExecution: operation(StopExecution, async ({ executionArn, error, cause }) => {
      const ended = await executions.finish(executionArn, { status: 'ABORTED', error, cause });
      runner.interrupt(executionArn);
      return { stopDate: stopDateOf(ended) };
    }),

    DescribeExecution: operation(DescribeExecution, ({ executionArn }) =>
      describe(executions.require(executionArn)),
    ),
  };

  return {
    handle: jsonService({
      service: 'states',
      targetPrefix: 'AWSStepFunctions',
      credentials: options.credentials,
      reportFault: options.reportFault,
      operations,
    }),
    copyTo: (to) => executions.copyTo(join(to, 'executions')),
    resume() {
      for (const { arn } of executions.running()) runner.run(arn);
    },
    async close() {
      clearInterval(pruning);
      await runner.close();
      await executions.drained();
    },
  };
}

function describe(execution: Execution): object {
  const { name, status, input, output, error, cause } = execution;
  return {
    executionArn: execution.arn,
    stateMachineArn: execution.machineArn,
    startDate: execution.startedAtMs / 1000,
    stopDate: stopDateOf(execution),
    name,
    status,
    input,
    output,
    error,
    cause,
  };
}

function stopDateOf({ stoppedAtMs }: Execution): number | undefined {
  return stoppedAtMs === undefined ? undefined : stoppedAtMs / 1000;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
