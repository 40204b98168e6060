import type { ConsumedCapacity } from '@aws-sdk/client-dynamodb';
import { Gate } from '#lambdas/domain/access/gate.ts';
import { identifyCaller } from '#lambdas/runtime/api/caller.ts';
import type { WorkspaceCall } from '#lambdas/runtime/api/handler.ts';
import { Runtime } from '#lambdas/runtime/runtime.ts';
import { dynamo } from '#lambdas/store/table.ts';
import type { App } from '#test/support/app.ts';
import type { User } from '#test/support/user.ts';

/** Runs a handler in this process, with DynamoDB asked what each of its calls costs. */
export async function countReads(app: App, user: User, handle: (call: WorkspaceCall) => unknown) {
  const runtime = new Runtime(app.environment());
  const cost = { calls: 0, readUnits: 0 };
  dynamo(runtime).middlewareStack.add(
    (next) => async (args) => {
      const result = await next({
        ...args,
        input: { ...args.input, ReturnConsumedCapacity: 'TOTAL' },
      });
      const { ConsumedCapacity: used } = result.output as { ConsumedCapacity?: ConsumedCapacity };
      cost.calls += 1;
      cost.readUnits += used?.CapacityUnits ?? 0;
      return result;
    },
    { step: 'initialize' },
  );

  const caller = await identifyCaller(runtime, `Bearer ${user.token}`);
  await handle({ runtime, caller, gate: new Gate(runtime, user.id, 'viewer') });
  return cost;
}
