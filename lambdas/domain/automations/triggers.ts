import type { RunTrigger } from '#core/records/automation-run.ts';
import { type Automation, startsBy } from '#core/records/automation.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getAppConfig } from '../../store/app-config.ts';
import { automationsIn } from '../../store/automations.ts';
import type { PendingEvent, TranscriptionRecord } from '../../store/transcription-record.ts';
import { changeRecord } from '../../store/transcriptions.ts';
import { startRun } from './runs.ts';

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

async function startFor(
  runtime: Runtime,
  record: TranscriptionRecord,
  pending: PendingEvent,
): Promise<void> {
  const automations = await automationsIn(runtime, { ...pending, user_id: record.user_id });
  if (automations.length === 0 || !(await getAppConfig(runtime)).automations) return;
  for (const automation of automations) {
    const trigger = triggerOf(automation, pending, record);
    if (trigger) await startRun(runtime, record, { automation, trigger, occasion: pending.key });
  }
}

/** Starts the automations for what has happened to a file. It can be repeated at any point. */
export async function startTriggered(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  const { happenings = [] } = record;
  if (happenings.length === 0) return;
  for (const pending of happenings) await startFor(runtime, record, pending);

  const isHandled = ({ key }: PendingEvent): boolean => happenings.some((each) => each.key === key);
  await changeRecord(runtime, record, (current) => ({
    ...current,
    happenings: current.happenings?.filter((pending) => !isHandled(pending)),
  }));
}

/** For a caller whose own work is done, whatever becomes of this. The sweep makes up for a failure. */
export async function tryStartingTriggered(
  runtime: Runtime,
  record: TranscriptionRecord,
): Promise<void> {
  await startTriggered(runtime, record).catch((error: unknown) => {
    runtime.log.error('Could not start automations', { id: record.id, error });
  });
}
