import {
  DescribeExecutionCommand,
  SFNClient,
  StartExecutionCommand,
  StopExecutionCommand,
} from '@aws-sdk/client-sfn';
import { ignoring } from '../runtime/errors.ts';
import { perRuntime, type Runtime } from '../runtime/runtime.ts';

/** A run of a state machine. Its name follows from what it works on, so it starts only once. */
export interface Execution {
  machine: 'PIPELINE_ARN' | 'JOBS_ARN';
  name: string;
}

const stepFunctions = perRuntime((runtime) => new SFNClient(runtime.clientConfig('SFN')));

function arnOf(runtime: Runtime, { machine, name }: Execution): string {
  return `${runtime.setting(machine).replace(':stateMachine:', ':execution:')}:${name}`;
}

export async function startExecution(
  runtime: Runtime,
  { machine, name }: Execution,
  input: object,
): Promise<void> {
  const stateMachineArn = runtime.setting(machine);
  const command = new StartExecutionCommand({
    stateMachineArn,
    name,
    input: JSON.stringify(input),
  });
  await stepFunctions(runtime).send(command).catch(ignoring('ExecutionAlreadyExists'));
}

export async function stopExecution(runtime: Runtime, execution: Execution): Promise<void> {
  const command = new StopExecutionCommand({ executionArn: arnOf(runtime, execution) });
  await stepFunctions(runtime).send(command).catch(ignoring('ExecutionDoesNotExist'));
}

export async function executionState(
  runtime: Runtime,
  execution: Execution,
): Promise<'not-started' | 'running' | 'over'> {
  const command = new DescribeExecutionCommand({ executionArn: arnOf(runtime, execution) });
  const found = await stepFunctions(runtime).send(command).catch(ignoring('ExecutionDoesNotExist'));
  if (!found) return 'not-started';
  return found.status === 'RUNNING' ? 'running' : 'over';
}
