import type { RunTrigger } from '#core/records/automation-run.ts';
import { type Automation, startsBy } from '#core/records/automation.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { areAutomationsOn } from '../../store/app-config.ts';
import { automationsIn } from '../../store/automations.ts';
import type { PendingEvent, TranscriptionRecord } from '../../store/transcription-record.ts';
import { changeRecord } from '../../store/transcriptions.ts';
import { createJob, startJob } from '../work/jobs.ts';
import { type Order, startRuns } from './runs.ts';

/** Why an automation is to run, if it is. One that has two reasons still runs once. */
function triggerOf(
  automation: Automation,
  pending: PendingEvent,
  record: TranscriptionRecord,
): RunTrigger | undefined {
  const { event, at } = pending;
  if (event === 'completed' && record.automation_id === automation.id) return 'upload';
  return startsBy(automation, pending) && automation.created_at <= at ? event : undefined;
}

/** A request starts this many runs itself, and leaves any more to a job. */
const MOST_STARTED_BY_A_REQUEST = 3;

async function ordersFor(runtime: Runtime, record: TranscriptionRecord): Promise<Order[]> {
  const orders: Order[] = [];
  for (const pending of record.happenings ?? []) {
    const workspace = { ...pending, user_id: record.user_id };
    for (const automation of await automationsIn(runtime, workspace)) {
      const trigger = triggerOf(automation, pending, record);
      if (trigger) orders.push({ automation, trigger, occasion: pending.key });
    }
  }
  return orders.length > 0 && (await areAutomationsOn(runtime)) ? orders : [];
}

async function carryOut(
  runtime: Runtime,
  record: TranscriptionRecord,
  orders: Order[],
): Promise<void> {
  const { happenings = [] } = record;
  if (happenings.length === 0) return;
  await startRuns(runtime, record, orders);

  const isHandled = ({ key }: PendingEvent): boolean => happenings.some((each) => each.key === key);
  await changeRecord(runtime, record, (current) => ({
    ...current,
    happenings: current.happenings?.filter((pending) => !isHandled(pending)),
  }));
}

/** Starts the automations for what has happened to a file. It can be repeated at any point. */
export async function startTriggered(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  await carryOut(runtime, record, await ordersFor(runtime, record));
}

async function startSoon(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  const orders = await ordersFor(runtime, record);
  if (orders.length <= MOST_STARTED_BY_A_REQUEST) return carryOut(runtime, record, orders);
  const job = await createJob(runtime, {
    user_id: record.user_id,
    service_type: 'automation_start',
    input: {},
    entity_id: record.id,
    entity_name: record.original_filename,
  });
  await startJob(runtime, job);
}

/** For a caller whose own work is done, whatever becomes of this. The sweep makes up for a failure. */
export async function tryStartingTriggered(
  runtime: Runtime,
  record: TranscriptionRecord,
): Promise<void> {
  await startSoon(runtime, record).catch((error: unknown) => {
    runtime.log.error('Could not start automations', { id: record.id, error });
  });
}
