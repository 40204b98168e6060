// A run's job is stored before the run that names it, so the sweep starts any that a crash leaves.
import { createHash } from 'node:crypto';
import { ApiError } from '#core/api/errors.ts';
import type { Step } from '#core/automations/steps.ts';
import { titleOf } from '#core/automations/wording.ts';
import { isSame } from '#core/edits/edits-between.ts';
import {
  type AutomationRun,
  canRetry,
  isOver,
  type RunTrigger,
  statusOf,
} from '#core/records/automation-run.ts';
import type { Automation } from '#core/records/automation.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import {
  addRun,
  changeRun,
  fileOf,
  getRun,
  removeRun,
  RunRef,
  runsOfFile,
  type StoredRun,
  type StoredStep,
} from '../../store/automation-runs.ts';
import { getAutomation } from '../../store/automations.ts';
import { removeJob, type StoredJob } from '../../store/jobs.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { tellOfJob } from '../access/audience.ts';
import { createJob, startJob } from '../work/jobs.ts';

/** For each file. */
const KEPT_RUNS = 30;

export function presentRun(run: StoredRun, record: TranscriptionRecord): AutomationRun {
  return {
    ...run,
    file_name: record.original_filename,
    duration_ms: Math.round(record.duration_seconds * 1000),
    status: statusOf(run.steps),
    steps: run.steps.map(({ step, ...state }) => ({
      ...state,
      id: step.id,
      type: step.type,
      title: titleOf(step),
    })),
  };
}

export async function findRun(runtime: Runtime, ref: RunRef): Promise<StoredRun> {
  const run = await getRun(runtime, ref);
  if (!run) throw new ApiError('NOT_FOUND', 'Run not found');
  return run;
}

export function isPreview({ trigger }: StoredRun): boolean {
  return trigger === 'preview';
}

function notBegun(step: Step): StoredStep {
  const times = { started_at: null, ended_at: null, retry_at: null };
  return {
    step,
    status: 'pending',
    ...times,
    message: null,
    output: null,
    errors: [],
    failures: 0,
  };
}

function jobFor(runtime: Runtime, run: RunRef, name: string): Promise<StoredJob> {
  return createJob(runtime, {
    user_id: run.user_id,
    service_type: 'automation_run',
    entity_id: run.transcription_id,
    entity_name: name,
    input: RunRef.parse(run),
  });
}

/** Of jobs that were made for one run at the same moment, only the one that it names starts. */
async function startIfChosen(runtime: Runtime, job: StoredJob, run: StoredRun): Promise<void> {
  if (run.job_id !== job.id) return removeJob(runtime, job);
  if (!isPreview(run)) {
    await tellOfJob(runtime, job);
  }
  await startJob(runtime, job);
}

/** A preview takes the place of the one before it, which stops if it is still running. */
async function removeOutdated(runtime: Runtime, run: StoredRun): Promise<void> {
  const others = (await runsOfFile(runtime, fileOf(run))).filter(
    (other) => other.created_at < run.created_at && isPreview(other) === isPreview(run),
  );
  const outdated = isPreview(run)
    ? others
    : others.slice(KEPT_RUNS - 1).filter(({ steps }) => isOver(statusOf(steps)));
  for (const old of outdated) await removeRun(runtime, old);
}

export interface Order {
  automation: Pick<Automation, 'name' | 'steps'> & { id: string | null };
  trigger: RunTrigger;
  /** For one automation and file, the same occasion is the same run, however often it is ordered. */
  occasion: string;
}

async function addAndStart(
  runtime: Runtime,
  record: TranscriptionRecord,
  { automation, trigger, occasion }: Order,
): Promise<StoredRun> {
  const identity = JSON.stringify([record.id, automation.id, occasion]);
  const id = createHash('sha256').update(identity).digest('hex').slice(0, 24);
  const ref = { user_id: record.user_id, transcription_id: record.id, id };
  const known = await getRun(runtime, ref);
  if (known) return known;

  const job = await jobFor(runtime, ref, automation.name);
  const run = await addRun(runtime, {
    ...ref,
    workspace_id: record.workspace_id,
    automation_id: automation.id,
    automation_name: automation.name,
    trigger,
    steps: automation.steps.map(notBegun),
    job_id: job.id,
    version: 0,
    created_at: job.created_at,
    updated_at: job.created_at,
  });
  await startIfChosen(runtime, job, run);
  return run;
}

export async function startRun(
  runtime: Runtime,
  record: TranscriptionRecord,
  order: Order,
): Promise<StoredRun> {
  const run = await addAndStart(runtime, record, order);
  await removeOutdated(runtime, run);
  return run;
}

/** Makes room only after the last of them, since that reads all of the file's runs. */
export async function startRuns(
  runtime: Runtime,
  record: TranscriptionRecord,
  orders: Order[],
): Promise<void> {
  let last: StoredRun | undefined;
  for (const order of orders) last = await addAndStart(runtime, record, order);
  if (last) await removeOutdated(runtime, last);
}

/**
 * What is done stays, up to the first step that has changed: all that follows it may be stale. The
 * rest is taken as it is now, since mending a step is why people retry.
 */
function resumed(steps: StoredStep[], latest: Step[]): StoredStep[] {
  const firstToDo = latest.findIndex(
    (step, index) => steps[index]?.status !== 'succeeded' || !isSame(steps[index].step, step),
  );
  const doneCount = firstToDo < 0 ? latest.length : firstToDo;
  const rest = latest.slice(doneCount).map((step) => {
    const earlier = steps.find((each) => each.step.id === step.id);
    const repeats = (earlier?.repeats ?? 0) + (earlier?.status === 'succeeded' ? 1 : 0);
    return { ...notBegun(step), errors: earlier?.errors ?? [], repeats };
  });
  return [...steps.slice(0, doneCount), ...rest];
}

export async function resumeRun(runtime: Runtime, before: StoredRun): Promise<StoredRun> {
  if (!canRetry(statusOf(before.steps))) {
    throw new ApiError('WRONG_STATE', 'Only a run that has failed or is waiting can be retried.');
  }
  const { user_id, automation_id: id } = before;
  const automation = id === null ? undefined : await getAutomation(runtime, { user_id, id });
  const latest = automation?.steps ?? before.steps.map(({ step }) => step);

  const job = await jobFor(runtime, before, before.automation_name);
  await changeRun(runtime, before, (run) =>
    canRetry(statusOf(run.steps))
      ? { ...run, job_id: job.id, steps: resumed(run.steps, latest) }
      : undefined,
  );
  const run = await findRun(runtime, before);
  await startIfChosen(runtime, job, run);
  return run;
}
